import { Icon } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import type { Direction } from '#shared/api/lists.ts';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** The list's `sort` value for this column, if it can be sorted by. */
  sort?: string;
  /** Right-aligned, for amounts and for a row's buttons. */
  isFigure?: boolean;
  isTitleHidden?: boolean;
}

interface Sorting {
  sort: string;
  dir: Direction;
  onChange: (sorting: { sort: string; dir: Direction }) => void;
}

const DIRECTIONS = {
  asc: { word: 'ascending', icon: 'arrow-up' },
  desc: { word: 'descending', icon: 'arrow-down' },
} as const;

function Heading<Row>({ column, sorting }: { column: Column<Row>; sorting?: Sorting }): ReactElement {
  const { title, sort, isFigure, isTitleHidden } = column;
  const className = isFigure ? 'figure' : undefined;
  if (!sort || !sorting) {
    return (
      <th scope="col" className={className}>
        <span className={isTitleHidden ? 'visually-hidden' : undefined}>{title}</span>
      </th>
    );
  }

  const dir = sorting.sort === sort ? sorting.dir : undefined;
  return (
    <th scope="col" className={className} aria-sort={dir && DIRECTIONS[dir].word}>
      <button
        type="button"
        className="sort"
        onClick={() => sorting.onChange({ sort, dir: dir === 'asc' ? 'desc' : 'asc' })}
      >
        {title}
        <Icon icon={dir ? DIRECTIONS[dir].icon : 'double-caret-vertical'} size={12} />
      </button>
    </th>
  );
}

interface Props<Row> {
  columns: Column<Row>[];
  rows: Row[];
  sorting?: Sorting;
}

export function DataTable<Row extends { id: string }>({ columns, rows, sorting }: Props<Row>): ReactElement {
  return (
    <div className="table-scroll">
      <table className="data-table">
        <thead>
          <tr>
            {columns.map((column) => (
              <Heading key={column.title} column={column} sorting={sorting} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {columns.map(({ title, cell, isFigure }) => (
                <td key={title} className={isFigure ? 'figure' : undefined}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A cell with a quieter second line. */
export function TwoLines({ children, below }: { children: ReactNode; below: ReactNode }): ReactElement {
  return (
    <div className="two-lines">
      <div>{children}</div>
      {below && <small>{below}</small>}
    </div>
  );
}
