// Lists of groups, such as the shots of a volley.

import type { ComponentChildren, JSX } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { announce } from '../announcements.tsx';
import type { Input, Values } from '../engine/protocol.ts';
import { Card, Remark } from './controls.tsx';
import { FormContext } from './form-context.ts';

/** Moves the groups after the removed one up. */
function withoutGroup(values: Values, key: string, removed: number): Values {
  const cleared: Record<string, string> = {};
  const moved: Record<string, string> = {};
  for (const [name, value] of Object.entries(values)) {
    if (!name.startsWith(`${key}.`)) continue;
    const [number = '', ...member] = name.slice(key.length + 1).split('.');
    if (Number(number) >= removed) cleared[name] = '';
    if (Number(number) > removed) moved[[key, Number(number) - 1, ...member].join('.')] = value;
  }
  return { ...cleared, ...moved };
}

export function GroupList(props: {
  input: Input;
  prefix?: string;
  class?: string;
  /** The form of one group, given the start of its keys. */
  children: (prefix: string) => ComponentChildren;
}): JSX.Element {
  const { values, change, errors } = useContext(FormContext);
  const { label, group: { most = 0 } = {} } = props.input;
  const key = (props.prefix ?? '') + props.input.name;
  const noun = label.toLowerCase();
  const filled = Math.max(
    0,
    ...Object.keys(values).map((name) =>
      name.startsWith(`${key}.`) ? parseInt(name.slice(key.length + 1)) || 0 : 0,
    ),
  );

  // A group stays on the form while it has no values: when it is new, and while one is retyped.
  const shown = useRef(0);
  const [, redraw] = useState({});
  shown.current = Math.min(Math.max(shown.current, filled), most);
  const setCount = (count: number): void => {
    shown.current = count;
    redraw({});
  };
  const remove = (number: number): void => {
    const changes = withoutGroup(values, key, number);
    setCount(shown.current - 1);
    change({
      ...changes,
      '~vary': values['~vary']?.startsWith(`${key}.`) ? '' : (values['~vary'] ?? ''),
    });
    const before = Object.fromEntries(
      Object.keys(changes).map((name) => [name, values[name] ?? '']),
    );
    if (number <= filled)
      announce(`${label} ${number} is removed.`, ['Undo', () => change(before)]);
  };

  return (
    <div class="wide stack">
      {Array.from({ length: shown.current }, (_, i) => (
        <Card key={i} title={`${label} ${i + 1}`} class={`removable ${props.class ?? 'group'}`}>
          <button
            type="button"
            class="remove"
            aria-label={`Remove ${noun} ${i + 1}`}
            onClick={() => remove(i + 1)}
          >
            Remove
          </button>
          {i >= filled && <p class="hint">This one is left out while it is empty.</p>}
          {props.children(`${key}.${i + 1}.`)}
        </Card>
      ))}
      <button
        type="button"
        disabled={shown.current === most}
        onClick={() => setCount(shown.current + 1)}
      >
        {`Add ${noun}`}
      </button>
      <Remark errors={errors.filter(({ input }) => input === key)} />
    </div>
  );
}
