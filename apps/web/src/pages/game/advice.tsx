// Advice in one situation of a game. Each of its variables is a value under `~at.NAME`.

import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Diagnostic, Question, Values } from '../../engine/protocol.ts';
import { useCall } from '../../engine/use-call.ts';
import { Segments, TextBox } from '../../forms/controls.tsx';
import { titleOf } from '../../forms/field.tsx';
import { FormContext } from '../../forms/form-context.ts';

type Variables = [string, string][];

export interface Situation {
  /** An example for each choice of the game. */
  examples: Variables[];
  /** Those of the chosen one, with what was typed over them. */
  variables?: Variables;
  errors?: Diagnostic[];
}

const choiceIn = (variables: Variables): string => Object.fromEntries(variables).choice ?? '';

export function useSituation(
  question: Question | undefined,
  values: Values,
  files: Values,
): Situation {
  const { value, errors } = useCall(
    question && { ...question, kind: 'question', at: '', report: 'blocks', 'chart-width': 0 },
    files,
  );
  const examples = value?.situations ?? [];
  const example = examples.find((each) => choiceIn(each) === values['~choice']) ?? examples[0];
  const variables = example?.map(([name, text]): Variables[0] => [
    name,
    values[`~at.${name}`] ?? text,
  ]);
  return { examples, variables, errors };
}

export function atOf(variables: Variables): string {
  return variables.map(([name, text]) => `${name}="${text.trim().replaceAll('"', '')}"`).join(' ');
}

export function SituationForm({ examples, variables = [] }: Situation): JSX.Element {
  const { change } = useContext(FormContext);
  return (
    <div class="panel" role="group" aria-label="The situation">
      {examples.length > 1 && (
        <Segments
          label="Choice"
          choices={examples.map((each) => [choiceIn(each), titleOf(choiceIn(each))])}
          value={choiceIn(variables)}
          onChange={(choice) => change({ '~choice': choice })}
        />
      )}
      <div class="fields">
        {variables
          .filter(([name]) => name !== 'choice')
          .map(([name, text]) => (
            // An empty value would be no value, so an emptied field holds a space.
            <TextBox
              key={name}
              label={titleOf(name)}
              value={text.trimStart()}
              onChange={(typed) => change({ [`~at.${name}`]: typed || ' ' })}
            />
          ))}
      </div>
    </div>
  );
}
