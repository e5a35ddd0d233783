// The controls of an attacker and of a defender, which an attack, a volley and a defense roll share.

import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Input, Values } from '../../engine/protocol.ts';
import { Card } from '../../forms/controls.tsx';
import { Field, type FieldProps } from '../../forms/field.tsx';
import { FormContext } from '../../forms/form-context.ts';
import { except, Fields, named, Searchable } from '../../forms/inputs.tsx';
import { PoolSteppers } from './dice.tsx';

interface SideProps {
  inputs: Input[];
  /** All that a search finds. */
  all: Input[];
  prefix?: string;
}

/** Names need a card file, which only the tab for units has. */
export function withoutNames(inputs: Input[]): Input[] {
  return inputs.filter(({ section }) => !/^(Units by name|The named)/.test(section));
}

export const surgesBlock = (values: Values): boolean => values['defense-surge'] === 'block';

type FieldOf = (name: string, more?: Partial<FieldProps>) => JSX.Element | undefined;

function fieldsOf({ inputs, prefix }: SideProps): FieldOf {
  return (name, more = {}) => {
    const [input] = named(inputs, [name]);
    return input && <Field input={input} prefix={prefix} {...more} />;
  };
}

function Keywords({ inputs, all, prefix }: SideProps): JSX.Element {
  const { common } = useContext(FormContext);
  return (
    <>
      <Fields inputs={named(inputs, common)} prefix={prefix} />
      <Searchable inputs={except(inputs, common)} elsewhere={all} prefix={prefix} noun="keywords" />
    </>
  );
}

export function AttackerControls(props: SideProps): JSX.Element {
  const field = fieldsOf(props);
  const placed = [
    'attack',
    'rolled',
    'goal',
    'attack-surge',
    'aim',
    'attack-surge-tokens',
    'observe',
  ];
  const { values } = useContext(FormContext);
  return (
    <>
      {named(props.inputs, ['attack']).map((pool) => (
        <PoolSteppers key="pool" input={pool} prefix={props.prefix} />
      ))}
      {field('attack-surge', { label: 'Attack Surge' })}
      <Card title="Tokens" class="part">
        <div class="fields three">
          {field('aim')}
          {field('attack-surge-tokens', { label: 'Surge' })}
          {field('observe', { label: 'Observe' })}
        </div>
      </Card>
      <Card title="Keywords" class="part">
        <Keywords
          {...props}
          inputs={except(props.inputs, placed)}
          all={except(props.all, ['rolled', 'goal'])}
        />
      </Card>
      {values.goal !== undefined && field('goal')}
    </>
  );
}

export function DefenderControls(props: SideProps): JSX.Element {
  const field = fieldsOf(props);
  const placed = [
    'dice',
    'defense',
    'defense-surge',
    'cover',
    'defense-surge-tokens',
    'dodge',
    'shields',
  ];
  const { values } = useContext(FormContext);
  const idle = {
    disabled: true,
    hint: 'Defense Surge Tokens only apply when Defense Surge is None.',
  };
  return (
    <>
      {named(props.inputs, ['dice']).map((pool) => (
        <PoolSteppers key="pool" input={pool} without="black" />
      ))}
      {field('defense', { label: 'Defense die' })}
      {field('defense-surge', { label: 'Defense Surge' })}
      {field('cover')}
      <Card title="Tokens" class="part">
        <div class="fields three">
          {field('defense-surge-tokens', { label: 'Surge', ...(surgesBlock(values) ? idle : {}) })}
          {field('dodge')}
          {field('shields', { label: 'Shield' })}
        </div>
      </Card>
      <Card title="Keywords" class="part">
        <Keywords
          {...props}
          inputs={except(props.inputs, placed)}
          all={except(props.all, ['rolled', 'goal'])}
        />
      </Card>
    </>
  );
}
