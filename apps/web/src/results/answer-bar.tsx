import type { JSX } from 'preact';
import type { Report } from '../engine/protocol.ts';
import type { CallState } from '../engine/use-call.ts';
import { Icon } from '../icons.tsx';
import { FigureView } from './report.tsx';

export const figuresInTheBar = 2;

/** The answer, which stays in view. On a phone its button swaps the form and the charts. */
export function AnswerBar(props: {
  state: CallState<Report>;
  /** What to say while there is no answer. */
  message: string;
  isError: boolean;
  /** What the figures are for, if the form does not show it. */
  caveat?: string;
  showsAnswer: boolean;
  onSwap: () => void;
}): JSX.Element {
  const { value: report, isBusy, progress } = props.state;
  const remarks = [props.caveat, report?.method === 'simulated' && 'simulated'].filter(Boolean);
  return (
    <div class="glance" aria-busy={isBusy}>
      <div role="status" aria-atomic>
        {report?.figures.slice(0, figuresInTheBar).map((figure, i) => (
          <FigureView key={i} {...figure} />
        ))}
        {report && remarks.length > 0 && <p class="caveat">{remarks.join(', ')}</p>}
        {!report && (
          <p class={props.isError && !isBusy ? 'message alarm' : 'message'}>
            {isBusy ? 'Working…' : props.message}
          </p>
        )}
      </div>
      <button type="button" class="primary" onClick={props.onSwap}>
        <Icon name={props.showsAnswer ? 'edit' : 'chart'} />
        {props.showsAnswer ? 'Edit' : 'Chart'}
      </button>
      {isBusy && <progress aria-label="Working" value={progress} />}
    </div>
  );
}
