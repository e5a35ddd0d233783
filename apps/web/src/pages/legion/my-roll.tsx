// The dice on the table, and the advice on them. `~faces` has the dice, and `~spent` the inputs that
// following the advice has changed.

import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { queryOf, valuesIn } from '../../address.ts';
import type { Move, Values } from '../../engine/protocol.ts';
import { FormContext } from '../../forms/form-context.ts';
import { colours, countsIn, Die } from './dice.tsx';

const faces = ['blank', 'hit', 'crit', 'surge'];

/** A face for each die of the pool, as in `r:hit`: those that were tapped in, and then blanks. */
export function rolledDice(values: Values): string[] {
  const tapped = (values['~faces'] ?? '').split(' ').filter((die) => faces.includes(die.slice(2)));
  return (countsIn(values.attack ?? '') ?? []).flatMap((count, i) => {
    const mark = `${colours[i]?.charAt(0) ?? ''}:`;
    const known = tapped.filter((die) => die.startsWith(mark));
    return Array.from(
      { length: Math.min(parseInt(count) || 0, 100) },
      (_, die) => known[die] ?? `${mark}blank`,
    );
  });
}

export function inputsForRoll(values: Values): Values {
  return { ...values, ...valuesIn(values['~spent'] ?? ''), rolled: rolledDice(values).join(' ') };
}

/** Which of the dice the move picks up. */
function marksOf(dice: string[], move?: Move): boolean[] {
  const left = [...(move?.dice ?? [])];
  return dice.map((die) => left.includes(die) && left.splice(left.indexOf(die), 1).length > 0);
}

export function MyRoll({ move }: { move?: Move }): JSX.Element {
  const { values, change } = useContext(FormContext);
  const dice = rolledDice(values);
  const marks = marksOf(dice, move);
  const now = inputsForRoll(values);
  const rerolled = (values['~rerolled'] ?? '').split(' ');
  const follow = (best: Move): void => {
    change({
      '~spent': queryOf({ ...valuesIn(values['~spent'] ?? ''), ...best.after }),
      '~faces': dice.map((die, i) => (marks[i] ? `${die.charAt(0)}:blank` : die)).join(' '),
      '~rerolled': marks.flatMap((isMarked, i) => (isMarked ? [i] : [])).join(' '),
    });
  };
  return (
    <div class="panel" role="group" aria-label="My roll">
      <p>
        {values['~rerolled']
          ? 'Tap each new die until it shows what you rolled.'
          : 'Tap each die until it shows what you rolled.'}
      </p>
      <div class="faces">
        {dice.map((die, i) => {
          const face = die.slice(2);
          const colour = colours.find((each) => each.startsWith(die.charAt(0))) ?? '';
          const next = faces[(faces.indexOf(face) + 1) % faces.length] ?? '';
          return (
            <button
              key={i}
              type="button"
              class={marks[i] ? 'marked' : ''}
              onClick={() =>
                change({ '~faces': dice.with(i, `${die.charAt(0)}:${next}`).join(' ') })
              }
            >
              <Die colour={colour} face={face} />
              <span class="unseen">{`Die ${i + 1}, ${colour}:`}</span> {face}{' '}
              <small>{marks[i] ? 'reroll' : rerolled.includes(String(i)) && 'new'}</small>
            </button>
          );
        })}
      </div>
      <p class="advice">{move && `${move.text}.`}</p>
      <div class="buttons">
        {move && Object.keys(move.after).length > 0 && (
          <button type="button" class="primary" onClick={() => follow(move)}>
            I have rerolled
          </button>
        )}
        <button
          type="button"
          onClick={() => change({ '~faces': '', '~spent': '', '~rerolled': '' })}
        >
          New roll
        </button>
      </div>
      <p class="hint">
        Tokens left: aim {now.aim ?? 0}, observation {now.observe ?? 0}
      </p>
    </div>
  );
}
