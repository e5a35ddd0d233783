import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import classics from '../../../../examples/cards.toml?raw';
import { engine } from '../engine/client.ts';
import type { Values } from '../engine/protocol.ts';
import { Labelled } from '../forms/controls.tsx';
import { type CardFile, recallCards, rememberCards } from '../storage.ts';

export const builtIn: CardFile[] = [{ name: 'examples/cards.toml', text: classics }];

const orBuiltIn = (files: CardFile[]): CardFile[] => (files.length > 0 ? files : builtIn);

/** The files that were chosen on this device, or else a few classic units. None until they are read. */
export function useCardFiles(): [CardFile[] | undefined, (files: CardFile[]) => void] {
  const [files, setFiles] = useState<CardFile[]>();
  useEffect(() => void recallCards().then((kept) => setFiles(orBuiltIn(kept))), []);
  return [files, (chosen) => setFiles(orBuiltIn(chosen))];
}

export function textsOf(files: CardFile[]): Values {
  return Object.fromEntries(files.map(({ name, text }) => [name, text]));
}

/** Later files win, so Legion HQ's comes before a user's corrections to it. */
function withFile(files: CardFile[], file: CardFile): CardFile[] {
  const isOwn = ({ name }: CardFile): number => Number(name.toLowerCase().endsWith('.toml'));
  const isKnown = files.some(({ name }) => name === file.name);
  const all = isKnown
    ? files.map((each) => (each.name === file.name ? file : each))
    : [...files, file];
  return all.toSorted((one, other) => isOwn(one) - isOwn(other));
}

export function CardFileChooser(props: {
  files?: CardFile[];
  onChange: (files: CardFile[]) => void;
}): JSX.Element {
  const [error, setError] = useState<string>();
  const own = props.files === builtIn ? [] : (props.files ?? []);

  // Another tab may have added a file. Only files that the library can read together are kept.
  const update = async (change: (files: CardFile[]) => CardFile[]): Promise<void> => {
    const files = change([...(await recallCards()), ...own].reduce(withFile, []));
    const { failure } = await engine.call(
      { kind: 'units', cards: orBuiltIn(files).map(({ name }) => name) },
      { files: textsOf(orBuiltIn(files)) },
    );
    setError(failure?.message);
    if (failure) return;
    if (!(await rememberCards(files))) setError('This browser will not keep it for next time.');
    props.onChange(files);
  };
  const choose = async (chosen: File): Promise<void> => {
    const file = { name: chosen.name, text: await chosen.text() };
    await update((files) => withFile(files, file));
  };

  const names = own.map(({ name }) => name);
  const hint =
    own.length === 0
      ? 'A few classic units are built in. For all of them, choose cards.json from the source of Legion HQ. It stays on this device.'
      : `${names.join(' and ')} ${own.length > 1 ? 'are' : 'is'} kept on this device. Another file adds to the cards, or corrects them.`;
  return (
    <>
      <Labelled label="Card file" hint={hint} error={error}>
        {(linked) => (
          <input
            {...linked}
            type="file"
            accept=".json,.toml"
            onChange={({ currentTarget }) => {
              const chosen = currentTarget.files?.[0];
              if (chosen) choose(chosen).catch((cause: unknown) => setError(String(cause)));
            }}
          />
        )}
      </Labelled>
      {names.length > 0 && (
        <div class="buttons">
          {names.map((name) => (
            <button
              key={name}
              type="button"
              onClick={() => void update((files) => files.filter((each) => each.name !== name))}
            >
              {`Remove ${name}`}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
