import { Button, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { getVisit } from '#shared/drugbook/contract.ts';
import { ENTRY_KINDS } from '#shared/drugbook/ledger-rules.ts';
import type { DrugEntry, StockedProduct } from '#shared/drugbook/records.ts';
import { entryTitle, isLateEntry, witnessLine } from '#shared/drugbook/wording.ts';
import { formatDate, formatInstant } from '#shared/values/dates.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic, useHolds } from '../../app/workspace.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { Facts } from '../../ui/Panel.tsx';
import { ScreenButton } from '../../ui/ScreenLink.tsx';
import { visit as visitScreen } from '../visits/screens.ts';
import { CountDialog } from './BatchDialogs.tsx';
import { CorrectDoseDialog, ReverseDialog } from './CorrectionDialogs.tsx';

function EntryFacts({ entry }: { entry: DrugEntry }): ReactElement {
  const { timeZone } = useClinic();
  const { id, quantity, unit, patientId, reversedBySequence } = entry;
  const visit = useCall(getVisit, { id }, { enabled: patientId !== null });
  const sameDay = (visit.data?.entries ?? [])
    .filter((other) => other.id !== id)
    .map(
      (dose) => `${formatQuantity(-dose.quantity, dose.unit)} of ${dose.productName}, entry ${dose.sequence}`,
    );
  return (
    <div className="two-column-facts entry-facts">
      <Facts
        facts={{
          [quantity < 0 ? 'Out' : 'In']: quantity !== 0 && formatQuantity(Math.abs(quantity), unit),
          'Balance after it': formatQuantity(entry.balance, unit),
          Batch: `${entry.batchNumber}\nExpiry ${formatDate(entry.expiresOn)}`,
          When: `${formatInstant(entry.occurredAt, timeZone)}${isLateEntry(entry) ? `\nRecorded ${formatInstant(entry.recordedAt, timeZone)}` : ''}`,
          Patient: entry.patientName,
          [entry.kind === 'transferred' ? 'Other clinic' : 'Supplier']: entry.supplierName,
          Prescriber: entry.prescriberName,
          Reference: entry.reference,
          'Recorded by': `${entry.recordedByName}\n${witnessLine(entry)}`,
          Reversed: reversedBySequence !== null && `By entry ${reversedBySequence}`,
          'Also given that day': sameDay.join('\n'),
        }}
      />
      <Facts facts={{ Note: entry.note, Hash: <code>{entry.hash}</code> }} />
    </div>
  );
}

/** One entry in full, with the ways to put it right. */
export function EntryDialog({
  entry,
  product,
  onClose,
}: DialogProps & { entry: DrugEntry; product: StockedProduct }): ReactElement {
  const [fix, setFix] = useState<'correct' | 'reverse' | 'count'>();
  const mayChange = useHolds('Treat') || entry.patientId === null;
  const { visitId, patientId } = entry;
  const isByHand = !visitId && !(entry.kind === 'received' && patientId);
  const isReversible =
    mayChange && isByHand && ENTRY_KINDS[entry.kind].isReversible && entry.reversedBySequence === null;

  if (fix === 'correct') return <CorrectDoseDialog entry={entry} product={product} onClose={onClose} />;
  if (fix === 'reverse') return <ReverseDialog entry={entry} onClose={onClose} />;
  if (fix === 'count')
    return (
      <CountDialog
        product={product}
        batch={{ id: entry.batchId, batchNumber: entry.batchNumber }}
        onClose={onClose}
      />
    );
  const actions = (
    <>
      {visitId && patientId && (
        <ScreenButton
          screen={visitScreen}
          values={{ patientId, checkinId: visitId }}
          text="Open its treatment"
        />
      )}
      {entry.kind === 'counted' && (
        <Button icon="numerical" text="Count again" onClick={() => setFix('count')} />
      )}
      {isReversible && <Button icon="undo" text="Reverse" onClick={() => setFix('reverse')} />}
      {isReversible && entry.kind === 'administered' && (
        <Button icon="edit" text="Correct" onClick={() => setFix('correct')} />
      )}
      <Button text="Done" onClick={onClose} />
    </>
  );
  return (
    <Dialog isOpen title={`Entry ${entry.sequence}: ${entryTitle(entry)}`} onClose={onClose}>
      <DialogBody useOverflowScrollContainer={false}>
        <EntryFacts entry={entry} />
      </DialogBody>
      <DialogFooter actions={actions} />
    </Dialog>
  );
}
