import { Button, FormGroup, HTMLSelect } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { type Dose, recordDose, type StockedProduct } from '#shared/drugbook/contract.ts';
import { useClinic, useHolds } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { PatientPicker } from '../patients/PatientPicker.tsx';
import { DoseFields, usableBatches } from './DoseFields.tsx';
import { announcing } from './posted.ts';
import { useToday } from './today.ts';

interface Props {
  products: StockedProduct[];
  /** The product that the page is showing. */
  shownId?: string;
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
      {product && <DoseFields product={product} />}
    </FormDialog>
  );
}

export function RecordDoseButton(props: Props): ReactElement | null {
  const [isOpen, setIsOpen] = useState(false);
  if (!useHolds('Treat')) return null;
  return (
    <>
      <Button
        intent="primary"
        icon="plus"
        text="Record a dose"
        disabled={props.products.every(({ balance }) => balance === 0)}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && <DoseDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}
