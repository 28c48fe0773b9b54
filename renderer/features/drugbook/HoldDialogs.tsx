import type { ReactElement } from 'react';
import { getBatchSupplier, returnStock, setQuarantine } from '#shared/drugbook/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FieldRow } from '../../ui/form/Form.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { QuantityField } from '../../ui/form/number-fields.tsx';
import { ParagraphField, TextField } from '../../ui/form/text-fields.tsx';
import type { BatchDialogProps } from './BatchDialogs.tsx';
import { announcing } from './posted.ts';

function ReturnForm({
  product,
  batch,
  supplierName,
  onClose,
}: BatchDialogProps & { supplierName: string }): ReactElement {
  const recalled = product.batches.find(({ id, hold }) => id === batch.id && hold === 'recalled');
  const form = useCallForm(returnStock, {
    values: {
      clinicId: useClinic().id,
      batchId: batch.id,
      quantity: recalled ? recalled.onHand - recalled.quarantined : 0,
      supplierName,
      reference: '',
      reason: recalled ? 'Recalled' : '',
    },
    onSaved: announcing('Return recorded', onClose),
  });
  return (
    <FormDialog
      form={form}
      title={`Return from batch ${batch.batchNumber}`}
      submitText="Record return"
      onClose={onClose}
    >
      <p className="dialog-lead">
        This takes {product.name} out of stock. It does not ask the supplier for a credit.
      </p>
      <QuantityField name="quantity" label="Amount returned" unit={product.unit} whenEmpty={0} isFirst />
      <FieldRow>
        <TextField name="supplierName" label="Returned to" />
        <TextField name="reference" label="Return number" isOptional />
      </FieldRow>
      <ParagraphField name="reason" label="Reason" rows={2} />
    </FormDialog>
  );
}

export function ReturnDialog(props: BatchDialogProps): ReactElement | null {
  const { data, error } = useCall(getBatchSupplier, { clinicId: useClinic().id, batchId: props.batch.id });
  // Without an answer the name can still be typed.
  return data || error ? <ReturnForm {...props} supplierName={data?.supplierName ?? ''} /> : null;
}

export function QuarantineDialog({ product, batch, onClose }: BatchDialogProps): ReactElement {
  const form = useCallForm(setQuarantine, {
    values: { clinicId: useClinic().id, batchId: batch.id, isQuarantined: true, reason: '' },
    onSaved: () => announcing('Batch put in quarantine', onClose)({ entries: [] }),
  });
  return (
    <FormDialog
      form={form}
      title={`Quarantine batch ${batch.batchNumber}`}
      submitText="Put in quarantine"
      onClose={onClose}
    >
      <p className="dialog-lead">
        All of this batch of {product.name} stays in the balance. Until it is released, it can only be
        discarded or returned.
      </p>
      <ParagraphField name="reason" label="Reason" rows={2} isFirst />
    </FormDialog>
  );
}

export function ReleaseBatchDialog({ product, batch, onClose }: BatchDialogProps): ReactElement {
  const form = useCallForm(setQuarantine, {
    values: { clinicId: useClinic().id, batchId: batch.id, isQuarantined: false, reason: '' },
    onSaved: () => announcing('Released from quarantine', onClose)({ entries: [] }),
  });
  return (
    <FormDialog
      form={form}
      title={`Release batch ${batch.batchNumber}`}
      submitText="Release"
      onClose={onClose}
    >
      <p className="dialog-lead">This batch of {product.name} can then be given to patients again.</p>
      <ParagraphField name="reason" label="Why it is safe to use" rows={2} isFirst />
    </FormDialog>
  );
}
