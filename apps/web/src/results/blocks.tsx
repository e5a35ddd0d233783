// The parts of a report, as the library lays them out.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Block, Chart, Table } from '../engine/protocol.ts';

function TableView({ table }: { table: Table }): JSX.Element {
  const classes = (table.rows[0] ?? []).map((_, column) =>
    table.rows.some((row) => row[column]?.is_number)
      ? 'number'
      : table.rows.every((row) => (row[column]?.text.length ?? 0) < 16)
        ? 'short'
        : '',
  );
  return (
    <div class="table" role="group" aria-label={table.header[0] ?? 'details'} tabIndex={0}>
      <table>
        {table.header.length > 0 && (
          <thead>
            <tr>
              {table.header.map((name, i) =>
                name ? (
                  <th key={i} scope="col" class={classes[i]}>
                    {name}
                  </th>
                ) : (
                  <td key={i} />
                ),
              )}
            </tr>
          </thead>
        )}
        <tbody>
          {table.rows.map((row, i) => (
            <tr key={i}>
              {row.map((cell, column) => (
                <td key={column} class={classes[column]}>
                  {cell.text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {table.rows_left_out > 0 && (
        <p class="hint">Save it as a spreadsheet for {table.rows_left_out} more rows.</p>
      )}
    </div>
  );
}

/** Its content is laid out only while it is open, as it may have a thousand rows. */
export function Folded(props: { label: string; children: () => JSX.Element }): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{props.label}</summary>
      {isOpen && props.children()}
    </details>
  );
}

function ChartView({ chart }: { chart: Chart }): JSX.Element {
  const [showsAtLeast, setShowsAtLeast] = useState(false);
  const [readout, setReadout] = useState('');
  const svg = (showsAtLeast ? chart.at_least : undefined) ?? chart.svg;
  useLayoutEffect(() => setReadout(''), [svg]);
  const read = ({ target }: Event): void => {
    if (target instanceof SVGRectElement)
      setReadout(target.querySelector('title')?.textContent ?? '');
  };
  return (
    <figure>
      {/* The library has escaped all text in it, as in the SVG files that it writes. */}
      <div onPointerDown={read} onPointerMove={read} dangerouslySetInnerHTML={{ __html: svg }} />
      {svg.includes('<title>') && (
        <figcaption class="spread">
          <output class={readout ? '' : 'hint'}>{readout || 'Tap the chart to read it.'}</output>
          {chart.at_least !== undefined && (
            <button
              type="button"
              aria-pressed={showsAtLeast}
              onClick={() => setShowsAtLeast(!showsAtLeast)}
            >
              At least
            </button>
          )}
        </figcaption>
      )}
    </figure>
  );
}

export function BlockView({ block }: { block: Block }): JSX.Element {
  switch (block.kind) {
    case 'heading':
      return <h3>{block.text}</h3>;
    case 'paragraph':
      return (
        <div class={`prose ${block.role}`}>
          {block.lines.map((line, i) => (
            <p key={i}>{line}</p>
          ))}
        </div>
      );
    case 'chart':
      return <ChartView chart={block} />;
    case 'table':
      if (!block.folded_under) return <TableView table={block} />;
      return <Folded label={block.folded_under}>{() => <TableView table={block} />}</Folded>;
  }
}
