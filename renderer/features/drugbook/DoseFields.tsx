import { Button } from '@blueprintjs/core';
import { type ReactElement, useEffect } from 'react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import type { Dose } from '#shared/drugbook/contract.ts';
import { whyUnusable } from '#shared/drugbook/ledger-rules.ts';
import type { Batch, StockedProduct } from '#shared/drugbook/records.ts';
import { listPrescribers } from '#shared/prescribers/contract.ts';
import { dateIn, formatShortDate } from '#shared/values/dates.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic } from '../../app/workspace.ts';
import { SelectField, Tick } from '../../ui/form/choice-fields.tsx';
import { FieldRow } from '../../ui/form/Form.tsx';
import { QuantityField } from '../../ui/form/number-fields.tsx';
import { InstantField, ParagraphField, TextField } from '../../ui/form/text-fields.tsx';
import { useToday } from '../../app/today.ts';

/** Earliest expiry first, as the server lists them. */
export function usableBatches(product: StockedProduct | undefined, day: string): Batch[] {
  return (
    product?.batches.filter(
      (batch) => !batch.patientId && batch.onHand > batch.quarantined && !whyUnusable(batch, day),
    ) ?? []
  );
}

function Draws({ product }: { product: StockedProduct }): ReactElement {
  const { control } = useFormContext<Dose>();
  const { fields, append, remove } = useFieldArray({ control, name: 'draws' });
  const [draws, occurredAt] = useWatch({ control, name: ['draws', 'occurredAt'] });
  const { timeZone } = useClinic();
  const today = useToday();

  const day = occurredAt ? dateIn(occurredAt, timeZone) : today;
  const options = product.batches.map((batch) => ({
    value: batch.id,
    label: `${batch.batchNumber}${batch.patientName ? ` for ${batch.patientName}` : ''} · ${formatQuantity(batch.onHand - batch.quarantined, product.unit)} · ${batch.hold ?? `${batch.expiresOn < day ? 'expired' : 'expires'} ${formatShortDate(batch.expiresOn)}`}`,
    disabled: whyUnusable(batch, day, occurredAt) !== undefined,
  }));
  const next = usableBatches(product, day).find((batch) => !draws.some((draw) => draw.batchId === batch.id));

  return (
    <div className="draws">
      {fields.map(({ id }, index) => (
        <FieldRow key={id}>
          <SelectField name={`draws.${index}.batchId`} label="Batch" options={options} />
          <QuantityField
            name={`draws.${index}.quantity`}
            label="Amount given"
            unit={product.unit}
            whenEmpty={0}
          />
          {index > 0 && (
            <Button
              variant="minimal"
              icon="cross"
              aria-label="Remove this batch"
              onClick={() => remove(index)}
            />
          )}
          {index === 0 && next && (
            <Button
              variant="minimal"
              icon="plus"
              aria-label="Add another batch"
              title="Part of the dose came from another batch"
              onClick={() => append({ batchId: next.id, quantity: 0 })}
            />
          )}
        </FieldRow>
      ))}
    </div>
  );
}

/** Everything about a dose but its patient, for recording one and for correcting one. */
export function DoseFields({ product }: { product: StockedProduct }): ReactElement {
  const { id: clinicId, timeZone } = useClinic();
  const { control, setValue, getValues, formState } = useFormContext<Dose>();
  const isEarlier = useWatch({ control, name: 'occurredAt' }) !== null;
  const isCorrection = Boolean(formState.defaultValues?.occurredAt);
  const prescribers = useCall(listPrescribers, { clinicId }).data?.names ?? [];
  // Only where there is nobody else that it could be.
  const onlyPrescriber = product.isPrescriptionOnly && prescribers.length === 1 ? prescribers[0] : undefined;
  useEffect(() => {
    if (onlyPrescriber && !getValues('prescriberName')) setValue('prescriberName', onlyPrescriber);
  }, [onlyPrescriber, getValues, setValue]);

  return (
    <>
      <Draws key={product.id} product={product} />
      <FieldRow>
        <TextField
          name="prescriberName"
          label="Prescriber"
          suggestions={prescribers}
          isOptional={!product.isPrescriptionOnly}
        />
        <TextField name="reference" label="Script number" isOptional />
      </FieldRow>
      {!isCorrection && (
        <Tick
          label="It was given earlier, not just now"
          checked={isEarlier}
          onChange={(checked) => setValue('occurredAt', checked ? new Date().toISOString() : null)}
        />
      )}
      {isEarlier && (
        <InstantField
          name="occurredAt"
          label="Given at"
          timeZone={timeZone}
          help="On the clinic's clock. The entry shows this and when it was recorded."
        />
      )}
      <ParagraphField name="note" label="Note" rows={2} isOptional />
    </>
  );
}
