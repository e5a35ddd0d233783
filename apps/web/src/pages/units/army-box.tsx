// A pasted list, which gives way to a summary of it once it is understood.

import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { shelve } from '../../drafts.ts';
import { useCall } from '../../engine/use-call.ts';
import { Card, FileButton, TextArea } from '../../forms/controls.tsx';
import { FormContext } from '../../forms/form-context.ts';
import { EarlierTexts } from '../earlier.tsx';
import { builtIn } from './card-file.tsx';
import type { Library } from './unit-picker.tsx';

export const pathOf = (side: string): string => `${side}.txt`;

export function ArmyBox(props: {
  page: string;
  side: string;
  title: string;
  library?: Library;
}): JSX.Element {
  const { values, change } = useContext(FormContext);
  const { side, title, library } = props;
  const key = `~${side}`;
  const text = values[key] ?? '';
  const [isTyping, setIsTyping] = useState(false);
  const { value: army, errors } = useCall(
    library && text.trim() ? { kind: 'army', cards: library.cards, list: pathOf(side) } : undefined,
    library?.files,
  );
  const set = (next: string): void => change({ [key]: next });
  const replace = (next: string): void => {
    shelve(key, text);
    setIsTyping(false);
    set(next);
  };
  const lacksCards =
    library?.cards[0] === builtIn[0]?.name &&
    errors?.some(({ plain }) => /no unit|no upgrade|card file/.test(plain));
  const lead = lacksCards
    ? [
        {
          plain:
            'Only a few classic units are built in. For a real list, choose the card file first.',
        },
      ]
    : [];

  return (
    <Card title={title}>
      {army && (
        <p>
          <b>{army.summary}</b>
          <span class="hint block">{army.units.join(', ')}</span>
        </p>
      )}
      {(!army || isTyping) && (
        <TextArea
          label={`Paste ${title.toLowerCase()}`}
          placeholder="Legion HQ's link or text, or JSON for Tabletop Simulator"
          value={text}
          errors={errors && [...lead, ...errors]}
          onChange={set}
          onTyping={setIsTyping}
        />
      )}
      <div class="buttons">
        {army && (
          <button type="button" onClick={() => setIsTyping(!isTyping)}>
            {isTyping ? 'Done' : 'Edit'}
          </button>
        )}
        {text && (
          <button type="button" onClick={() => replace('')}>
            Clear
          </button>
        )}
        {!army && (
          <FileButton
            label="Open a file"
            accept=".txt,.json"
            wanted="a list as text or JSON"
            onOpen={replace}
          />
        )}
      </div>
      <EarlierTexts
        label="Earlier lists"
        page={props.page}
        name={key}
        shown={text}
        titleOf={(list) => list.trim().slice(0, 40)}
        onOpen={replace}
      />
    </Card>
  );
}
