// Controls that know nothing of inputs.

import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { grouped } from '../grouped.ts';

export interface ControlProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  hint?: string;
  error?: string;
  disabled?: boolean;
}

interface Linked {
  id: string;
  'aria-describedby'?: string;
  'aria-invalid': boolean;
}

/** A label, a control, and under them the hint or the error that describes it. */
export function Labelled(
  props: Pick<ControlProps, 'label' | 'hint' | 'error'> & {
    class?: string;
    children: (linked: Linked) => ComponentChildren;
  },
): JSX.Element {
  const id = useId();
  const remark = props.error ?? props.hint;
  return (
    <div class={`field ${props.class ?? ''}`}>
      <label for={id}>{props.label}</label>
      {props.children({
        id,
        'aria-describedby': remark ? `${id}-remark` : undefined,
        'aria-invalid': props.error !== undefined,
      })}
      <Remark id={`${id}-remark`} hint={props.hint} error={props.error} />
    </div>
  );
}

export function Remark(props: { id?: string; hint?: string; error?: string }): JSX.Element | null {
  if (props.error !== undefined) {
    return (
      <p key="error" id={props.id} class="failure beside" role="alert">
        {props.error}
      </p>
    );
  }
  return props.hint ? (
    <p key="hint" id={props.id} class="hint">
      {props.hint}
    </p>
  ) : null;
}

export function Stepper(
  props: ControlProps & {
    fallback: string;
    low: number;
    high: number;
    step: number;
    class?: string;
  },
): JSX.Element {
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

/** A few choices side by side, each a value and its text. */
export function Segments(props: ControlProps & { choices: [string, string][] }): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field wide">
      <legend>{props.label}</legend>
      <div class="segments">
        {props.choices.map(([value, text]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
      <Remark hint={props.hint} error={props.error} />
    </fieldset>
  );
}

export function TextBox(
  props: ControlProps & { placeholder?: string; suggestions?: [string, string][]; class?: string },
): JSX.Element {
  return (
    <Labelled {...props}>
      {(linked) => (
        <>
          <input
            {...linked}
            value={props.value}
            placeholder={props.placeholder}
            list={props.suggestions?.length ? `${linked.id}-list` : undefined}
            autoCapitalize="off"
            autoComplete="off"
            spellcheck={false}
            onInput={(event) => props.onChange(event.currentTarget.value)}
          />
          <datalist id={`${linked.id}-list`}>
            {props.suggestions?.map(([value, text]) => (
              <option key={value} value={value} label={text} />
            ))}
          </datalist>
        </>
      )}
    </Labelled>
  );
}

/** A list that acts when something is picked from it, and shows its label again. */
export function Menu(props: {
  label: string;
  items: { text: string; label: string; group: string }[];
  onPick: (text: string) => void;
}): JSX.Element {
  const groups = grouped(props.items, (item) => item.group);
  return (
    <select
      aria-label={props.label}
      disabled={props.items.length === 0}
      onChange={({ currentTarget }) => {
        props.onPick(currentTarget.value);
        currentTarget.value = '';
      }}
    >
      <option value="">{props.label}…</option>
      {[...groups].map(([group, items]) => (
        <optgroup key={group} label={group}>
          {items.map((item) => (
            <option key={item.text} value={item.text}>
              {item.label}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
