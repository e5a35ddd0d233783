import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Input } from '../engine/protocol.ts';
import { type ControlProps, Labelled, Segments, Stepper, TextBox } from './controls.tsx';
import { FormContext } from './form-context.ts';

export function titleOf(name: string): string {
  if (['ac', 'dc', 'hp'].includes(name)) return name.toUpperCase();
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll(/[-_]/g, ' ');
}

interface FieldProps extends Partial<Pick<ControlProps, 'label' | 'hint' | 'disabled'>> {
  input: Input;
  /** The key of its group, with the dot. */
  prefix?: string;
}

/** The control for one input that is no group. */
export function Field({ input: usual, prefix = '', ...own }: FieldProps): JSX.Element {
  const { values, change, inForce, failure } = useContext(FormContext);
  const key = prefix + usual.name;
  const input = { ...usual, default: inForce?.[key] ?? usual.default };
  const control: ControlProps = {
    label: titleOf(input.name),
    value: values[key] ?? '',
    onChange: (value) => change({ [key]: value }),
    error: failure?.input === key ? failure.message : undefined,
    ...own,
  };
  const chosen = control.value || input.default;
  const choose = (value: string): void => control.onChange(value === input.default ? '' : value);

  // What else a link may hold is shown as it is, beside its error.
  const isSwitch = input.shape === 'flag' || input.placeholder === 'NAMES';
  if (isSwitch && ['true', 'false'].includes(chosen || 'false')) {
    return (
      <Labelled {...control} class="flag">
        {(linked) => (
          <input
            {...linked}
            type="checkbox"
            checked={chosen === 'true'}
            onChange={({ currentTarget }) =>
              choose(currentTarget.checked ? 'true' : input.default && 'false')
            }
          />
        )}
      </Labelled>
    );
  }
  if (input.span && input.choices.length === 0) {
    const label = control.label + (input.placeholder === 'PERCENT' ? ' (%)' : '');
    return <Stepper {...control} {...input.span} label={label} fallback={input.default} />;
  }
  if (input.placeholder === input.choices.join('|') && ['', ...input.choices].includes(chosen)) {
    const choices = input.choices.map((word): [string, string] => [word, titleOf(word)]);
    const needsBlank = !input.default && !input.required && control.label === titleOf(input.name);
    if (needsBlank) choices.unshift(['', 'Unset']);
    return <Segments {...control} choices={choices} value={chosen} onChange={choose} />;
  }
  return (
    <TextBox
      {...control}
      class={input.span ? '' : 'wide'}
      hint={control.hint ?? input.help}
      placeholder={input.default === 'false' ? '' : input.default}
      suggestions={input.choices.map((word) => [word, word])}
    />
  );
}
