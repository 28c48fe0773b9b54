import { Button } from '@blueprintjs/core';
import { type ComponentType, type ReactElement, useState } from 'react';
import type { Batch, StockedProduct } from '#shared/drugbook/contract.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { useHolds } from '../../app/workspace.ts';
import { DataTable } from '../../ui/list/DataTable.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { type BatchDialogProps, CountDialog, DiscardDialog } from './BatchDialogs.tsx';
import { ExpiryTag } from './ExpiryTag.tsx';
import { MixDialog } from './MixedVialsPanel.tsx';

export function BatchesPanel({ product }: { product: StockedProduct }): ReactElement {
  const [open, setOpen] = useState<{ Dialog: ComponentType<BatchDialogProps>; batch: Batch }>();

  const mayMix = useHolds('Treat') && product.mixedLifeHours !== null;

  const actions = (batch: Batch): ReactElement => (
    <>
      {mayMix && (
        <Button
          size="small"
          text="Mix"
          aria-label={`Mix a vial of batch ${batch.batchNumber}`}
          onClick={() => setOpen({ Dialog: MixDialog, batch })}
        />
      )}{' '}
      <Button
        size="small"
        text="Count"
        aria-label={`Count batch ${batch.batchNumber}`}
        onClick={() => setOpen({ Dialog: CountDialog, batch })}
      />{' '}
      <Button
        size="small"
        text="Discard"
        aria-label={`Discard from batch ${batch.batchNumber}`}
        onClick={() => setOpen({ Dialog: DiscardDialog, batch })}
      />
    </>
  );
  return (
    <>
      <Panel
        title="On the shelf now"
        aside={<span className="balance figure">{formatQuantity(product.balance, product.unit)}</span>}
      >
        {product.batches.length === 0 ? (
          <p className="panel-body muted">There is none in stock.</p>
        ) : (
          <DataTable
            rows={product.batches}
            columns={[
              { title: 'Batch', cell: ({ batchNumber }) => batchNumber },
              { title: 'Expiry', cell: (batch) => <ExpiryTag batch={batch} /> },
              {
                title: 'On hand',
                isFigure: true,
                cell: ({ onHand }) => formatQuantity(onHand, product.unit),
              },
              { title: 'Actions', isFigure: true, isTitleHidden: true, cell: actions },
            ]}
          />
        )}
      </Panel>
      {open && <open.Dialog product={product} batch={open.batch} onClose={() => setOpen(undefined)} />}
    </>
  );
}
