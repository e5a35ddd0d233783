import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { hashOf, queryOf } from '../address.ts';
import { announce } from '../announcements.tsx';
import type { Diagnostic, Question, Report, Values } from '../engine/protocol.ts';
import { useCall } from '../engine/use-call.ts';
import { FormContext } from '../forms/form-context.ts';
import type { PageProps } from '../pages/pages.ts';
import { AnswerBar, figuresInTheBar } from './answer-bar.tsx';
import { ReportView } from './report.tsx';
import { Toolbar } from './toolbar.tsx';

interface WorkbenchProps extends PageProps {
  question?: Question;
  /** What to say while there is no question. */
  prompt?: string;
  /** What the figures are for, if the form does not show it. */
  caveat?: string;
  /** Of a step before the question. */
  errors?: Diagnostic[];
  files?: Values;
  /** What a pin would hold. Without it, there is neither a pin nor a range to chart. */
  pinnable?: [string, string][];
  /** What goes above the report. */
  tools?: (report?: Report) => ComponentChildren;
  /** Stands in the place of the report. */
  instead?: ComponentChildren;
  /** The values after Reset, if not the page's first ones. */
  cleared?: Values;
  /** The form. */
  children: ComponentChildren;
}

const sideBySideFrom = 900;

function useIsWide(): boolean {
  const [query] = useState(() => matchMedia(`(min-width: ${sideBySideFrom}px)`));
  const [isWide, setIsWide] = useState(query.matches);
  useEffect(() => {
    const follow = (): void => setIsWide(query.matches);
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, [query]);
  return isWide;
}

function useChartWidth(): number {
  const measure = (): number => {
    const width = Math.max(document.documentElement.clientWidth, 280);
    return Math.round(width < sideBySideFrom ? width - 24 : Math.min(width, 1280) * 0.5);
  };
  const [width, setWidth] = useState(measure);
  useEffect(() => {
    const follow = (): void =>
      setWidth((now) => (Math.abs(measure() - now) > 20 ? measure() : now));
    addEventListener('resize', follow);
    return () => removeEventListener('resize', follow);
  }, []);
  return width;
}

/** A phone shows the form or the answer. The form comes back where it was left. */
function usePanes(): [boolean, (showsAnswer: boolean) => void] {
  const [showsAnswer, setShowsAnswer] = useState(false);
  const formAt = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (formAt.current !== undefined && innerWidth < sideBySideFrom)
      scrollTo(0, showsAnswer ? 0 : formAt.current);
  }, [showsAnswer]);
  const swap = useCallback(
    (toAnswer: boolean): void => {
      if (!showsAnswer) formAt.current = scrollY;
      setShowsAnswer(toAnswer);
    },
    [showsAnswer],
  );
  return [showsAnswer, swap];
}

/** Errors that have no field on the form, such as those of a damaged link. */
function StrayErrors({
  errors,
  values,
  change,
}: { errors: Diagnostic[] } & PageProps): JSX.Element {
  const blamed = errors[0]?.input;
  return (
    <div class="failure" role="alert">
      {errors.slice(0, 3).map(({ plain }, i) => (
        <p key={i}>{plain}</p>
      ))}
      {blamed !== undefined && blamed in values && (
        <button type="button" onClick={() => change({ [blamed]: '' })}>
          Leave it out
        </button>
      )}
    </div>
  );
}

/** A form, and the answer to its question. */
export function Workbench(props: WorkbenchProps): JSX.Element {
  const { page, values, change, files, pinnable } = props;
  const isExact = values['~exact'] === 'true';
  const method = isExact && !props.question?.worth ? 'exact' : 'quick';
  const question: Question | undefined = props.question && { method, ...props.question };
  const width = useChartWidth();
  const state = useCall(
    question && { ...question, kind: 'question', report: 'blocks', 'chart-width': width },
    files,
  );
  const errors = props.errors ?? state.errors;
  const report = state.value;
  const [showsAnswer, swap] = usePanes();
  const isReportInView = useIsWide() || showsAnswer; // Laying it out unseen would delay each tap.

  const form = useRef<HTMLFormElement>(null);
  const [strays, setStrays] = useState<Diagnostic[]>();
  useEffect(() => setStrays(form.current?.querySelector('.beside') ? undefined : errors), [errors]);

  const [resets, setResets] = useState(0);
  const reset = (): void => {
    props.replace(props.cleared ?? page.start);
    setResets(resets + 1);
    swap(false);
    announce('The form is reset.', ['Undo', () => props.replace(values)]);
  };
  const togglePin = (): void => {
    if (!values['~pin']) announce('Pinned. Change something to compare it with this.');
    change({
      '~pin': values['~pin'] ? '' : queryOf(Object.fromEntries(pinnable ?? [])) || '~',
      '~view': '',
    });
  };
  // An answer redraws the fields only if it changes what they show.
  const inForce = JSON.stringify(report?.in_force ?? {});
  const maySweep = pinnable !== undefined;
  const context = useMemo(
    () => ({
      values,
      change,
      show: (changes: Values): void => {
        change(changes);
        swap(true);
      },
      common: page.common,
      inForce: JSON.parse(inForce) as Values,
      errors: errors ?? [],
      maySweep,
    }),
    [values, change, swap, page, inForce, errors, maySweep],
  );
  const isCompared = question?.pinned && report?.figures[0]?.change;

  return (
    <FormContext.Provider value={context}>
      <div class={`workbench ${showsAnswer ? 'shows-answer' : ''}`}>
        <Toolbar
          question={report && question}
          report={report}
          files={files}
          link={new URL(hashOf({ page: page.name, values }), location.href).href}
          pin={pinnable && { isOn: Boolean(values['~pin']), onToggle: togglePin }}
          onReset={reset}
        />
        <AnswerBar
          state={state}
          caveat={isCompared ? 'compared with the pin' : props.caveat}
          message={errors?.[0]?.plain ?? props.prompt ?? ''}
          isError={errors !== undefined}
          showsAnswer={showsAnswer}
          onSwap={() => swap(!showsAnswer)}
        />
        <form
          key={resets}
          ref={form}
          aria-label="Question"
          onSubmit={(event) => event.preventDefault()}
        >
          {props.children}
        </form>
        {errors && errors === strays && <StrayErrors {...props} errors={errors} />}
        <section class="results" aria-labelledby="answer">
          <h2 id="answer" class="unseen">
            Answer
          </h2>
          {props.tools?.(state.isBusy ? undefined : report)}
          {props.instead}
          {!question && !errors && !props.instead && <p class="hint">{props.prompt}</p>}
          {question && report && isReportInView && !props.instead && (
            <div class="report" aria-busy={state.isBusy}>
              <ReportView report={report} inTheBar={figuresInTheBar} />
            </div>
          )}
          {(report?.method === 'simulated' || (question && isExact)) && (
            <button type="button" onClick={() => change({ '~exact': isExact ? '' : 'true' })}>
              {isExact ? 'Simulate where that is quicker' : 'Solve it exactly'}
            </button>
          )}
        </section>
      </div>
    </FormContext.Provider>
  );
}
