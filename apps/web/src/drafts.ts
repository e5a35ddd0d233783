// The examples to start from, and the games and lists that something else took the place of.

import { placeIn } from './address.ts';
import type { Values } from './engine/protocol.ts';
import { forget, keepStorage, recall, remember } from './storage.ts';

const exampleFiles = import.meta.glob<string>('../../../examples/games/*.odds', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const examples = Object.values(exampleFiles);

/** A link that holds no game of its own means this one. */
export const firstExample = exampleFiles['../../../examples/games/risk.odds'] ?? '';

export const rosterExample = exampleFiles['../../../examples/games/skirmish.odds'] ?? '';

export function titleOfGame(text: string): string {
  return /^\s*game\s+"([^"]*)"/im.exec(text)?.[1] ?? text.slice(0, 30);
}

type Shelf = 'earlier drafts' | 'earlier lists';

/** The values that hold a user's own text, and where each goes when it is replaced. */
const shelves: Record<string, Shelf> = {
  '~game': 'earlier drafts',
  '~mine': 'earlier lists',
  '~theirs': 'earlier lists',
};

const shelfOf = (key: string): Shelf => shelves[key] ?? 'earlier drafts';

export function storedValues(page: string): Values {
  return placeIn(recall(page) ?? '').values;
}

/** The newest first. */
function shelved(shelf: Shelf): string[] {
  return (recall(shelf) ?? '').split('\0').filter(Boolean);
}

/** Dates stand apart from the texts, which release 0.2.0 stored without any. */
function dateKey(text: string): string {
  let hash = 0;
  for (const letter of text) hash = (Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0)) | 0;
  return `shelved ${text.length} ${hash}`;
}

export interface Earlier {
  text: string;
  /** When it was put aside, if that is known. */
  date?: Date;
  /** Otherwise it is what another tab is working on. */
  isShelved: boolean;
}

/** What the page has stored for this key, if it shows something else, and all earlier texts. */
export function earlierTexts(page: string, key: string, shown: string): Earlier[] {
  const stored = storedValues(page)[key] ?? '';
  const texts = new Set([stored, ...shelved(shelfOf(key))]);
  return [...texts]
    .filter((text) => text.trim() && text !== shown && !examples.includes(text))
    .map((text) => {
      const time = Number(recall(dateKey(text)));
      return { text, date: time ? new Date(time) : undefined, isShelved: text !== stored };
    });
}

/** Tells whether the text is safe: stored, or not worth storing. */
export function shelve(key: string, text: string): boolean {
  const shelf = shelfOf(key);
  if (!text.trim() || examples.includes(text) || shelved(shelf).includes(text)) return true;
  remember(dateKey(text), String(Date.now()));
  return remember(shelf, [text, ...shelved(shelf)].join('\0'));
}

export function unshelve(key: string, text: string): void {
  const shelf = shelfOf(key);
  forget(dateKey(text));
  remember(
    shelf,
    shelved(shelf)
      .filter((each) => each !== text)
      .join('\0'),
  );
}

/**
 * Whether an edit may be stored. A link or another tab can have left other texts in storage than
 * those that were edited here. They stay until a text is edited, and are then shelved.
 */
export function makeRoomFor(page: string, before: Values, after: Values): boolean {
  const stored = storedValues(page);
  const keys = Object.keys(shelves);
  const others = keys.filter((key) => stored[key] && stored[key] !== before[key]);
  if (!keys.some((key) => before[key] !== after[key])) return others.length === 0;
  keepStorage();
  return others.every((key) => shelve(key, stored[key] ?? ''));
}
