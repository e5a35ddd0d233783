import type { JSX } from 'preact';
import type { Block, Figure, Report } from '../engine/protocol.ts';
import { BlockView, Folded } from './blocks.tsx';

export function FigureView({ text, label, change }: Figure): JSX.Element {
  return (
    <p class={`figure ${text.length > 9 ? 'long' : ''}`}>
      <b>{text}</b> {change && <small>{change} </small>}
      <span>{label}</span>
    </p>
  );
}

const mostNotesInView = 2;

const roleOf = (block: Block): string => (block.kind === 'paragraph' ? block.role : '');

/** The main chart comes first, then the notes. The form shows the question, so that is folded away. */
export function ReportView({
  report,
  inTheBar,
}: {
  report: Report;
  inTheBar: number;
}): JSX.Element {
  const withRoles = (...roles: string[]): Block[] =>
    report.blocks.filter((block) => roles.includes(roleOf(block)));
  const notes = withRoles('note');
  const method = withRoles('question', 'footnote');
  const body = report.blocks.filter((block) => !notes.includes(block) && !method.includes(block));
  const chart = body.slice(0, 3).findIndex(({ kind }) => kind === 'chart');
  const views = (blocks: Block[]): JSX.Element => (
    <>
      {blocks.map((block, i) => (
        <BlockView key={i} block={block} />
      ))}
    </>
  );
  return (
    <>
      {views(body.slice(0, chart + 1))}
      <div class="figures">
        {report.figures.slice(inTheBar).map((figure) => (
          <FigureView key={figure.label} {...figure} />
        ))}
      </div>
      {notes.length > mostNotesInView ? (
        <Folded label={`Notes (${notes.length})`}>{() => views(notes)}</Folded>
      ) : (
        views(notes)
      )}
      {views(body.slice(chart + 1))}
      <Folded label="How it was worked out">{() => views(method)}</Folded>
    </>
  );
}
