import './drugbook.css';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { listStock } from '#shared/drugbook/contract.ts';
import type { StockedProduct } from '#shared/drugbook/records.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic, useLinks } from '../../app/workspace.ts';
import { DataTable, TwoLines } from '../../ui/list/DataTable.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { BalanceBanner } from '../books/BalanceBanner.tsx';
import { VerifyButton } from '../books/VerifyButton.tsx';
import { EntryButtons } from './EntryButtons.tsx';
import { ExpiryTag } from './ExpiryTag.tsx';
import { ExportButton } from './ExportButton.tsx';
import { MixedVialsPanel } from './MixedVialsPanel.tsx';
import { NoStock } from './NoStock.tsx';
import { QuarantinePanel } from './QuarantinePanel.tsx';
import { register } from './screens.ts';
import { useToday } from '../../app/today.ts';

function batchList({ batches, unit }: StockedProduct, today: string): ReactElement {
  if (batches.length === 0) return <span className="muted">None in stock</span>;
  return (
    <ul className="batch-list">
      {batches.map((batch) => (
        <li key={batch.id}>
          <span>{batch.batchNumber}</span>
          <span className="muted">{formatQuantity(batch.onHand, unit)}</span>
          <ExpiryTag batch={batch} today={today} />
        </li>
      ))}
    </ul>
  );
}

function Stock({ products }: { products: StockedProduct[] }): ReactElement {
  const links = useLinks();
  const clinic = useClinic();
  const today = useToday();
  const actions = (
    <>
      <VerifyButton clinic={clinic} />
      <ExportButton products={products} />
      <EntryButtons products={products} />
    </>
  );
  return (
    <Page lead={`What ${clinic.name} holds now.`} actions={actions}>
      <div className="stack">
        <BalanceBanner />
        <QuarantinePanel products={products} />
        <MixedVialsPanel products={products} />
        <Panel>
          <DataTable
            rows={products}
            columns={[
              {
                title: 'Product',
                cell: ({ id, name, strength }) => (
                  <TwoLines below={strength}>
                    <Link to={links.to(register, { product: id })}>{name}</Link>
                  </TwoLines>
                ),
              },
              { title: 'Batches, earliest expiry first', cell: (product) => batchList(product, today) },
              {
                title: 'Balance',
                isFigure: true,
                cell: ({ balance, unit }) => <span className="balance">{formatQuantity(balance, unit)}</span>,
              },
            ]}
          />
        </Panel>
      </div>
    </Page>
  );
}

export default function DrugBookPage(): ReactElement {
  const stock = useCall(listStock, { clinicId: useClinic().id });
  return (
    <RecordPage query={stock}>
      {({ products }) => (products.length > 0 ? <Stock products={products} /> : <NoStock />)}
    </RecordPage>
  );
}
