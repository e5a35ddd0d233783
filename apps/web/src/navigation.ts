// Which page is open, with which values: from the address, from this visit, or from storage.

import { useEffect, useState } from 'preact/hooks';
import { hashOf, type Place, placeIn, placeOfRollerLink } from './address.ts';
import { makeRoomFor } from './drafts.ts';
import { engine } from './engine/client.ts';
import type { Values } from './engine/protocol.ts';
import { legionPage, type Page, pages } from './pages/pages.ts';
import { recall, remember } from './storage.ts';

export interface Opened {
  place: Place;
  problem?: string;
}

/** What each page last showed in this visit. That may be a link's, which is not stored. */
const visited = new Map<string, Values>();

const pageNamed = (name?: string): Page | undefined => pages.find((each) => each.name === name);

function placeOf(page: Page): Place {
  const hash = recall(page.name);
  const stored = hash === undefined ? page.start : placeIn(hash).values;
  return { page: page.name, values: visited.get(page.name) ?? stored };
}

/** The page that a tab last showed. */
export function pageOfTab(tab: string): Page {
  return pageNamed(recall(`tab ${tab}`)) ?? pages.find((each) => each.tab === tab) ?? legionPage;
}

async function open(hash: string): Promise<Opened> {
  const usual = placeOf(pageNamed(recall('last page')) ?? legionPage);
  if (hash.length <= '#/'.length) return { place: usual };
  if (!hash.startsWith('#/')) {
    const { value, errors } = await engine.call({ kind: 'link', link: hash });
    return value
      ? { place: placeOfRollerLink(value.scenarios) }
      : { place: usual, problem: errors?.[0]?.plain };
  }
  const place = placeIn(hash);
  const page = pageNamed(place.page);
  if (!page) return { place: usual, problem: `There is no page '${place.page.slice(0, 40)}'.` };
  return { place: hash.includes('?') ? place : placeOf(page) };
}

export type Edit = (next: (values: Values) => Values) => void;

export function usePlace(): { opened?: Opened; page: Page; edit: Edit } {
  const [opened, setOpened] = useState<Opened>();
  const page = pageNamed(opened?.place.page) ?? legionPage;
  if (opened) visited.set(page.name, opened.place.values);

  useEffect(() => {
    const follow = (): void => void open(location.hash).then(setOpened);
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  // Browsers limit how often the address may change. A damaged one is left there, to be mended.
  useEffect(() => {
    if (!opened || opened.problem !== undefined) return undefined;
    const hash = location.hash;
    const timer = setTimeout(() => {
      if (location.hash === hash) history.replaceState(null, '', hashOf(opened.place));
    }, 150);
    return () => clearTimeout(timer);
  }, [opened]);

  const isOpen = opened !== undefined;
  useEffect(() => {
    if (!isOpen) return;
    remember(`tab ${page.tab}`, page.name);
    document.title = `${page.tab === page.title ? '' : `${page.title}, `}${page.tab}: oddsmith`;
  }, [page, isOpen]);

  // An edit may come after another page has been opened, as an Undo can.
  const edit: Edit = (next) => {
    setOpened(() => {
      const values = visited.get(page.name) ?? {};
      const place = { page: page.name, values: next(values) };
      visited.set(page.name, place.values);
      if (makeRoomFor(page.name, values, place.values)) remember(page.name, hashOf(place));
      remember('last page', page.name);
      return { place };
    });
  };
  return { opened, page, edit };
}
