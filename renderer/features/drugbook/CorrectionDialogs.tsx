/** Nothing in the register is ever edited. Both dialogs add entries. */
import { Dialog } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { correctDose, getMovement, reverseEntry } from '#shared/drugbook/contract.ts';
import type { DrugEntry, StockedProduct } from '#shared/drugbook/records.ts';
import { entryTitle } from '#shared/drugbook/wording.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { useCall } from '../../app/calls.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { ParagraphField, TextField } from '../../ui/form/text-fields.tsx';
import { Pending } from '../../ui/Loaded.tsx';
import { PatientPicker } from '../patients/PatientPicker.tsx';
import { DoseFields } from './DoseFields.tsx';
import { DoseScanBox } from './DoseScanBox.tsx';
import { announcing } from './posted.ts';

interface Props {
  entry: DrugEntry;
  product: StockedProduct;
  onClose: () => void;
}

export function ReverseDialog({ entry, onClose }: Omit<Props, 'product'>): ReactElement {
  const form = useCallForm(reverseEntry, {
    values: { clinicId: entry.clinicId, entryId: entry.id, reason: '' },
    onSaved: announcing('Entry reversed', onClose),
  });
  return (
    <FormDialog
      form={form}
      title={`Reverse entry ${entry.sequence}`}
      submitText="Reverse entry"
      intent="danger"
      onClose={onClose}
    >
      <p className="dialog-lead">
        {entryTitle(entry)}: {formatQuantity(Math.abs(entry.quantity), entry.unit)} of batch{' '}
        {entry.batchNumber}. The entry stays in the register, and a new one undoes it, along with any other
        batch recorded with it.
        {entry.kind === 'received' && ' Packs from the shop go back on their order, to be received again.'}
      </p>
      <ParagraphField name="reason" label="Reason" isFirst />
    </FormDialog>
  );
}

/** The product as it will stand once the dose is reversed, which may bring back a batch that it emptied. */
function withDoseReturned(product: StockedProduct, drawn: DrugEntry[]): StockedProduct {
  const batches = new Map(product.batches.map((batch) => [batch.id, batch]));
  for (const { batchId: id, batchNumber, expiresOn, quantity } of drawn) {
    const batch = batches.get(id) ?? {
      id,
      batchNumber,
      expiresOn,
      hold: null,
      heldAt: null,
      quarantineReason: '',
      patientId: null,
      patientName: null,
      onHand: 0,
      quarantined: 0,
    };
    batches.set(id, { ...batch, onHand: batch.onHand - quantity });
  }
  return {
    ...product,
    batches: [...batches.values()].toSorted((a, b) => a.expiresOn.localeCompare(b.expiresOn)),
  };
}

function CorrectionForm({ entry, product, drawn, onClose }: Props & { drawn: DrugEntry[] }): ReactElement {
  const { clinicId, patientName, prescriberName, reference, occurredAt, note } = entry;
  const patientId = entry.patientId ?? '';
  const [returned] = useState(() => withDoseReturned(product, drawn));
  const draws = drawn.map(({ batchId, quantity }) => ({ batchId, quantity: -quantity }));
  const form = useCallForm(correctDose, {
    values: {
      clinicId,
      entryId: entry.id,
      reason: '',
      patientId,
      draws,
      prescriberName,
      reference,
      occurredAt,
      note,
    },
    onSaved: announcing('Dose corrected', onClose),
  });
  return (
    <FormDialog
      form={form}
      title={`Correct entry ${entry.sequence}`}
      submitText="Save correction"
      onClose={onClose}
    >
      <p className="dialog-lead">
        The entry stays in the register. It is reversed, and the dose below is added.
      </p>
      <TextField name="reason" label="Reason for the correction" isFirst />
      <PatientPicker initial={{ id: patientId, name: patientName }} />
      <DoseScanBox products={[returned]} />
      <DoseFields product={returned} />
    </FormDialog>
  );
}

export function CorrectDoseDialog(props: Props): ReactElement {
  const { clinicId, movementId, sequence } = props.entry;
  const movement = useCall(getMovement, { clinicId, movementId });
  if (movement.data)
    return (
      <CorrectionForm
        {...props}
        drawn={movement.data.entries.filter(({ kind }) => kind === 'administered')}
      />
    );
  return (
    <Dialog isOpen={movement.isError} title={`Correct entry ${sequence}`} onClose={props.onClose}>
      <Pending query={movement} />
    </Dialog>
  );
}
