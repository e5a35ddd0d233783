import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Input, Model } from '../engine/protocol.ts';
import { Card } from '../forms/controls.tsx';
import { FormContext } from '../forms/form-context.ts';
import { Inputs } from '../forms/inputs.tsx';
import { Stepper } from '../forms/stepper.tsx';
import { grouped } from '../grouped.ts';
import { questionOf } from '../results/question.ts';
import { Views } from '../results/what-if.tsx';
import { Workbench } from '../results/workbench.tsx';
import { modelOf, type PageProps } from './pages.ts';

function Comparisons({ model }: { model: Model }): JSX.Element {
  const { values, change, show } = useContext(FormContext);
  return (
    <>
      {model.comparisons.map(({ name, label }) => {
        const isOn = values['~view'] === name;
        return (
          <button
            key={name}
            type="button"
            aria-pressed={isOn}
            onClick={() => (isOn ? change({ '~view': '' }) : show({ '~view': name }))}
          >
            {label}?
          </button>
        );
      })}
    </>
  );
}

/** The usual question about dice, without a trip to the main figure. */
function Target(): JSX.Element {
  const { values, change } = useContext(FormContext);
  return (
    <Stepper
      label="Chance of a total of at least"
      value={/^P\(total>=(.*)\)$/.exec(values['~stat'] ?? '')?.[1] ?? ''}
      onChange={(text) => change({ '~stat': /^-?\d+$/.test(text) ? `P(total>=${text})` : '' })}
      {...{ fallback: '', low: 0, high: 1e9, step: 1 }}
    />
  );
}

/** Any model, by its table of inputs alone. */
export function ModelPage(props: PageProps): JSX.Element {
  const model = modelOf(props);
  const question = questionOf(model, props.values);
  const sections = grouped(model.inputs, (input: Input) => input.section);
  return (
    <Workbench
      {...props}
      question={question}
      pinnable={question.inputs}
      tools={() => <Views model={model} />}
    >
      <Comparisons model={model} />
      {[...sections].map(([title, inputs]) => (
        <Card key={title} title={title}>
          <Inputs inputs={inputs} elsewhere={model.inputs} />
          {model.name === 'dice' && <Target />}
        </Card>
      ))}
    </Workbench>
  );
}
