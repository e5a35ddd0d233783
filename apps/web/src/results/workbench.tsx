import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { hashOf } from '../address.ts';
import type { Failure, Question, Report, Values } from '../engine/protocol.ts';
import { type CallState, useCall } from '../engine/use-call.ts';
import { titleOf } from '../forms/field.tsx';
import { FormContext } from '../forms/form-context.ts';
import type { PageProps } from '../pages/pages.ts';
import { BlockView } from './blocks.tsx';
import { commandOf } from './command.ts';
import { Sharing } from './sharing.tsx';

interface WorkbenchProps extends PageProps {
  question?: Question;
  /** What to say while there is no question. */
  prompt?: string;
  /** What the figures are for, if the form does not show it. */
  caveat?: string;
  /** Of a step before the question. */
  failure?: Failure;
  files?: Values;
  /** Controls that go above the report. */
  tools?: ComponentChildren;
  onReset?: () => void;
  /** The form. */
  children: ComponentChildren;
}

/** The figures, which stay in view while the form scrolls. */
function Glance(props: {
  state: CallState<Report>;
  idle: string;
  caveat?: string;
  onOpen: () => void;
}): JSX.Element {
  const { value: report, isBusy, progress } = props.state;
  return (
    <div class="glance" aria-busy={isBusy}>
      <div role="status" aria-atomic>
        {report?.figures.slice(0, 2).map(({ name, text, change }) => (
          <p key={name} class="figure">
            <span>{titleOf(name.replace(/^mean\((\w+)\)$/, '$1'))}</span> <b>{text}</b>{' '}
            {change && <small>{change}</small>}
          </p>
        ))}
        <p class="method">
          {report?.method ?? (isBusy ? 'Working…' : props.idle)}
          {report && props.caveat && <b>, {props.caveat}</b>}
        </p>
      </div>
      {report && (
        <button type="button" onClick={props.onOpen}>
          Details
        </button>
      )}
      {isBusy && <progress aria-label="Working" value={progress} />}
    </div>
  );
}

/** A form, and beside or under it the answer to its question. */
export function Workbench(props: WorkbenchProps): JSX.Element {
  const { page, values, change, files } = props;
  const isExact = values['~exact'] === 'true';
  const method = isExact && !props.question?.worth ? 'exact' : 'quick';
  const question: Question | undefined = props.question && { method, ...props.question };
  const width = Math.round(innerWidth < 900 ? innerWidth - 24 : Math.min(innerWidth / 2, 640));
  const state = useCall(
    question && { ...question, kind: 'question', report: 'blocks', 'chart-width': width },
    files,
  );
  const failure = props.failure ?? state.failure;
  const report = state.value;

  // A damaged link can blame an input that has no field.
  const form = useRef<HTMLFormElement>(null);
  const results = useRef<HTMLElement>(null);
  const [isBeside, setIsBeside] = useState(true);
  useEffect(() => setIsBeside(Boolean(form.current?.querySelector('.beside'))), [failure]);
  const blamed = failure?.input;

  return (
    <FormContext.Provider
      value={{
        values,
        change,
        common: page.common,
        inForce: report?.in_force,
        failure,
      }}
    >
      <div class={`workbench ${page.name}`}>
        <Glance
          state={state}
          caveat={props.caveat}
          idle={failure ? (failure.message.split('\n')[0] ?? '') : (props.prompt ?? '')}
          onOpen={() => results.current?.focus()}
        />
        <form ref={form} aria-label="Question" onSubmit={(event) => event.preventDefault()}>
          {props.children}
          <button
            type="button"
            class="reset"
            onClick={props.onReset ?? (() => props.replace(page.start))}
          >
            Reset
          </button>
        </form>
        <section ref={results} class="results" aria-labelledby="answer" tabIndex={-1}>
          <h2 id="answer">Answer</h2>
          {props.tools}
          {!question && !failure && <p class="hint">{props.prompt}</p>}
          {failure && !isBeside && (
            <p class="failure" role="alert">
              {failure.message}
            </p>
          )}
          {blamed !== undefined && !isBeside && blamed in values && (
            <button type="button" onClick={() => change({ [blamed]: '' })}>
              Leave it out
            </button>
          )}
          {(report?.method === 'simulated' || (question && isExact)) && (
            <button type="button" onClick={() => change({ '~exact': isExact ? '' : 'true' })}>
              {isExact ? 'Simulate where that is quicker' : 'Solve it exactly'}
            </button>
          )}
          {question && report && (
            <div class="report" aria-busy={state.isBusy}>
              {report.blocks.map((block, i) => (
                <BlockView key={i} block={block} />
              ))}
              {!state.isBusy && (
                <Sharing
                  question={question}
                  files={files}
                  command={commandOf(report.repeat)}
                  hash={hashOf({ page: page.name, values })}
                />
              )}
            </div>
          )}
        </section>
      </div>
    </FormContext.Provider>
  );
}
