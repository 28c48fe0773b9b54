import type { ReactElement } from 'react';
import { type Batch, countBatch, discardStock, type StockedProduct } from '#shared/drugbook/contract.ts';
import { useClinic } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FieldRow } from '../../ui/form/Form.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { QuantityField } from '../../ui/form/number-fields.tsx';
import { ParagraphField, PasswordField, TextField } from '../../ui/form/text-fields.tsx';
import { announcing } from './posted.ts';

export interface BatchDialogProps {
  product: StockedProduct;
  batch: Batch;
  onClose: () => void;
}

export function DiscardDialog({ product, batch, onClose }: BatchDialogProps): ReactElement {
  const { id: clinicId, requiresWitness } = useClinic();
  const form = useCallForm(discardStock, {
    values: {
      clinicId,
      batchId: batch.id,
      quantity: 0,
      reason: '',
      witness: requiresWitness ? { email: '', password: '' } : null,
    },
    onSaved: announcing('Discard recorded', onClose),
  });
  return (
    <FormDialog
      form={form}
      title={`Discard from batch ${batch.batchNumber}`}
      submitText="Discard"
      intent="danger"
      onClose={onClose}
    >
      <p className="dialog-lead">
        This takes {product.name} out of stock.{' '}
        {requiresWitness
          ? 'A colleague who saw it destroyed must enter their own email and password.'
          : 'The entry will say that this clinic has witnessing switched off.'}
      </p>
      <QuantityField name="quantity" label="Amount discarded" unit={product.unit} whenEmpty={0} isFirst />
      <ParagraphField name="reason" label="Reason" rows={2} />
      {requiresWitness && (
        <FieldRow>
          <TextField name="witness.email" label="Witness's email" type="email" />
          <PasswordField name="witness.password" label="Witness's password" autoComplete="off" />
        </FieldRow>
      )}
    </FormDialog>
  );
}

export function CountDialog({ product, batch, onClose }: BatchDialogProps): ReactElement {
  const form = useCallForm(countBatch, {
    values: { clinicId: useClinic().id, batchId: batch.id, note: '' },
    onSaved: announcing('Count recorded', onClose),
  });
  return (
    <FormDialog
      form={form}
      title={`Count batch ${batch.batchNumber}`}
      submitText="Record count"
      onClose={onClose}
    >
      <p className="dialog-lead">
        Count the {product.name} on the shelf. That becomes the batch's balance, and the register shows any
        difference.
      </p>
      <QuantityField name="counted" label="Amount counted" unit={product.unit} isFirst />
      <ParagraphField name="note" label="Note" rows={2} isOptional />
    </FormDialog>
  );
}
