import type { ReactElement } from 'react';
import type { StockedProduct } from '#shared/drugbook/records.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { DataTable, TwoLines } from '../../ui/list/DataTable.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { BatchActions, useBatchDialog } from './BatchActions.tsx';
import { ExpiryTag } from './ExpiryTag.tsx';
import { useToday } from '../../app/today.ts';

export function BatchesPanel({ product }: { product: StockedProduct }): ReactElement {
  const [dialog, open] = useBatchDialog();
  const today = useToday();
  return (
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
            {
              title: 'Batch',
              cell: ({ batchNumber, quarantineReason, patientName }) => (
                <TwoLines
                  below={[patientName && `Held for ${patientName}`, quarantineReason]
                    .filter(Boolean)
                    .join(' · ')}
                >
                  {batchNumber}
                </TwoLines>
              ),
            },
            { title: 'Expiry', cell: (batch) => <ExpiryTag batch={batch} today={today} /> },
            { title: 'On hand', isFigure: true, cell: ({ onHand }) => formatQuantity(onHand, product.unit) },
            {
              title: 'Actions',
              isFigure: true,
              isTitleHidden: true,
              cell: (batch) => <BatchActions product={product} batch={batch} onOpen={open} />,
            },
          ]}
        />
      )}
      {dialog}
    </Panel>
  );
}
