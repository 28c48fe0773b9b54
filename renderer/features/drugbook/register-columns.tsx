import { Icon } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { DrugEntry } from '#shared/drugbook/records.ts';
import { entryTitle, isLateEntry, witnessLine } from '#shared/drugbook/wording.ts';
import { formatInstant, formatShortDate } from '#shared/values/dates.ts';
import { formatAmount, formatQuantity } from '#shared/values/quantity.ts';
import type { GridColumn } from '../../ui/list/PagedGrid.tsx';

interface RegisterColumn extends Omit<GridColumn<DrugEntry>, 'lines'> {
  lines: (entry: DrugEntry, timeZone: string) => [ReactNode, ReactNode?];
}

function amount({ quantity, reversedBySequence }: DrugEntry): ReactNode {
  const text = formatAmount(Math.abs(quantity));
  return reversedBySequence === null ? text : <s>{text}</s>;
}

export const REGISTER_COLUMNS: RegisterColumn[] = [
  {
    title: 'When',
    share: 150,
    lines: (entry, timeZone) => [
      formatInstant(entry.occurredAt, timeZone),
      isLateEntry(entry) && `Recorded ${formatInstant(entry.recordedAt, timeZone).replace(/ \d{4},/, ',')}`,
    ],
  },
  {
    title: 'Entry',
    share: 160,
    lines: (entry) => [
      <>
        {entryTitle(entry)} {entry.note && <Icon icon="comment" size={11} title="Has a note" />}
      </>,
      entry.reversedBySequence === null ? (
        entry.reference || entry.note
      ) : (
        <span className="reversed">Reversed by entry {entry.reversedBySequence}</span>
      ),
    ],
  },
  {
    title: 'Patient or supplier',
    share: 140,
    lines: (entry) => [entry.patientName || entry.supplierName, entry.prescriberName],
  },
  {
    title: 'Batch',
    share: 134,
    lines: (entry) => [entry.batchNumber, `Expiry ${formatShortDate(entry.expiresOn)}`],
  },
  { title: 'Recorded by', share: 144, lines: (entry) => [entry.recordedByName, witnessLine(entry)] },
  { title: 'In', share: 48, isFigure: true, lines: (entry) => [entry.quantity > 0 && amount(entry)] },
  { title: 'Out', share: 48, isFigure: true, lines: (entry) => [entry.quantity < 0 && amount(entry)] },
  {
    title: 'Balance',
    share: 70,
    isFigure: true,
    lines: (entry) => [<strong key="balance">{formatAmount(entry.balance)}</strong>],
  },
];

/** The grid has no rows for a screen reader to follow, so each entry's button says the whole of its row. */
export function readAloud(entry: DrugEntry, timeZone: string): string {
  const { quantity, unit, reversedBySequence } = entry;
  return [
    `Entry ${entry.sequence}: ${entryTitle(entry)}`,
    formatInstant(entry.occurredAt, timeZone),
    entry.patientName || entry.supplierName,
    `batch ${entry.batchNumber}`,
    quantity !== 0 && `${formatQuantity(Math.abs(quantity), unit)} ${quantity < 0 ? 'out' : 'in'}`,
    `balance ${formatQuantity(entry.balance, unit)}`,
    witnessLine(entry),
    reversedBySequence !== null && `reversed by entry ${reversedBySequence}`,
  ]
    .filter(Boolean)
    .join(', ');
}
