import { Button, Menu, MenuItem, PopoverNext } from '@blueprintjs/core';
import { Fragment, type ReactElement, useState } from 'react';
import type { ResultOf } from '#shared/api/call.ts';
import type { DrugEntry, listEntries, StockedProduct } from '#shared/drugbook/contract.ts';
import { ENTRY_KINDS } from '#shared/drugbook/ledger-rules.ts';
import { entryTitle, isLateEntry, witnessLine } from '#shared/drugbook/wording.ts';
import { formatInstant, formatShortDate } from '#shared/values/dates.ts';
import { formatAmount, formatQuantity } from '#shared/values/quantity.ts';
import { useClinic, useHolds } from '../../app/workspace.ts';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { CountDialog } from './BatchDialogs.tsx';
import { CorrectDoseDialog, ReverseDialog } from './CorrectionDialogs.tsx';

const TEXT_HEADINGS = ['No.', 'When', 'Entry', 'Patient or supplier', 'Batch', 'Recorded by'];
const FIGURE_HEADINGS = ['In', 'Out', 'Balance'];
const COLUMN_COUNT = TEXT_HEADINGS.length + FIGURE_HEADINGS.length;

type Fix = { action: 'correct' | 'reverse' | 'count'; entry: DrugEntry };

function EntryMenu({ entry, onFix }: { entry: DrugEntry; onFix: (fix: Fix) => void }): ReactElement | null {
  const mayChange = useHolds('Treat') || entry.patientId === null;
  const isReversible = ENTRY_KINDS[entry.kind].isReversible && entry.reversedBySequence === null;
  if (entry.kind !== 'counted' && !(mayChange && isReversible)) return null;
  const menu = (
    <Menu>
      {entry.kind === 'administered' && (
        <MenuItem icon="edit" text="Correct" onClick={() => onFix({ action: 'correct', entry })} />
      )}
      {isReversible && (
        <MenuItem icon="undo" text="Reverse" onClick={() => onFix({ action: 'reverse', entry })} />
      )}
      {entry.kind === 'counted' && (
        <MenuItem icon="numerical" text="Count again" onClick={() => onFix({ action: 'count', entry })} />
      )}
    </Menu>
  );
  return (
    <PopoverNext content={menu} placement="bottom-end" arrow={false} animation="minimal">
      <Button variant="minimal" size="small" icon="more" aria-label={`Fix entry ${entry.sequence}`} />
    </PopoverNext>
  );
}

function EntryRow({ entry, onFix }: { entry: DrugEntry; onFix: (fix: Fix) => void }): ReactElement {
  const { timeZone } = useClinic();
  const { quantity, reversedBySequence } = entry;
  return (
    <tr className={reversedBySequence === null ? undefined : 'reversed'}>
      <td className="muted">{entry.sequence}</td>
      <td className="unbroken">
        <TwoLines below={isLateEntry(entry) && `Recorded ${formatInstant(entry.recordedAt, timeZone)}`}>
          {formatInstant(entry.occurredAt, timeZone)}
        </TwoLines>
      </td>
      <td>
        <TwoLines
          below={reversedBySequence === null ? entry.reference : `Reversed by entry ${reversedBySequence}`}
        >
          {entryTitle(entry)}
        </TwoLines>
      </td>
      <td>
        <TwoLines below={entry.prescriberName && `Prescriber: ${entry.prescriberName}`}>
          {entry.patientName || entry.supplierName}
        </TwoLines>
      </td>
      <td className="unbroken">
        <TwoLines below={`Expiry ${formatShortDate(entry.expiresOn)}`}>{entry.batchNumber}</TwoLines>
      </td>
      <td>
        <TwoLines below={witnessLine(entry)}>{entry.recordedByName}</TwoLines>
      </td>
      <td className="figure amount">{quantity > 0 && formatAmount(quantity)}</td>
      <td className="figure amount">{quantity < 0 && formatAmount(-quantity)}</td>
      <td className="figure">
        <strong>{formatAmount(entry.balance)}</strong>
      </td>
      <td className="figure">
        <EntryMenu entry={entry} onFix={onFix} />
      </td>
    </tr>
  );
}

function CarriedRow({ label, amount }: { label: string; amount: string }): ReactElement {
  return (
    <tr className="carried">
      <td colSpan={COLUMN_COUNT - 2}>{label}</td>
      <td className="figure" colSpan={2}>
        {amount}
      </td>
      <td aria-hidden />
    </tr>
  );
}

export function RegisterTable({
  product,
  month,
}: {
  product: StockedProduct;
  month: ResultOf<typeof listEntries>;
}): ReactElement {
  const [fix, setFix] = useState<Fix>();
  const close = (): void => setFix(undefined);
  const [first, last] = [month.items[0], month.items.at(-1)];

  return (
    <div className="table-scroll">
      <table className="data-table register" aria-label={`Entries of ${product.name}`}>
        <thead>
          <tr>
            {[...TEXT_HEADINGS, ...FIGURE_HEADINGS].map((heading) => (
              <th
                key={heading}
                scope="col"
                className={FIGURE_HEADINGS.includes(heading) ? 'figure' : undefined}
              >
                {heading}
              </th>
            ))}
            <th scope="col">
              <span className="visually-hidden">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <CarriedRow
            label="Brought forward"
            amount={formatQuantity(first ? first.balance - first.quantity : month.opening, product.unit)}
          />
          {month.items.map((entry) => (
            <Fragment key={entry.id}>
              <EntryRow entry={entry} onFix={setFix} />
              {entry.note && (
                <tr className="note">
                  <td aria-hidden />
                  <td colSpan={COLUMN_COUNT}>
                    <p>{entry.note}</p>
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
          {month.total === 0 && (
            <tr>
              <td className="muted" colSpan={COLUMN_COUNT + 1}>
                Nothing was recorded in this month.
              </td>
            </tr>
          )}
          <CarriedRow
            label="Carried forward"
            amount={formatQuantity(last?.balance ?? month.closing, product.unit)}
          />
        </tbody>
      </table>
      {fix?.action === 'correct' && <CorrectDoseDialog entry={fix.entry} product={product} onClose={close} />}
      {fix?.action === 'count' && (
        <CountDialog
          product={product}
          batch={{ id: fix.entry.batchId, batchNumber: fix.entry.batchNumber }}
          onClose={close}
        />
      )}
      {fix?.action === 'reverse' && <ReverseDialog entry={fix.entry} onClose={close} />}
    </div>
  );
}
