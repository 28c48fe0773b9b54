import type { ReactElement } from 'react';
import { getCatalogueChoices } from '#shared/clinical-catalogue/contract.ts';
import {
  createCustomProduct,
  type DrugProduct,
  updateCustomProduct,
} from '#shared/drug-products/contract.ts';
import { Unit } from '#shared/values/quantity.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds } from '../../app/workspace.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { namedOptions, SelectField, TickField } from '../../ui/form/choice-fields.tsx';
import { FieldRow } from '../../ui/form/Form.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { WholeNumberField } from '../../ui/form/number-fields.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';

export function ProductFields(): ReactElement {
  return (
    <>
      <TextField name="name" label="Name" isFirst />
      <FieldRow>
        <TextField name="strength" label="Strength" placeholder="100 units a vial" />
        <SelectField
          name="unit"
          label="Counted in"
          options={Unit.options.map((unit) => ({ value: unit, label: unit }))}
        />
      </FieldRow>
      <WholeNumberField
        name="mixedLifeHours"
        label="Lasts once mixed"
        suffix="hours"
        help="Leave it empty for a product that is not mixed."
        isOptional
      />
      <TickField
        name="isPrescriptionOnly"
        label="Prescription only"
        help="Each dose must name its prescriber."
      />
    </>
  );
}

interface NewProps extends DialogProps {
  clinicId: string;
  /** What was searched for in vain, so that it need not be typed again. */
  name?: string;
  onAdded?: (product: DrugProduct) => void;
}

export function NewProductDialog({ clinicId, name = '', onAdded, onClose }: NewProps): ReactElement {
  const types = useCall(getCatalogueChoices, {}, { enabled: useHolds('Patients') }).data?.types;
  const form = useCallForm(createCustomProduct, {
    values: {
      clinicId,
      name,
      strength: '',
      isPrescriptionOnly: true,
      mixedLifeHours: null,
      treatmentTypeId: null,
    },
    onSaved(product) {
      onAdded?.(product);
      onClose();
    },
  });
  return (
    <FormDialog form={form} title="New custom product" submitText="Add product" onClose={onClose}>
      <p className="dialog-lead">
        For a medicine that the shop does not sell. Every clinic in your organisation can then use it.
      </p>
      <ProductFields />
      {types && (
        <SelectField
          name="treatmentTypeId"
          label="Treatment type"
          options={namedOptions(types)}
          none="None"
          help="It chooses the consent form and the aftercare. With none, the general ones are used."
        />
      )}
    </FormDialog>
  );
}

export function EditProductDialog({
  product,
  onClose,
}: DialogProps & { product: DrugProduct }): ReactElement {
  const form = useCallForm(updateCustomProduct, { values: product, onSaved: onClose });
  return (
    <FormDialog form={form} title={`Edit ${product.name}`} submitText="Save product" onClose={onClose}>
      <ProductFields />
    </FormDialog>
  );
}
