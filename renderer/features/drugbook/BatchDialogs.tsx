import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { cancelDiscard, countBatch, discardStock, witnessDiscard } from '#shared/drugbook/contract.ts';
import type { Batch, StockedProduct } from '#shared/drugbook/records.ts';
import { useClinic } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { Tick } from '../../ui/form/choice-fields.tsx';
import { FieldRow } from '../../ui/form/Form.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { QuantityField } from '../../ui/form/number-fields.tsx';
import { ParagraphField, PasswordField, TextField } from '../../ui/form/text-fields.tsx';
import { announcing } from './posted.ts';

export interface BatchDialogProps {
  product: StockedProduct;
  batch: Pick<Batch, 'id' | 'batchNumber'>;
  onClose: () => void;
}

const NO_WITNESS = { email: '', password: '' };

function WitnessFields(): ReactElement {
  return (
    <FieldRow>
      <TextField name="witness.email" label="Witness's email" type="email" />
      <PasswordField name="witness.password" label="Witness's password" autoComplete="off" />
    </FieldRow>
  );
}

export function DiscardDialog({
  product,
  batch,
  quantity = 0,
  onClose,
}: BatchDialogProps & { quantity?: number }): ReactElement {
  const { id: clinicId, requiresWitness } = useClinic();
  const form = useCallForm(discardStock, {
    values: {
      clinicId,
      batchId: batch.id,
      quantity,
      reason: '',
      witness: requiresWitness ? NO_WITNESS : null,
    },
    onSaved: (posted) =>
      announcing(posted.waitingId ? 'Put in quarantine' : 'Discard recorded', onClose)(posted),
  });
  const hasWitness = useWatch({ control: form.methods.control, name: 'witness' }) !== null;
  const willWait = requiresWitness && !hasWitness;

  return (
    <FormDialog
      form={form}
      title={`Discard from batch ${batch.batchNumber}`}
      submitText={willWait ? 'Put in quarantine' : 'Discard'}
      intent="danger"
      onClose={onClose}
    >
      <p className="dialog-lead">
        This takes {product.name} out of stock.{' '}
        {requiresWitness
          ? 'A colleague who sees it destroyed enters their own email and password.'
          : 'The entry will say that this clinic has witnessing switched off.'}
      </p>
      <QuantityField name="quantity" label="Amount discarded" unit={product.unit} whenEmpty={0} isFirst />
      <ParagraphField name="reason" label="Reason" rows={2} />
      {requiresWitness && (
        <Tick
          label="No witness is here"
          help="The stock waits in quarantine, where it cannot be used, until one comes."
          checked={willWait}
          onChange={(checked) => form.methods.setValue('witness', checked ? null : NO_WITNESS)}
        />
      )}
      {hasWitness && <WitnessFields />}
    </FormDialog>
  );
}

export interface WaitingDialogProps {
  /** Such as "10 units of batch A1". */
  what: string;
  id: string;
  onClose: () => void;
}

export function WitnessDialog({ what, id, onClose }: WaitingDialogProps): ReactElement {
  const form = useCallForm(witnessDiscard, {
    values: { clinicId: useClinic().id, id, witness: NO_WITNESS },
    onSaved: announcing('Discard recorded', onClose),
  });
  return (
    <FormDialog form={form} title="Witness a discard" submitText="Discard" intent="danger" onClose={onClose}>
      <p className="dialog-lead">
        A colleague who sees {what} destroyed enters their own email and password.
      </p>
      <WitnessFields />
    </FormDialog>
  );
}

export function ReleaseDialog({ what, id, onClose }: WaitingDialogProps): ReactElement {
  const form = useCallForm(cancelDiscard, {
    values: { clinicId: useClinic().id, id, reason: '' },
    onSaved: () => announcing('Released from quarantine', onClose)({ entries: [] }),
  });
  return (
    <FormDialog form={form} title="Release from quarantine" submitText="Release" onClose={onClose}>
      <p className="dialog-lead">
        This puts {what} back on the shelf. Do it only if it was set aside by mistake.
      </p>
      <ParagraphField name="reason" label="Reason" rows={2} isFirst />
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
      <p className="dialog-lead blind-count">
        Count the {product.name} on the shelf. That becomes the batch's balance, and the register shows any
        difference.
      </p>
      <QuantityField name="counted" label="Amount counted" unit={product.unit} isFirst />
      <ParagraphField name="note" label="Note" rows={2} isOptional />
    </FormDialog>
  );
}
