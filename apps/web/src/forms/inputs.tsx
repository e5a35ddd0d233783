// Forms that are built from a table of inputs.

import type { JSX } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import type { Input } from '../engine/protocol.ts';
import { Card } from './controls.tsx';
import { Field } from './field.tsx';
import { FormContext } from './form-context.ts';
import { GroupList } from './groups.tsx';

interface InputsProps {
  inputs: Input[];
  prefix?: string;
}

/** The page has no files but those that it asks for itself. */
function fitsAPage(input: Input): boolean {
  return input.shape !== 'path' && !['cards', 'my-unit', 'their-unit'].includes(input.name);
}

export const named = (inputs: Input[], names: string[]): Input[] =>
  names.flatMap((name) => inputs.filter((input) => input.name === name));

export const except = (inputs: Input[], names: string[]): Input[] =>
  inputs.filter(({ name }) => !names.includes(name));

function Group({
  input,
  prefix,
  showsAll,
}: {
  input: Input;
  prefix: string;
  showsAll: boolean;
}): JSX.Element {
  const { members = [], most = 0 } = input.group ?? {};
  const form = (start: string): JSX.Element =>
    showsAll ? (
      <Fields inputs={members} prefix={start} withHints showsAll />
    ) : (
      <Inputs inputs={members} prefix={start} />
    );
  if (most > 0)
    return (
      <GroupList input={input} prefix={prefix}>
        {form}
      </GroupList>
    );
  return (
    <Card title={input.label} class="group">
      {form(`${prefix}${input.name}.`)}
    </Card>
  );
}

/** With `showsAll`, so are the members of groups: none is left to be searched for. */
export function Fields({
  inputs,
  prefix = '',
  withHints = false,
  showsAll = false,
}: InputsProps & { withHints?: boolean; showsAll?: boolean }): JSX.Element {
  return (
    <div class="fields">
      {inputs.map((input) =>
        input.group ? (
          <Group key={input.name} input={input} prefix={prefix} showsAll={showsAll} />
        ) : (
          <Field
            key={input.name}
            input={input}
            prefix={prefix}
            hint={withHints ? input.hint : undefined}
          />
        ),
      )}
    </div>
  );
}

const letters = (text: string): string => text.toLowerCase().replaceAll(/[^\p{L}\d]/gu, '');

/**
 * Inputs that show when they are searched for, and from when they have a value. A search also finds
 * those that stand `elsewhere` on the form.
 */
export function Searchable({
  inputs,
  elsewhere = [],
  prefix = '',
  noun,
}: InputsProps & { elsewhere?: Input[]; noun: string }): JSX.Element {
  const { values, errors } = useContext(FormContext);
  const [search, setSearch] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  const used = useRef(new Set<string>());
  const own = inputs.filter(fitsAPage);
  if (own.length <= 3) return <Fields inputs={own} prefix={prefix} withHints />;

  for (const key of [...Object.keys(values), ...errors.map(({ input }) => input ?? '')]) {
    const input = own.find(({ name }) => `${key}.`.startsWith(`${prefix}${name}.`));
    if (input) used.current.add(input.name);
  }
  const wanted = letters(search);
  const isNamedSo = (input: Input): boolean =>
    letters([input.label, input.name, ...input.choices].join(' ')).includes(wanted);
  const all = [...new Set([...own, ...elsewhere.filter((each) => fitsAPage(each) && !each.group)])];
  const found = wanted
    ? [
        ...all.filter(isNamedSo),
        ...all.filter((each) => !isNamedSo(each) && letters(each.hint).includes(wanted)),
      ]
    : [];
  const shown = new Set([
    ...found,
    ...own.filter(({ name }) => (showsAll && !wanted) || used.current.has(name)),
  ]);
  return (
    <>
      <div class="search">
        <input
          type="search"
          aria-label={`Search ${noun}`}
          placeholder={`Find more ${noun}`}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Fewer' : 'All'}
        </button>
      </div>
      {wanted && found.length === 0 && <p class="hint">Nothing has that name.</p>}
      <Fields inputs={[...shown]} prefix={prefix} withHints />
    </>
  );
}

/** The required and the common inputs in view, and the rest to search. */
export function Inputs({
  inputs,
  prefix,
  elsewhere = inputs,
}: InputsProps & { elsewhere?: Input[] }): JSX.Element {
  const { common } = useContext(FormContext);
  const isInView = (input: Input): boolean =>
    input.required || common.includes(input.name) || input.name === 'stat-block';
  return (
    <>
      <Fields inputs={inputs.filter(isInView)} prefix={prefix} />
      <Searchable
        inputs={inputs.filter((each) => !isInView(each))}
        elsewhere={elsewhere}
        prefix={prefix}
        noun="settings"
      />
    </>
  );
}
