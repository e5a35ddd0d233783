// Charting one input over a range, which `~vary` holds as the library takes it: `aim=0..4`.

import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Input } from '../engine/protocol.ts';
import { Icon } from '../icons.tsx';
import { FormContext } from './form-context.ts';

/** In round steps, so that there are some twenty points at most. */
export function rangeText(from: number, to: number, leastStep = 1): string {
  const rough = Math.abs(to - from) / 20;
  const power = 10 ** Math.floor(Math.log10(Math.max(rough, leastStep)));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((each) => each >= rough) ?? 1;
  return `${from}..${to}${step === 1 ? '' : `:${Number(step.toPrecision(1))}`}`;
}

/** Some values around the present one, if it is a number or one of a few words. */
export function usualRange(input: Input, text: string): string | undefined {
  if (input.placeholder === input.choices.join('|')) return input.choices.join(',');
  const value = text === '' && input.span ? Math.max(input.span.low, 0) : parseFloat(text);
  if (!input.span && !/^[+-]?\d+$/.test(text)) return undefined;
  if (Number.isNaN(value)) return undefined;
  const { low, high, step } = input.span ?? { low: -1000, high: 1000, step: 1 };
  const reach = input.placeholder === 'PERCENT' ? 25 : Math.max(4, Math.round(Math.abs(value) / 2));
  const from = Math.max(step < 1 && low > 0 ? Math.min(value, 1) : low, value - reach);
  return rangeText(from, Math.min(high, value + reach), step < 1 ? 0.1 : 1);
}

export function SweepButton(props: {
  label: string;
  name: string;
  range?: string;
}): JSX.Element | null {
  const { values, show, maySweep } = useContext(FormContext);
  if (!maySweep || props.range === undefined) return null;
  const title = `Chart ${props.label} over a range`;
  return (
    <button
      type="button"
      class="sweep"
      aria-label={title}
      title={title}
      aria-pressed={values['~vary']?.startsWith(`${props.name}=`) ?? false}
      onClick={() =>
        show({ '~vary': `${props.name}=${props.range ?? ''}`, '~view': '', '~varied': props.label })
      }
    >
      <Icon name="range" />
    </button>
  );
}
