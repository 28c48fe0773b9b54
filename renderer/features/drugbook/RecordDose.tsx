import { Button, Callout, FormGroup, HTMLSelect } from '@blueprintjs/core';
import { type ReactElement, useEffect, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { type Dose, listSameDayDoses, recordDose } from '#shared/drugbook/contract.ts';
import type { StockedProduct } from '#shared/drugbook/records.ts';
import { dateIn } from '#shared/values/dates.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic, useHolds } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { PatientPicker } from '../patients/PatientPicker.tsx';
import { DoseFields, usableBatches } from './DoseFields.tsx';
import { DoseScanBox } from './DoseScanBox.tsx';
import { announcing } from './posted.ts';
import { useToday } from '../../app/today.ts';

interface Props {
  products: StockedProduct[];
  /** The product that the page is showing. */
  shownId?: string;
}

function SameDayWarning({ productId }: { productId: string }): ReactElement | null {
  const { id: clinicId, timeZone } = useClinic();
  const { control, formState } = useFormContext<Dose>();
  const [patientId, occurredAt] = useWatch({ control, name: ['patientId', 'occurredAt'] });
  const day = occurredAt ? dateIn(occurredAt, timeZone) : undefined;
  // Not while saving, when it would find the very dose that is being saved.
  const enabled = patientId !== '' && !formState.isSubmitting;
  const entries =
    useCall(listSameDayDoses, { clinicId, patientId, productId, day }, { enabled }).data?.entries ?? [];
  if (entries.length === 0) return null;
  const doses = entries.map(
    ({ quantity, unit, sequence, visitId }) =>
      `${formatQuantity(-quantity, unit)} in entry ${sequence}${visitId ? ', posted by their visit' : ''}`,
  );
  return (
    <FormGroup>
      <Callout intent="warning" role="alert" compact>
        This patient already has this product that day: {doses.join(', ')}. Record it only if it is another
        dose.
      </Callout>
    </FormGroup>
  );
}

function DoseDialog({ products, shownId, onClose }: Props & { onClose: () => void }): ReactElement {
  const today = useToday();
  const inStock = products.filter(({ balance }) => balance > 0);
  // With several products to choose from, none is assumed: a wrong default would be a wrong register.
  const [productId, setProductId] = useState(
    inStock.length === 1 ? inStock[0]?.id : inStock.find(({ id }) => id === shownId)?.id,
  );
  const productOf = (id: string | undefined): StockedProduct | undefined =>
    products.find((each) => each.id === id);
  const firstDraw = (id: string | undefined): Dose['draws'] => [
    { batchId: usableBatches(productOf(id), today)[0]?.id ?? '', quantity: 0 },
  ];
  const product = productOf(productId);

  const form = useCallForm(recordDose, {
    values: {
      clinicId: useClinic().id,
      patientId: '',
      draws: firstDraw(productId),
      prescriberName: '',
      reference: '',
      occurredAt: null,
      note: '',
    },
    onSaved: announcing('Dose recorded', onClose),
  });

  function chooseProduct(id: string): void {
    setProductId(id);
    form.methods.setValue('draws', firstDraw(id));
  }

  const options = inStock.map(({ id, name, strength }) => ({ value: id, label: `${name}, ${strength}` }));
  return (
    <FormDialog
      form={form}
      title="Record a dose"
      submitText="Record dose"
      isIncomplete={!product}
      onClose={onClose}
    >
      <DoseScanBox products={products} onProduct={setProductId} />
      <PatientPicker />
      <FormGroup label="Product" labelFor="dose-product">
        <HTMLSelect
          id="dose-product"
          fill
          iconName="caret-down"
          value={productId ?? ''}
          options={product ? options : [{ value: '', label: 'Choose', disabled: true }, ...options]}
          onChange={(event) => chooseProduct(event.target.value)}
        />
      </FormGroup>
      {product && <SameDayWarning productId={product.id} />}
      {product && <DoseFields product={product} />}
    </FormDialog>
  );
}

export function RecordDoseButton(props: Props): ReactElement | null {
  const [isOpen, setIsOpen] = useState(false);
  const mayTreat = useHolds('Treat');
  const hasStock = props.products.some(({ balance }) => balance > 0);
  useEffect(() => {
    function openOnShortcut(event: KeyboardEvent): void {
      if (!event.altKey || event.ctrlKey || event.code !== 'KeyN' || document.querySelector('.bp6-dialog'))
        return;
      event.preventDefault();
      setIsOpen(true);
    }
    if (mayTreat && hasStock) document.addEventListener('keydown', openOnShortcut);
    return () => document.removeEventListener('keydown', openOnShortcut);
  }, [mayTreat, hasStock]);

  if (!mayTreat) return null;
  return (
    <>
      <Button
        intent="primary"
        icon="plus"
        text="Record a dose"
        title="Alt+N"
        aria-keyshortcuts="Alt+N"
        disabled={!hasStock}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && <DoseDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}
