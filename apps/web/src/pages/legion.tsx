import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { inputsIn, placeOfRollerLink } from '../address.ts';
import { engine } from '../engine/client.ts';
import type { Question, Values } from '../engine/protocol.ts';
import { TextBox } from '../forms/controls.tsx';
import { Field } from '../forms/field.tsx';
import { Fields, Searchable } from '../forms/inputs.tsx';
import { questionOf, Views } from '../results/views.tsx';
import { Workbench } from '../results/workbench.tsx';
import { Faces, PoolSteppers, rolledDice } from './legion-dice.tsx';
import { inputsOf } from './model.tsx';
import type { PageProps } from './pages.ts';

const surgeHint = 'Defense Surge Tokens only apply when Defense Surge is None.';

/** These have places of their own on the form. */
const placed = [
  ...['attack', 'rolled', 'attack-surge', 'aim', 'attack-surge-tokens', 'observe'],
  ...['defense', 'defense-surge', 'cover', 'defense-surge-tokens', 'dodge', 'shields'],
];

/** Wounds and blocks are what a player wants at a glance. */
export function withWoundsAndBlocks(question: Question): Question {
  if (question.worth ?? question.method) return question;
  const hasMinis = question.inputs.some(([key]) => key === 'minis' || key === 'defender');
  return {
    ...question,
    stat: ['mean(wounds)', 'mean(blocks)'],
    measure: ['wounds', 'blocks', ...(hasMinis && !question.pinned ? ['casualties'] : [])],
  };
}

function RollerLink({ onOpen }: { onOpen: (values: Values) => void }): JSX.Element {
  const [typed, setTyped] = useState<{ url: string; error?: string }>({ url: '' });
  const open = async (url: string): Promise<void> => {
    setTyped({ url });
    if (!url.trim()) return;
    const { value, failure } = await engine.call({ kind: 'link', link: url });
    if (value) onOpen(placeOfRollerLink(value.scenarios).values);
    setTyped((now) => (now.url === url ? { url, error: failure?.message } : now));
  };
  return (
    <TextBox
      label="Paste a Legion Roller link"
      value={typed.url}
      error={typed.error}
      onChange={(url) => void open(url)}
    />
  );
}

export function LegionPage(props: PageProps): JSX.Element {
  const { page, values, change } = props;
  const [resets, setResets] = useState(0);
  const table = inputsOf(props);
  const field = (name: string, label: string, more = {}): JSX.Element | undefined => {
    const input = table.find((each) => each.name === name);
    return input && <Field input={input} label={label} {...more} />;
  };
  const keywords = (section: string): JSX.Element => {
    const own = table.filter((each) => each.section === section && !placed.includes(each.name));
    return (
      <fieldset>
        <legend>Keywords</legend>
        <Fields inputs={own.filter(({ name }) => page.common.includes(name))} />
        <Searchable
          inputs={own.filter(({ name }) => !page.common.includes(name))}
          noun="keywords"
        />
      </fieldset>
    );
  };

  const surgesBlock = values['defense-surge'] === 'block';
  const inputs = inputsIn(values).filter(([key]) => key !== 'defense-surge-tokens' || !surgesBlock);
  const dice =
    values['~view'] === 'roll' && rolledDice(values.attack ?? '', values['~faces'] ?? '');
  const question = dice
    ? { model: 'legion', inputs: [...inputs, ['rolled', dice.join(' ')] as [string, string]] }
    : questionOf('legion', values, inputs);
  const pool = table.find(({ name }) => name === 'attack');

  return (
    <Workbench
      {...props}
      key={resets}
      question={values.attack ? withWoundsAndBlocks(question) : undefined}
      prompt="Add some attack dice."
      caveat={dice ? 'for my roll' : undefined}
      onReset={() => {
        props.replace(page.start);
        setResets(resets + 1);
      }}
      tools={
        <>
          <Views {...props} inputs={inputs} more={[['roll', 'My roll']]} />
          {dice && <Faces dice={dice} onChange={(next) => change({ '~faces': next.join(' ') })} />}
        </>
      }
    >
      <fieldset class="card">
        <legend>Attacker</legend>
        {pool && <PoolSteppers input={pool} />}
        {field('attack-surge', 'Attack Surge')}
        <fieldset>
          <legend>Tokens</legend>
          <div class="fields three">
            {field('aim', 'Aim')}
            {field('attack-surge-tokens', 'Surge')}
            {field('observe', 'Observation')}
          </div>
        </fieldset>
        {keywords('Attacker')}
      </fieldset>
      <fieldset class="card">
        <legend>Defender</legend>
        {field('defense', 'Defense die')}
        {field('defense-surge', 'Defense Surge')}
        {field('cover', 'Cover')}
        <fieldset>
          <legend>Tokens</legend>
          <div class="fields three">
            {field(
              'defense-surge-tokens',
              'Surge',
              surgesBlock ? { disabled: true, hint: surgeHint } : {},
            )}
            {field('dodge', 'Dodge')}
            {field('shields', 'Shield')}
          </div>
        </fieldset>
        {keywords('Defender')}
      </fieldset>
      <RollerLink onOpen={props.replace} />
    </Workbench>
  );
}
