import type { JSX } from 'preact';
import { type ControlProps, Labelled } from './controls.tsx';

export interface StepperProps extends ControlProps {
  /** What an empty value stands for. */
  fallback: string;
  low: number;
  high: number;
  step: number;
}

export function Stepper(props: StepperProps): JSX.Element {
  const { label, low, high, fallback } = props;
  const text = props.value || fallback;
  const number = parseFloat(text.replace(',', '.'));
  const stepped = (steps: number): string => {
    const from = Number.isNaN(number) ? Math.max(low, 0) - (low > 0 ? steps : 0) : number;
    const next = from + steps * (props.step < 1 ? 0.1 : 1);
    if (next < low && !fallback) return '';
    const result = String(Number(Math.min(Math.max(next, low), high).toFixed(6)));
    return result === fallback ? '' : result;
  };
  const stepButton = (steps: number, isAtEnd: boolean): JSX.Element => (
    <button
      type="button"
      aria-label={`${steps < 0 ? 'Less' : 'More'} ${label}`}
      aria-disabled={isAtEnd}
      disabled={props.disabled}
      tabIndex={-1}
      onClick={() => {
        if (!isAtEnd) props.onChange(stepped(steps));
      }}
    >
      {steps < 0 ? '−' : '+'}
    </button>
  );
  return (
    <Labelled {...props}>
      {(linked) => (
        <div class="stepper">
          {stepButton(-1, fallback ? number <= low : !text)}
          <input
            {...linked}
            inputMode={low < 0 ? 'text' : 'decimal'}
            autoComplete="off"
            value={props.value}
            placeholder={fallback}
            disabled={props.disabled}
            onInput={(event) => props.onChange(event.currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
              event.preventDefault();
              props.onChange(stepped(event.key === 'ArrowUp' ? 1 : -1));
            }}
          />
          {stepButton(1, number >= high)}
        </div>
      )}
    </Labelled>
  );
}
