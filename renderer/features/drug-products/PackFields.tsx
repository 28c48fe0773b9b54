import { Button } from '@blueprintjs/core';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { type DrugProduct, searchDrugProducts } from '#shared/drug-products/contract.ts';
import type { PackLabel } from '#shared/drugbook/batch-label.ts';
import type { Scan } from '#shared/drugbook/gs1.ts';
import type { Unit } from '#shared/values/quantity.ts';
import { api } from '../../app/api.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds } from '../../app/workspace.ts';
import { FieldRow } from '../../ui/form/Form.tsx';
import { PickerField } from '../../ui/form/PickerField.tsx';
import type { Choice } from '../../ui/form/suggesting.tsx';
import { DateField, TextField } from '../../ui/form/text-fields.tsx';
import { useToday } from '../../app/today.ts';
import { ScanBox, type Scanned } from '../scanning/ScanBox.tsx';
import { NewProductDialog } from './CustomProductDialog.tsx';

export type KnownProduct = Pick<DrugProduct, 'id' | 'name' | 'strength' | 'unit'>;

const describe = ({ id, name, strength }: KnownProduct): Choice => ({ id, name: `${name}, ${strength}` });

export function labelOf(scan: Scan = {}): Omit<PackLabel, 'productId'> {
  return { batchNumber: scan.batchNumber ?? '', expiresOn: scan.expiresOn ?? '', barcode: scan.gtin ?? '' };
}

export async function findScannedProduct(clinicId: string, { gtin }: Scan): Promise<DrugProduct | undefined> {
  return gtin ? (await api(searchDrugProducts, { clinicId, barcode: gtin })).items[0] : undefined;
}

interface Props {
  clinicId: string;
  /** The product that the form begins with. */
  initial?: KnownProduct;
  /** The field of the amount, which a scan moves on to. */
  amountField: string;
  /** The rest of the row, once the product's unit is known. */
  children: (unit: Unit | undefined) => ReactNode;
}

/** Fills a form's `PackLabel`, by hand or from a scan. */
export function PackFields({ clinicId, initial, amountField, children }: Props): ReactElement {
  const { setValue, setFocus } = useFormContext();
  const productId: unknown = useWatch({ name: 'productId' });
  const expiresOn = useWatch<PackLabel, 'expiresOn'>({ name: 'expiresOn' });
  const today = useToday();
  const [search, setSearch] = useState('');
  const [lastTyped, setLastTyped] = useState('');
  const [known, setKnown] = useState(initial);
  const [isAdding, setIsAdding] = useState(false);
  const matches = useCall(searchDrugProducts, { clinicId, search });
  const fill = (name: string, value: string): void =>
    setValue(name, value, { shouldDirty: true, shouldValidate: value !== '' });

  function choose(product: KnownProduct): void {
    setKnown(product);
    fill('productId', product.id);
  }

  async function onScan(scan: Scan): Promise<Scanned> {
    for (const [name, value] of Object.entries(labelOf(scan))) fill(name, value);
    const product = await findScannedProduct(clinicId, scan);
    if (product) {
      choose(product);
      setFocus(scan.batchNumber ? amountField : 'batchNumber');
      return { found: describe(product).name };
    }
    // What was chosen before may be another pack's product, and this barcode would be learned as that.
    if (scan.gtin) fill('productId', '');
    setFocus('productId');
    return { found: 'Choose the product. Its barcode will be known from then on.' };
  }

  return (
    <>
      <ScanBox onScan={onScan} />
      <FieldRow>
        <PickerField
          name="productId"
          label="Product"
          matches={matches}
          onSearch={(typed) => {
            setSearch(typed);
            // Not what a scanner typed.
            if (/^\p{L}/u.test(typed)) setLastTyped(typed);
          }}
          onPicked={setKnown}
          describe={describe}
          known={known && describe(known)}
          isFirst={!initial}
        />
        {useHolds('CustomProduct') && (
          <Button icon="plus" text="Custom product" onClick={() => setIsAdding(true)} />
        )}
      </FieldRow>
      <FieldRow>
        <TextField name="batchNumber" label="Batch" isFirst={initial !== undefined} />
        <DateField name="expiresOn" label="Expiry" />
      </FieldRow>
      {expiresOn && expiresOn < today && (
        <p className="scan-problem">This expiry has passed. Check its year against the pack.</p>
      )}
      <FieldRow>{children(known?.id === productId ? known?.unit : undefined)}</FieldRow>
      {isAdding && (
        <NewProductDialog
          clinicId={clinicId}
          name={lastTyped}
          onAdded={choose}
          onClose={() => setIsAdding(false)}
        />
      )}
    </>
  );
}
