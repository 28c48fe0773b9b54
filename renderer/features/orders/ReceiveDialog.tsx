import './orders.css';
import { Button, Callout } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { useFieldArray } from 'react-hook-form';
import type { Scan } from '#shared/drugbook/gs1.ts';
import { type Order, type OrderLine, type Receipt, receiveOrder } from '#shared/orders/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { TickField } from '../../ui/form/choice-fields.tsx';
import { FieldRow } from '../../ui/form/Form.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { WholeNumberField } from '../../ui/form/number-fields.tsx';
import { DateField, TextField } from '../../ui/form/text-fields.tsx';
import { toast } from '../../ui/toast.ts';
import { findScannedProduct } from '../drug-products/PackFields.tsx';
import { CountedSinceField } from '../drugbook/CountedSinceField.tsx';
import { ScanBox, type Scanned } from '../scanning/ScanBox.tsx';

const receiptOf = ({ id, retailItemId }: OrderLine, packs: number): Receipt => ({
  lineId: id,
  packs,
  batchNumber: '',
  expiresOn: null,
  barcode: '',
  isForSale: retailItemId !== null,
});

export function ReceiveDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactElement {
  const [lines] = useState(() =>
    order.parts
      .flatMap(({ supplierName, lines: supplied }) => supplied.map((line) => ({ ...line, supplierName })))
      .filter((line) => line.canReceive),
  );
  const form = useCallForm(receiveOrder, {
    values: { id: order.id, lines: lines.map((line) => receiptOf(line, line.awaited)) },
    onSaved() {
      toast.success('Delivery received');
      onClose();
    },
  });
  const { fields, append, remove } = useFieldArray({ control: form.methods.control, name: 'lines' });
  const rows = fields.map(({ id, lineId }, index) => ({ id, lineId, index }));
  const medicines = lines.filter((line) => line.drugBook);
  /** A pack whose barcode is new, while it could be any of several products. */
  const [unplaced, setUnplaced] = useState<Scan>();

  function place(line: OrderLine, { batchNumber = '', expiresOn, gtin = '' }: Scan): Scanned {
    const label = { batchNumber, expiresOn: expiresOn ?? null, barcode: gtin };
    const index = form.methods
      .getValues('lines')
      .findIndex(
        (row) => row.lineId === line.id && ['', batchNumber].includes(row.batchNumber?.toUpperCase() ?? ''),
      );
    setUnplaced(undefined);
    if (index < 0) {
      append({ ...receiptOf(line, 0), ...label });
      return { found: `Another batch of ${line.name}. Say how many packs there are of each.` };
    }
    for (const name of ['batchNumber', 'expiresOn', 'barcode'] as const)
      form.methods.setValue(`lines.${index}.${name}`, label[name], {
        shouldDirty: true,
        shouldValidate: true,
      });
    return { found: line.name };
  }

  async function onScan(scan: Scan): Promise<Scanned> {
    const product = await findScannedProduct(order.clinicId, scan);
    const [line, ...others] = medicines.filter(
      ({ drugBook }) => !product || drugBook?.productId === product.id,
    );
    if (!line) return { problem: `This is ${product?.name}, which this order does not await.` };
    if (others.length === 0) return place(line, scan);
    setUnplaced(scan);
    return { found: '' };
  }

  return (
    <FormDialog
      form={form}
      title={`Receive order ${order.number}`}
      submitText="Receive"
      isWide
      onClose={onClose}
    >
      <p className="dialog-lead">
        {medicines.length > 0 && 'Scan each pack, or copy its batch and expiry. '}For anything that has not
        arrived, clear its packs: you can receive it later.
      </p>
      {medicines.length > 0 && <ScanBox onScan={onScan} />}
      {unplaced && (
        <Callout className="form-problem" compact>
          <div className="wrapping">
            Which product is it?
            {medicines.map((line) => (
              <Button key={line.id} size="small" text={line.name} onClick={() => place(line, unplaced)} />
            ))}
          </div>
        </Callout>
      )}
      {lines.map((line) => (
        <fieldset key={line.id} className="received-line">
          <legend>
            {line.name} <small>{`${countOf(line.awaited, 'pack')} from ${line.supplierName}`}</small>
          </legend>
          {rows
            .filter(({ lineId }) => lineId === line.id)
            .map(({ id, index }, position) => (
              <FieldRow key={id}>
                <WholeNumberField name={`lines.${index}.packs`} label="Packs arrived" whenEmpty={0} />
                {line.retailItemId && (
                  <TickField
                    name={`lines.${index}.isForSale`}
                    label="Add to the till's stock"
                    help="Each pack is one item for sale."
                  />
                )}
                {line.drugBook && (
                  <>
                    <TextField name={`lines.${index}.batchNumber`} label="Batch" isFirst={index === 0} />
                    <DateField name={`lines.${index}.expiresOn`} label="Expiry" />
                    {position > 0 && (
                      <Button variant="minimal" icon="cross" text="Remove" onClick={() => remove(index)} />
                    )}
                    {position === 0 && line.awaited > 1 && (
                      <Button
                        variant="minimal"
                        icon="plus"
                        text="Another batch"
                        onClick={() => append(receiptOf(line, 0))}
                      />
                    )}
                  </>
                )}
              </FieldRow>
            ))}
        </fieldset>
      ))}
      <CountedSinceField />
    </FormDialog>
  );
}
