import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { announce } from '../announcements.tsx';
import { earlierTexts, shelve, unshelve } from '../drafts.ts';

/** The games or lists that something else took the place of, to bring back or to delete. */
export function EarlierTexts(props: {
  label: string;
  page: string;
  /** The key of the value that holds such a text. */
  name: string;
  shown: string;
  titleOf: (text: string) => string;
  onOpen: (text: string) => void;
}): JSX.Element | null {
  const { name, shown } = props;
  const [, redraw] = useState({});
  const all = earlierTexts(props.page, name, shown);
  if (all.length === 0) return null;

  const open = (text: string): void => {
    shelve(name, shown);
    props.onOpen(text);
  };
  const remove = (text: string): void => {
    unshelve(name, text);
    redraw({});
    announce(`${props.titleOf(text)} is deleted.`, [
      'Undo',
      () => {
        shelve(name, text);
        redraw({});
      },
    ]);
  };
  return (
    <details>
      <summary>{`${props.label} (${all.length})`}</summary>
      <div class="found">
        {all.map(({ text, date, isShelved }) => (
          <div key={text} class="spread">
            <button type="button" onClick={() => open(text)}>
              {props.titleOf(text)}{' '}
              <span class="hint">
                {date?.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
              </span>
            </button>
            {isShelved && (
              <button
                type="button"
                aria-label={`Delete ${props.titleOf(text)}`}
                onClick={() => remove(text)}
              >
                Delete
              </button>
            )}
          </div>
        ))}
      </div>
    </details>
  );
}
