import type { ReactElement } from 'react';
import type { z } from 'zod';
import { listEntries } from '#shared/drugbook/contract.ts';
import type { DrugEntry } from '#shared/drugbook/records.ts';
import { useClinic } from '../../app/workspace.ts';
import { PagedGrid } from '../../ui/list/PagedGrid.tsx';
import { readAloud, REGISTER_COLUMNS } from './register-columns.tsx';

export type Month = z.input<typeof listEntries.input>;

interface Props {
  month: Month;
  total: number;
  onOpen: (entry: DrugEntry) => void;
}

export function RegisterGrid({ month, total, onOpen }: Props): ReactElement {
  const { timeZone } = useClinic();
  return (
    <PagedGrid<DrugEntry>
      call={listEntries}
      input={month}
      total={total}
      firstInView={month.order === 'desc' ? 0 : total - 1}
      lead={{
        title: 'No.',
        width: 68,
        text: ({ sequence }) => sequence,
        readAloud: (entry) => readAloud(entry, timeZone),
      }}
      columns={REGISTER_COLUMNS.map((column) => ({
        ...column,
        lines: (entry) => column.lines(entry, timeZone),
      }))}
      onOpen={onOpen}
    />
  );
}
