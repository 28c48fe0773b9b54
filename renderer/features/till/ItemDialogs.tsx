import { type ReactElement, useRef } from 'react';
import { useFormContext } from 'react-hook-form';
import { addTillItem, listUnpriced, updateTillItem } from '#shared/till/contract.ts';
import { barcodeKey, type ItemKind, nameOfOne, type TillItem } from '#shared/till/items.ts';
import { useCall } from '../../app/calls.ts';
import { useRegion } from '../../app/session.ts';
import { useClinic } from '../../app/workspace.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { SelectField, TickField } from '../../ui/form/choice-fields.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { MoneyField, QuantityField } from '../../ui/form/number-fields.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { useScanner } from '../scanning/use-scanner.ts';

const TITLES: Record<ItemKind, string> = {
  service: 'Add a service',
  dose: 'Price a charted product',
  retail: 'Add a retail item',
};

function BarcodeField(): ReactElement {
  const { setValue } = useFormContext();
  const frame = useRef<HTMLDivElement>(null);
  useScanner(frame, (code) =>
    setValue('barcode', /^\d+$/.test(code) ? code : barcodeKey(code), { shouldDirty: true }),
  );
  return (
    <div ref={frame}>
      <TextField name="barcode" label="Barcode" help="Scan the pack at any time." isOptional />
    </div>
  );
}

function ItemFields({ kind, item }: { kind: ItemKind; item?: TillItem }): ReactElement {
  const { setValue, watch } = useFormContext();
  const unpriced = useCall(listUnpriced, { clinicId: useClinic().id }).data?.unpriced ?? [];
  const linked =
    item?.sourceId && item.sourceName ? [{ ...item, sourceId: item.sourceId, name: item.sourceName }] : [];
  const sources = [...linked, ...unpriced.filter((source) => source.kind === kind)];
  const options = sources.map(({ sourceId, name }) => ({ value: sourceId, label: name }));
  const unit = sources.find(({ sourceId }) => sourceId === watch('sourceId'))?.unit ?? 'units';
  const nameAfter = (id: string): void =>
    setValue('name', sources.find(({ sourceId }) => sourceId === id)?.name);
  return (
    <>
      {kind === 'dose' && (
        <SelectField name="sourceId" label="Product" options={options} onChosen={nameAfter} />
      )}
      <TextField name="name" label="Name" help="As receipts show it." isFirst={kind !== 'dose'} />
      <MoneyField
        name="price"
        label={kind === 'dose' ? `Price for one ${nameOfOne(unit)}` : 'Price'}
        help="With any tax."
      />
      <TickField name="isTaxFree" label={useRegion().taxFreeName} />
      {kind === 'service' && (
        <SelectField
          name="sourceId"
          label="Treatment type"
          none="None"
          options={options}
          help="A completed visit of this type is charged this, besides any charted product."
          isOptional
        />
      )}
      {kind === 'retail' && (
        <>
          <BarcodeField />
          <SelectField
            name="sourceId"
            label="Shop product"
            none="None"
            options={options}
            help="One that the clinic has ordered. Receiving it adds to this item's stock."
            isOptional
          />
        </>
      )}
    </>
  );
}

export function NewItemDialog({ kind, onClose }: DialogProps & { kind: ItemKind }): ReactElement {
  const form = useCallForm(addTillItem, {
    values: {
      clinicId: useClinic().id,
      kind,
      name: '',
      isTaxFree: false,
      barcode: '',
      sourceId: null,
      stock: 0,
    },
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title={TITLES[kind]} submitText="Add" onClose={onClose}>
      <ItemFields kind={kind} />
      {kind === 'retail' && <QuantityField name="stock" label="In stock" unit={undefined} whenEmpty={0} />}
    </FormDialog>
  );
}

export function EditItemDialog({ item, onClose }: DialogProps & { item: TillItem }): ReactElement {
  const form = useCallForm(updateTillItem, {
    values: { ...item, clinicId: useClinic().id },
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title={`Edit ${item.name}`} submitText="Save" onClose={onClose}>
      <ItemFields kind={item.kind} item={item} />
    </FormDialog>
  );
}
