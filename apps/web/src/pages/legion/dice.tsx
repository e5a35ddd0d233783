// Legion's dice: a picture of one, and a pool as steppers.

import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Input } from '../../engine/protocol.ts';
import { Remark } from '../../forms/controls.tsx';
import { Field, titleOf } from '../../forms/field.tsx';
import { FormContext } from '../../forms/form-context.ts';
import { Stepper } from '../../forms/stepper.tsx';
import { SweepButton } from '../../forms/sweep.tsx';

export const colours = ['red', 'black', 'white'];

const burst = 'M20 10l2.4 6 6.3-1-4 5 4 5-6.3-1-2.4 6-2.4-6-6.3 1 4-5-4-5 6.3 1z';
const symbols: Record<string, JSX.Element> = {
  hit: <path d={burst} />,
  crit: (
    <>
      <path d={burst} />
      <circle cx="20" cy="20" r="11" fill="none" />
    </>
  ),
  surge: <path d="M22 10l-8 11.5h5L18 30l8-11.5h-5z" />,
};

export function Die({ colour, face }: { colour: string; face: string }): JSX.Element {
  return (
    <svg class={`die ${colour}`} viewBox="0 0 40 40" aria-hidden="true">
      <path class="body" d="M20 1l19 19-19 19L1 20z" />
      {symbols[face]}
    </svg>
  );
}

/** What stands before each colour's letter in `3r2w`, if the pool is spelt that way. */
export function countsIn(pool: string): string[] | undefined {
  const counts = /^(?:([^a-z]+)r)?(?:([^a-z]+)b)?(?:([^a-z]+)w)?$/.exec(pool)?.slice(1);
  return counts?.map((text: string | undefined) => text ?? '');
}

function poolOf(counts: string[]): string {
  return counts
    .map((count, i) => (/^0*$/.test(count) ? '' : count + (colours[i]?.charAt(0) ?? '')))
    .join('');
}

/** Whatever is typed for a colour goes into the pool as it is, for the library to judge. */
export function PoolSteppers(props: {
  input: Input;
  prefix?: string;
  without?: string;
}): JSX.Element {
  const { values, change, errors } = useContext(FormContext);
  const key = (props.prefix ?? '') + props.input.name;
  const counts = countsIn(values[key] ?? '');
  if (!counts) return <Field input={props.input} prefix={props.prefix} />;

  const rangeOf = (colour: number): string => {
    const now = parseInt(counts[colour] ?? '') || 0;
    const pools = [-2, -1, 0, 1, 2, 3]
      .filter((more) => now + more >= 0)
      .map((more) => poolOf(counts.with(colour, String(now + more))));
    return pools.filter(Boolean).join(',');
  };
  return (
    <>
      <div class={`fields ${props.without ? '' : 'three'}`}>
        {colours.map((colour, i) => {
          const label = `${titleOf(colour)} dice`;
          return (
            colour !== props.without && (
              <Stepper
                key={colour}
                class={`pool ${colour}`}
                label={label}
                value={counts[i] ?? ''}
                onChange={(text) =>
                  change({ [key]: poolOf(counts.with(i, text.replaceAll(/[a-z\s]/gi, ''))) })
                }
                aside={<SweepButton label={label} name={key} range={rangeOf(i)} />}
                {...{ fallback: '0', low: 0, high: 100, step: 1 }}
              />
            )
          );
        })}
      </div>
      <Remark errors={errors.filter(({ input }) => input === key)} />
    </>
  );
}
