/** Prices many things at once, from what the clinic already treats with and buys. */
import { Button, Checkbox, Dialog, InputGroup } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import type { z } from 'zod';
import { addTillItems, listUnpriced } from '#shared/till/contract.ts';
import { ItemKind, nameOfOne, NewItem, type Unpriced } from '#shared/till/items.ts';
import { parseMoney, plainMoney } from '#shared/values/money.ts';
import { parseQuantity } from '#shared/values/quantity.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useRegion } from '../../app/session.ts';
import { useClinic } from '../../app/workspace.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { Pending } from '../../ui/Loaded.tsx';
import { toast } from '../../ui/toast.ts';
import { AmountInput } from './AmountInput.tsx';

const TITLE = 'Price what you offer';

const HEADINGS: Record<ItemKind, string> = {
  service: 'Treatment types, charged once a visit',
  dose: 'Products, charged by the amount charted',
  retail: 'Goods that you have bought in the shop',
};

type Row = Unpriced & { price: string; stock: string };

const isPriced = ({ price }: Row): boolean => price.trim() !== '';

const read = (row: Row): ReturnType<typeof NewItem.safeParse> =>
  NewItem.safeParse({
    ...row,
    price: parseMoney(row.price),
    stock: row.stock.trim() === '' ? 0 : (parseQuantity(row.stock) ?? Number.NaN),
  });

function PriceRow({ row, onChange }: { row: Row; onChange: (row: Row) => void }): ReactElement {
  const { name, kind, unit } = row;
  const { taxFreeName } = useRegion();
  const problem = isPriced(row) && read(row).error?.issues[0]?.message;
  return (
    <li>
      <div className="two-lines">
        {name}
        {problem && (
          <small className="till-problem" role="alert">
            {problem}
          </small>
        )}
      </div>
      {kind === 'retail' ? (
        <InputGroup
          inputMode="numeric"
          aria-label={`${name} in stock`}
          placeholder="In stock"
          value={row.stock}
          onValueChange={(stock) => onChange({ ...row, stock })}
        />
      ) : (
        <span />
      )}
      <AmountInput
        aria-label={`Price of ${name}`}
        rightElement={kind === 'dose' ? <span className="affix">/ {nameOfOne(unit)}</span> : undefined}
        value={row.price}
        onValueChange={(price) => onChange({ ...row, price })}
      />
      <Checkbox
        label={taxFreeName}
        aria-label={`${name} is ${taxFreeName}`}
        checked={row.isTaxFree}
        onChange={({ target }) => onChange({ ...row, isTaxFree: target.checked })}
      />
    </li>
  );
}

function PricesForm({
  unpriced,
  elsewhere,
  onClose,
}: DialogProps & z.infer<typeof listUnpriced.result>): ReactElement {
  const [rows, setRows] = useState(() =>
    unpriced.map((source): Row => ({ ...source, price: '', stock: '' })),
  );
  const form = useCallForm(addTillItems, {
    values: { clinicId: useClinic().id, items: [] },
    onSaved({ count }) {
      toast.success(`${countOf(count, 'price')} added`);
      onClose();
    },
  });
  const priced = rows.filter(isPriced);

  function asElsewhere(row: Row): Row {
    const known = elsewhere.find(({ sourceId }) => sourceId === row.sourceId);
    return known && !isPriced(row)
      ? { ...row, price: plainMoney(known.price), isTaxFree: known.isTaxFree }
      : row;
  }

  function change(changed: Row[]): void {
    setRows(changed);
    form.methods.setValue(
      'items',
      changed.filter(isPriced).flatMap((row) => read(row).data ?? []),
      { shouldDirty: true },
    );
  }

  return (
    <FormDialog
      form={form}
      title={TITLE}
      submitText={priced.length > 0 ? `Add ${countOf(priced.length, 'price')}` : 'Add'}
      isWide
      isIncomplete={priced.length === 0 || priced.some((row) => !read(row).success)}
      onClose={onClose}
    >
      <p className="dialog-lead">
        {rows.length > 0
          ? 'Type what a patient pays, with tax. Leave a price blank for what you do not sell.'
          : 'Every treatment type, product and shop purchase already has a price.'}
      </p>
      {elsewhere.length > 0 && (
        <p>
          <Button
            icon="duplicate"
            text="Fill in your other clinics' prices"
            onClick={() => change(rows.map(asElsewhere))}
          />
        </p>
      )}
      {ItemKind.options
        .filter((kind) => rows.some((row) => row.kind === kind))
        .map((kind) => (
          <section key={kind} className="till-prices">
            <h3>{HEADINGS[kind]}</h3>
            <ul>
              {rows
                .filter((row) => row.kind === kind)
                .map((row) => (
                  <PriceRow
                    key={row.sourceId}
                    row={row}
                    onChange={(after) => change(rows.with(rows.indexOf(row), after))}
                  />
                ))}
            </ul>
          </section>
        ))}
    </FormDialog>
  );
}

export function QuickStartDialog({ onClose }: DialogProps): ReactElement | null {
  const query = useCall(listUnpriced, { clinicId: useClinic().id });
  if (query.data) return <PricesForm {...query.data} onClose={onClose} />;
  if (!query.error) return null;
  return (
    <Dialog isOpen title={TITLE} onClose={onClose}>
      <Pending query={query} />
    </Dialog>
  );
}
