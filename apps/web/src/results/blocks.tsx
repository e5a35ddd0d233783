import type { JSX } from 'preact';
import type { Block, Table } from '../engine/protocol.ts';

function TableView({ table }: { table: Table }): JSX.Element {
  const alignment = (column: number): string =>
    table.rows.some((row) => row[column]?.is_number) ? 'number' : '';
  const classes = (table.rows[0] ?? []).map((_, column) => alignment(column));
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
      {table.rows_left_out > 0 && <p class="hint">The CSV has {table.rows_left_out} more rows.</p>}
    </div>
  );
}

export function BlockView({ block }: { block: Block }): JSX.Element {
  switch (block.kind) {
    case 'heading':
      return <h3>{block.text}</h3>;
    case 'paragraph':
      return (
        <div class={block.is_footnote ? 'hint' : 'prose'}>
          {block.lines.map((line, i) => (
            <p key={i}>{line}</p>
          ))}
        </div>
      );
    case 'chart':
      // The library has escaped all text in it, as in the SVG files that it writes.
      return <figure dangerouslySetInnerHTML={{ __html: block.svg }} />;
    case 'table':
      if (!block.folded_under) return <TableView table={block} />;
      return (
        <details>
          <summary>{block.folded_under}</summary>
          <TableView table={block} />
        </details>
      );
  }
}
