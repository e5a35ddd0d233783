import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import classics from '../../../../../examples/cards.toml?raw';
import { engine } from '../../engine/client.ts';
import type { Values } from '../../engine/protocol.ts';
import { Card, FileButton } from '../../forms/controls.tsx';
import { type CardFile, recallCards, rememberCards } from '../../storage.ts';

const legionHqFile =
  'https://github.com/TravisSClark/legion-hq-web/blob/HEAD/src/constants/cards.json';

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
}): JSX.Element | null {
  const [error, setError] = useState<string>();
  if (!props.files) return null;
  const own = props.files === builtIn ? [] : props.files;

  // Another tab may have added a file. Only files that the library can read together are kept.
  const update = async (change: (files: CardFile[]) => CardFile[]): Promise<void> => {
    const files = change([...(await recallCards()), ...own].reduce(withFile, []));
    const { errors } = await engine.call(
      { kind: 'units', cards: orBuiltIn(files).map(({ name }) => name) },
      { files: textsOf(orBuiltIn(files)) },
    );
    setError(errors && `That is no card file that oddsmith can read. ${errors[0]?.plain ?? ''}`);
    if (errors) return;
    if (!(await rememberCards(files))) setError('This browser will not keep it for next time.');
    props.onChange(files);
  };
  const chooser = (label: string): JSX.Element => (
    <FileButton
      label={label}
      accept=".json,.toml"
      wanted="cards.json, or your own cards in TOML"
      onOpen={(text, name) => void update((files) => withFile(files, { name, text }))}
    />
  );
  return (
    <Card title="Cards">
      {own.length === 0 ? (
        <>
          <p class="hint">Only a few classic units are built in. For all of them:</p>
          <ol>
            <li>
              Download{' '}
              <a href={legionHqFile} target="_blank" rel="noreferrer">
                cards.json from Legion HQ
              </a>
              .
            </li>
            <li>Choose it here, once. It stays on this device.</li>
          </ol>
          <div class="buttons">{chooser('Choose the card file')}</div>
        </>
      ) : (
        <div class="buttons">
          {own.map(({ name }) => (
            <button
              key={name}
              type="button"
              class="chip"
              aria-label={`Remove ${name}`}
              onClick={() => void update((files) => files.filter((each) => each.name !== name))}
            >
              {name} <span>×</span>
            </button>
          ))}
          {chooser('Add a card file')}
        </div>
      )}
      {error !== undefined && (
        <p class="failure" role="alert">
          {error}
        </p>
      )}
    </Card>
  );
}
