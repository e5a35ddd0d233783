// Controls that know nothing of inputs.

import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Diagnostic } from '../engine/protocol.ts';
import { textOf } from '../files.ts';

export interface ControlProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  hint?: string;
  errors?: Diagnostic[];
  disabled?: boolean;
  class?: string;
  /** Stands at the end of the label's line. */
  aside?: ComponentChildren;
}

/** The errors of a field, or else its hint. A suggestion is tapped to put it into the `value`. */
export function Remark(props: Partial<ControlProps> & { id?: string }): JSX.Element | null {
  const mostShown = 3;
  const { errors = [], value = '', onChange } = props;
  if (errors.length === 0) {
    return props.hint ? (
      <p key="hint" id={props.id} class="hint">
        {props.hint}
      </p>
    ) : null;
  }
  return (
    <div key="error" id={props.id} class="failure beside" role="alert">
      {errors.slice(0, mostShown).map(({ plain, suggestions = [] }, i) => (
        <div key={i}>
          <p>{plain}</p>
          {onChange &&
            suggestions
              .filter(({ replace }) => value.includes(replace))
              .map((each) => (
                <button
                  key={each.with}
                  type="button"
                  onClick={() =>
                    onChange(
                      each.replace ? value.replace(each.replace, () => each.with) : each.with,
                    )
                  }
                >
                  Use {each.with}
                </button>
              ))}
        </div>
      ))}
      {errors.length > mostShown && <p>There are more mistakes after these.</p>}
    </div>
  );
}

interface Linked {
  id: string;
  'aria-describedby'?: string;
  'aria-invalid': boolean;
}

/** A label, a control, and under them the hint or the errors that describe it. */
export function Labelled(
  props: Partial<ControlProps> & { children: (linked: Linked) => ComponentChildren },
): JSX.Element {
  const id = useId();
  const isInvalid = Boolean(props.errors?.length);
  return (
    <div class={`field ${props.class ?? ''} ${isInvalid ? 'wide' : ''}`}>
      <label for={id}>{props.label}</label>
      {props.children({
        id,
        'aria-describedby': isInvalid || props.hint ? `${id}-remark` : undefined,
        'aria-invalid': isInvalid,
      })}
      {props.aside}
      <Remark {...props} id={`${id}-remark`} />
    </div>
  );
}

export type Choices = [value: string, text: string][];

/** A few choices side by side. */
export function Segments(props: ControlProps & { choices: Choices }): JSX.Element {
  const name = useId();
  return (
    <div class={`field wide ${props.class ?? ''}`} role="radiogroup" aria-labelledby={name}>
      <span id={name} class="label">
        {props.label}
      </span>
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
      {props.aside}
      <Remark {...props} />
    </div>
  );
}

export function Select(props: ControlProps & { choices: Choices }): JSX.Element {
  return (
    <Labelled {...props}>
      {(linked) => (
        <select
          {...linked}
          value={props.value}
          onChange={(event) => props.onChange(event.currentTarget.value)}
        >
          {props.choices.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** A list that acts when something is picked from it, and shows its label again. */
export function Menu(props: {
  label: string;
  choices: Choices;
  onPick: (value: string) => void;
}): JSX.Element {
  return (
    <select
      class="menu"
      aria-label={props.label}
      onChange={({ currentTarget }) => {
        props.onPick(currentTarget.value);
        currentTarget.value = '';
      }}
    >
      <option value="">{props.label}…</option>
      {props.choices.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

const asTyped = { autoCapitalize: 'off', autoComplete: 'off', spellcheck: false } as const;

export function TextBox(
  props: ControlProps & { placeholder?: string; suggestions?: string[] },
): JSX.Element {
  return (
    <Labelled {...props}>
      {(linked) => (
        <>
          <input
            {...linked}
            {...asTyped}
            value={props.value}
            placeholder={props.placeholder}
            list={props.suggestions?.length ? `${linked.id}-list` : undefined}
            onInput={(event) => props.onChange(event.currentTarget.value)}
          />
          <datalist id={`${linked.id}-list`}>
            {props.suggestions?.map((value) => (
              <option key={value} value={value} />
            ))}
          </datalist>
        </>
      )}
    </Labelled>
  );
}

export function TextArea(
  props: ControlProps & { placeholder?: string; onTyping?: (isTyping: boolean) => void },
): JSX.Element {
  return (
    <Labelled {...props} class="wide">
      {(linked) => (
        <textarea
          {...linked}
          {...asTyped}
          rows={4}
          value={props.value}
          placeholder={props.placeholder}
          onInput={(event) => {
            props.onTyping?.(event.inputType !== 'insertFromPaste');
            props.onChange(event.currentTarget.value);
          }}
        />
      )}
    </Labelled>
  );
}

/** A button that opens a text file. `wanted` completes "Choose ...". */
export function FileButton(props: {
  label: string;
  accept: string;
  wanted: string;
  onOpen: (text: string, name: string) => void;
}): JSX.Element {
  const [refused, setRefused] = useState<string>();
  const open = async (file: File): Promise<void> => {
    const text = await textOf(file);
    setRefused(text === undefined ? file.name : undefined);
    if (text !== undefined) props.onOpen(text, file.name);
  };
  return (
    <>
      <label class="button">
        {props.label}
        <input
          type="file"
          accept={props.accept}
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            // Emptying it lets the same file be chosen again.
            if (file) void open(file).then(() => (currentTarget.value = ''));
          }}
        />
      </label>
      {refused !== undefined && (
        <p class="failure" role="alert">
          {refused} is not a text file. Choose {props.wanted}.
        </p>
      )}
    </>
  );
}

/** A titled part of a form. */
export function Card(props: {
  title: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <fieldset class={props.class ?? 'card'}>
      <legend>{props.title}</legend>
      {props.children}
    </fieldset>
  );
}
