import { Button } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { DURATION } from '#shared/constants.ts';
import { cancelMix, mixVial } from '#shared/drugbook/contract.ts';
import { hasLapsed } from '#shared/drugbook/mixed-vials.ts';
import type { MixedVial, StockedProduct } from '#shared/drugbook/records.ts';
import { formatInstant } from '#shared/values/dates.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { countOf } from '#shared/values/text.ts';
import { useCommand } from '../../app/calls.ts';
import { useClinic, useHolds } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { QuantityField } from '../../ui/form/number-fields.tsx';
import { DataTable, TwoLines } from '../../ui/list/DataTable.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { type BatchDialogProps, DiscardDialog } from './BatchDialogs.tsx';
import { announcing } from './posted.ts';
import { useNow } from '../../app/today.ts';

export function MixDialog({ product, batch, onClose }: BatchDialogProps): ReactElement {
  const form = useCallForm(mixVial, {
    values: { clinicId: useClinic().id, batchId: batch.id, quantity: 0 },
    onSaved: () => announcing('Vial mixed', onClose)({ entries: [] }),
  });
  return (
    <FormDialog
      form={form}
      title={`Mix a vial of batch ${batch.batchNumber}`}
      submitText="Start the clock"
      onClose={onClose}
    >
      <p className="dialog-lead">
        Doses of this batch come from the vial first. After {countOf(product.mixedLifeHours ?? 0, 'hour')},
        what is left can only be discarded.
      </p>
      <QuantityField name="quantity" label="The vial holds" unit={product.unit} whenEmpty={0} isFirst />
    </FormDialog>
  );
}

function timeLeft(now: string, until: string): string {
  const minutes = Math.floor((Date.parse(until) - Date.parse(now)) / DURATION.minute);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

type Row = MixedVial & { product: StockedProduct };

export function MixedVialsPanel({ products }: { products: StockedProduct[] }): ReactElement | null {
  const { id: clinicId, timeZone } = useClinic();
  const now = useNow();
  const mayMix = useHolds('Treat');
  const undo = useCommand(cancelMix);
  const [discarding, setDiscarding] = useState<Row>();
  const rows = products.flatMap((product) => product.mixedVials.map((vial) => ({ ...vial, product })));
  if (rows.length === 0) return null;

  function clock(vial: Row): ReactElement {
    const time = formatInstant(vial.usableUntil, timeZone);
    return hasLapsed(vial, now) ? (
      <Badge tone="danger">Lapsed {time}</Badge>
    ) : (
      <Badge tone="warning">{`Use by ${time}, in ${timeLeft(now, vial.usableUntil)}`}</Badge>
    );
  }

  function action(vial: Row): ReactElement | null {
    if (hasLapsed(vial, now))
      return <Button size="small" text="Discard" onClick={() => setDiscarding(vial)} />;
    if (!mayMix || vial.remaining < vial.quantity) return null;
    return (
      <Button
        size="small"
        text="Not mixed after all"
        loading={undo.isPending}
        onClick={() => undo.mutate({ clinicId, id: vial.id })}
      />
    );
  }

  return (
    <Panel title="Mixed vials">
      <DataTable
        rows={rows}
        columns={[
          {
            title: 'Vial',
            cell: ({ product, batchNumber, mixedByName }) => (
              <TwoLines below={`Mixed by ${mixedByName}`}>{`${product.name}, batch ${batchNumber}`}</TwoLines>
            ),
          },
          { title: 'Time', cell: clock },
          {
            title: 'Left',
            isFigure: true,
            cell: ({ remaining, product }) => formatQuantity(remaining, product.unit),
          },
          { title: 'Actions', isFigure: true, isTitleHidden: true, cell: action },
        ]}
      />
      {discarding && (
        <DiscardDialog
          product={discarding.product}
          batch={{ id: discarding.batchId, batchNumber: discarding.batchNumber }}
          quantity={discarding.remaining}
          onClose={() => setDiscarding(undefined)}
        />
      )}
    </Panel>
  );
}
