import type { ReactElement } from 'react';
import { listClinicPrices } from '#shared/price-adjustments/contract.ts';
import { formatMoney } from '#shared/values/money.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds } from '../../app/workspace.ts';
import { DataTable } from '../../ui/list/DataTable.tsx';
import { Panel } from '../../ui/Panel.tsx';

/** Nothing for a clinic that has none today, or for someone who cannot order. */
export function AgreedPricesPanel({ clinicId }: { clinicId: string }): ReactElement | null {
  const products =
    useCall(listClinicPrices, { clinicId }, { enabled: useHolds('Shop') }).data?.products ?? [];
  if (products.length === 0) return null;
  return (
    <Panel title="Agreed prices" aside={<small>A pack, before tax</small>}>
      <DataTable
        rows={products}
        columns={[
          { title: 'Product', cell: ({ name }) => name },
          { title: 'List price', isFigure: true, cell: ({ listPrice }) => formatMoney(listPrice) },
          { title: 'Agreed price', isFigure: true, cell: ({ price }) => formatMoney(price) },
        ]}
      />
    </Panel>
  );
}
