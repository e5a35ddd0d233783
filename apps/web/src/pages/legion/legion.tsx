import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { inputsIn, placeOfRollerLink } from '../../address.ts';
import { engine } from '../../engine/client.ts';
import type { Diagnostic, Question, Values } from '../../engine/protocol.ts';
import { Card, TextBox } from '../../forms/controls.tsx';
import { GroupList } from '../../forms/groups.tsx';
import { except, Fields, named } from '../../forms/inputs.tsx';
import { questionOf } from '../../results/question.ts';
import { Views } from '../../results/what-if.tsx';
import { Workbench } from '../../results/workbench.tsx';
import { modelOf, type PageProps } from '../pages.ts';
import { inputsForRoll, MyRoll } from './my-roll.tsx';
import { AttackerControls, DefenderControls, surgesBlock, withoutNames } from './sides.tsx';

/** Those of a disabled field do not count. */
function enabledInputs(values: Values): [string, string][] {
  return inputsIn(values).filter(([key]) => key !== 'defense-surge-tokens' || !surgesBlock(values));
}

/** Wounds and blocks are what a player wants at a glance, and fewer measures are solved sooner. */
export function withWoundsAndBlocks(question: Question): Question {
  if (question.worth ?? question.method ?? question.stat) return question;
  if (question.vary?.length) return { ...question, stat: ['mean(wounds)'] };
  const hasMinis = question.inputs.some(([key]) => key === 'minis' || key === 'defender');
  return {
    ...question,
    stat: ['mean(wounds)', 'mean(blocks)'],
    measure: [
      'wounds',
      'blocks',
      'guardian_wounds',
      'attacker_wounds',
      ...(hasMinis && !question.pinned ? ['casualties'] : []),
    ],
  };
}

function RollerLink({ onOpen }: { onOpen: (values: Values) => void }): JSX.Element {
  const [typed, setTyped] = useState<{ url: string; errors?: Diagnostic[] }>({ url: '' });
  const open = async (url: string): Promise<void> => {
    setTyped({ url });
    if (!url.trim()) return;
    const { value, errors } = await engine.call({ kind: 'link', link: url });
    if (value) onOpen(placeOfRollerLink(value.scenarios).values);
    setTyped((now) => (now.url === url ? { url, errors } : now));
  };
  return (
    <TextBox
      label="Paste a Legion Roller link"
      value={typed.url}
      errors={typed.errors}
      onChange={(url) => void open(url)}
    />
  );
}

export function AttackPage(props: PageProps): JSX.Element {
  const { values } = props;
  const model = modelOf(props);
  const all = withoutNames(model.inputs);
  const isRolled = values['~view'] === 'roll';
  const question = isRolled
    ? { model: model.name, inputs: enabledInputs(inputsForRoll(values)) }
    : questionOf(model, values, enabledInputs(values));

  // What was tapped in and spent belongs to the attack as it was.
  const change = (changes: Values): void => {
    const ended: Values =
      'attack' in changes ? { '~faces': '', ...(isRolled && { '~view': '' }) } : {};
    props.change(
      inputsIn(changes).length > 0
        ? { '~spent': '', '~rerolled': '', ...ended, ...changes }
        : changes,
    );
  };
  return (
    <Workbench
      {...props}
      change={change}
      question={values.attack ? withWoundsAndBlocks(question) : undefined}
      pinnable={enabledInputs(values)}
      prompt="Add some attack dice."
      caveat={isRolled ? 'for my roll' : undefined}
      tools={(report) => (
        <>
          <Views model={model} more={[['roll', 'My roll']]} />
          {isRolled && values.attack && <MyRoll move={report?.move} />}
        </>
      )}
    >
      <Card title="Attacker">
        <AttackerControls inputs={all.filter(({ section }) => section === 'Attacker')} all={all} />
      </Card>
      <Card title="Defender">
        <DefenderControls inputs={all.filter(({ section }) => section === 'Defender')} all={all} />
      </Card>
      <RollerLink onOpen={props.replace} />
    </Workbench>
  );
}

export function VolleyPage(props: PageProps): JSX.Element {
  const model = modelOf(props);
  const all = except(withoutNames(model.inputs), ['shot', 'repeat']);
  const inputs = enabledInputs(props.values);
  return (
    <Workbench
      {...props}
      question={questionOf(model, props.values, inputs)}
      pinnable={inputs}
      tools={() => <Views model={model} />}
    >
      {named(model.inputs, ['shot']).map((shots) => {
        const members = withoutNames(shots.group?.members ?? []);
        return (
          <GroupList key="shots" input={shots} class="card">
            {(prefix) => <AttackerControls inputs={members} all={members} prefix={prefix} />}
          </GroupList>
        );
      })}
      <Fields inputs={named(model.inputs, ['repeat'])} />
      <Card title="Defender">
        <DefenderControls inputs={all} all={all} />
      </Card>
    </Workbench>
  );
}

export function DefensePage(props: PageProps): JSX.Element {
  const model = modelOf(props);
  const inputs = enabledInputs(props.values);
  return (
    <Workbench
      {...props}
      question={props.values.dice ? questionOf(model, props.values, inputs) : undefined}
      pinnable={inputs}
      prompt="Add some defense dice."
      tools={() => <Views model={model} />}
    >
      <Card title="Defender">
        <DefenderControls inputs={model.inputs} all={model.inputs} />
      </Card>
    </Workbench>
  );
}
