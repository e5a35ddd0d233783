// The attack pool as steppers, and the faces that it showed as buttons.

import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Input } from '../engine/protocol.ts';
import { Remark, Stepper } from '../forms/controls.tsx';
import { Field, titleOf } from '../forms/field.tsx';
import { FormContext } from '../forms/form-context.ts';

const colours = ['red', 'black', 'white'];
const faces = ['blank', 'hit', 'crit', 'surge'];

/** How many dice of each colour `3r2w` has, if it is spelt that way. */
function countsIn(pool: string): number[] | undefined {
  const counts = /^(?:(\d{1,3})r)?(?:(\d{1,3})b)?(?:(\d{1,3})w)?$/.exec(pool)?.slice(1);
  return counts?.map((digits: string | undefined) => Number(digits ?? 0));
}

export function PoolSteppers({ input }: { input: Input }): JSX.Element {
  const { values, change, failure } = useContext(FormContext);
  const counts = countsIn(values.attack ?? '');
  if (!counts) return <Field input={input} />;

  const setCount = (colour: number, text: string): void => {
    const next = counts.with(colour, Number(text.replaceAll(/\D/g, '').slice(0, 3)));
    const parts = next.map((count, i) => (count ? `${count}${colours[i]?.charAt(0) ?? ''}` : ''));
    // Faces that were tapped in belong to the pool as it was.
    const view = values['~view'] === 'roll' ? '' : (values['~view'] ?? '');
    change({ attack: parts.join(''), '~view': view, '~faces': '' });
  };
  return (
    <>
      <div class="fields three">
        {colours.map((colour, i) => (
          <Stepper
            key={colour}
            class={`die ${colour}`}
            label={`${titleOf(colour)} dice`}
            value={counts[i] ? String(counts[i]) : ''}
            onChange={(text) => setCount(i, text)}
            {...{ fallback: '0', low: 0, high: 100, step: 1 }}
          />
        ))}
      </div>
      <Remark error={failure?.input === 'attack' ? failure.message : undefined} />
    </>
  );
}

/** A face for each die of the pool, as in `r:hit`: those that were tapped in, and then blanks. */
export function rolledDice(pool: string, tapped: string): string[] {
  return (countsIn(pool) ?? []).flatMap((count, i) => {
    const mark = `${colours[i]?.charAt(0) ?? ''}:`;
    const known = tapped.split(' ').filter((die) => faces.some((face) => die === mark + face));
    return Array.from({ length: count }, (_, die) => known[die] ?? `${mark}blank`);
  });
}

export function Faces(props: { dice: string[]; onChange: (dice: string[]) => void }): JSX.Element {
  return (
    <fieldset class="field">
      <legend>Tap each die until it shows what you rolled</legend>
      <div class="faces">
        {props.dice.map((die, i) => {
          const [letter = '', face = ''] = die.split(':');
          const colour = colours.find((each) => each.startsWith(letter)) ?? '';
          const next = faces[(faces.indexOf(face) + 1) % faces.length] ?? '';
          return (
            <button
              key={i}
              type="button"
              class={colour}
              aria-label={`Die ${i + 1}, ${colour}: ${face}`}
              onClick={() => props.onChange(props.dice.with(i, `${letter}:${next}`))}
            >
              {face}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
