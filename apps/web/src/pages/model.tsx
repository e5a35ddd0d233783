import type { JSX } from 'preact';
import type { Input } from '../engine/protocol.ts';
import { Inputs } from '../forms/inputs.tsx';
import { questionOf, Views, WhatIf } from '../results/views.tsx';
import { Workbench } from '../results/workbench.tsx';
import { grouped } from '../grouped.ts';
import type { PageProps } from './pages.ts';

export function inputsOf({ catalog, page }: PageProps): Input[] {
  return catalog.models.find(({ name }) => name === (page.model ?? page.name))?.inputs ?? [];
}

/** Names need a card file, which only the page for units has. */
export function withoutNames(inputs: Input[]): Input[] {
  return inputs
    .filter((input) => input.section !== 'Units by name')
    .map((input) =>
      input.group
        ? { ...input, group: { ...input.group, members: withoutNames(input.group.members) } }
        : input,
    );
}

/** Any model, by its table of inputs alone. */
export function ModelPage(props: PageProps): JSX.Element {
  const question = questionOf(props.page.name, props.values);
  const sections = grouped(withoutNames(inputsOf(props)), (input) => input.section);
  return (
    <Workbench {...props} question={question} tools={<Views {...props} inputs={question.inputs} />}>
      {[...sections].map(([title, inputs]) => (
        <fieldset key={title} class="card">
          <legend>{title}</legend>
          <Inputs inputs={inputs} />
        </fieldset>
      ))}
      <WhatIf {...props} />
    </Workbench>
  );
}
