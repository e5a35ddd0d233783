import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { announce } from '../announcements.tsx';
import type { Input, Values } from '../engine/protocol.ts';
import {
  type Choices,
  type ControlProps,
  Labelled,
  Remark,
  Segments,
  Select,
  TextArea,
  TextBox,
} from './controls.tsx';
import { FormContext } from './form-context.ts';
import { Stepper } from './stepper.tsx';
import { SweepButton, usualRange } from './sweep.tsx';

/** For a word of a choice, which has no label of its own. */
export function titleOf(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1).replaceAll(/[-_]/g, ' ');
}

export interface FieldProps extends Partial<Pick<ControlProps, 'label' | 'hint' | 'disabled'>> {
  input: Input;
  /** The key of its group, with the dot. */
  prefix?: string;
}

function Checkbox(
  props: ControlProps & { checked: boolean; onToggle: (on: boolean) => void },
): JSX.Element {
  return (
    <Labelled {...props} class="flag" aside={undefined}>
      {(linked) => (
        <input
          {...linked}
          type="checkbox"
          checked={props.checked}
          onChange={(event) => props.onToggle(event.currentTarget.checked)}
        />
      )}
    </Labelled>
  );
}

/** Any of a few words, which the value lists. */
function Words(props: ControlProps & { words: string[] }): JSX.Element {
  const chosen = props.value.split(',').filter(Boolean);
  const toggled = (word: string): string[] =>
    chosen.includes(word) ? chosen.filter((each) => each !== word) : [...chosen, word];
  return (
    <div class="field wide" role="group" aria-label={props.label}>
      <span class="label">{props.label}</span>
      <div class="segments">
        {props.words.map((word) => (
          <label key={word}>
            <input
              type="checkbox"
              checked={chosen.includes(word)}
              onChange={() => props.onChange(toggled(word).join(','))}
            />
            <span>{titleOf(word)}</span>
          </label>
        ))}
      </div>
      <Remark {...props} />
    </div>
  );
}

/** The control for one input that is no group. What else a link may hold is shown as text. */
export function Field({ input: usual, prefix = '', ...own }: FieldProps): JSX.Element {
  const { values, change, inForce, errors } = useContext(FormContext);
  const key = prefix + usual.name;
  const input = { ...usual, default: inForce?.[key] ?? usual.default };
  const label = own.label ?? input.label;
  const chosen = values[key] ?? input.default;
  const control: ControlProps = {
    value: values[key] ?? '',
    onChange: (value) => change({ [key]: value }),
    errors: errors.filter((each) => each.input === key),
    aside: !own.disabled && (
      <SweepButton label={label} name={key} range={usualRange(input, chosen)} />
    ),
    ...own,
    label,
  };
  const choose = (value: string): void => control.onChange(value === input.default ? '' : value);

  // What the fields hold would overrule a stat block, so a new one empties them.
  const makeWayForBlock = (): Values => {
    const old = Object.entries(values).filter(
      ([name]) => name.startsWith(prefix) && name !== `${prefix}count`,
    );
    if (old.length > 0)
      announce('The stat block takes the place of the numbers.', [
        'Undo',
        () => change({ ...Object.fromEntries(old), [key]: '' }),
      ]);
    return Object.fromEntries(old.map(([name]) => [name, '']));
  };

  const isSwitch = input.shape === 'flag' || input.placeholder === 'NAMES';
  if (input.shape === 'flag' && input.choices.length > 0) {
    const choices: Choices = [
      ['false', 'No'],
      ['true', 'Yes'],
      ...input.choices.map((word): Choices[0] => [word, titleOf(word)]),
    ];
    return (
      <Segments {...control} aside={undefined} choices={choices} value={chosen} onChange={choose} />
    );
  }
  if (isSwitch && ['true', 'false'].includes(chosen || 'false'))
    return (
      <Checkbox
        {...control}
        checked={chosen === 'true'}
        onToggle={(on) => choose(on ? 'true' : input.default && 'false')}
      />
    );
  if (input.span && input.choices.length === 0) {
    const unit = input.placeholder === 'PERCENT' ? ' (%)' : '';
    return <Stepper {...control} {...input.span} label={label + unit} fallback={input.default} />;
  }
  if (input.placeholder === input.choices.join('|') && ['', ...input.choices].includes(chosen)) {
    const choices = input.choices.map((word): Choices[0] => [word, titleOf(word)]);
    if (!input.default && !input.required && own.label === undefined)
      choices.unshift(['', 'As usual']);
    const Chooser = choices.map(([, text]) => text).join('').length > 34 ? Select : Segments;
    return <Chooser {...control} class="wide" choices={choices} value={chosen} onChange={choose} />;
  }
  if (input.shape === 'words' && input.choices.length <= 6)
    return <Words {...control} words={input.choices} />;
  if (input.name === 'stat-block')
    return (
      <TextArea
        {...control}
        onChange={(text) => change({ ...(control.value ? {} : makeWayForBlock()), [key]: text })}
        aside={undefined}
        hint={undefined}
        placeholder="Paste a whole stat block here, or fill in the numbers below."
      />
    );
  const isShort = input.span !== undefined || input.name.endsWith('-bonus');
  return (
    <TextBox
      {...control}
      class={isShort ? '' : 'wide'}
      hint={control.hint ?? (isShort ? undefined : input.hint)}
      placeholder={input.default === 'false' ? '' : input.default}
      suggestions={input.choices}
    />
  );
}
