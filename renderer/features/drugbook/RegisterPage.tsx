import './drugbook.css';
import { Button, HTMLSelect } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { Paging } from '#shared/api/lists.ts';
import { LISTS } from '#shared/constants.ts';
import { listEntries, listStock, type StockedProduct } from '#shared/drugbook/contract.ts';
import { addMonths, formatMonth, monthOf, monthRange } from '#shared/values/dates.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic } from '../../app/workspace.ts';
import { Pager } from '../../ui/list/Pager.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useUrlState } from '../../ui/url-state.ts';
import { BatchesPanel } from './BatchesPanel.tsx';
import { ExportButton } from './ExportButton.tsx';
import { MixedVialsPanel } from './MixedVialsPanel.tsx';
import { NoStock } from './NoStock.tsx';
import { QuarantinePanel } from './QuarantinePanel.tsx';
import { RecordDoseButton } from './RecordDose.tsx';
import { RegisterTable } from './RegisterTable.tsx';
import { useToday } from './today.ts';

const View = z.object({
  product: z.string().optional(),
  month: z
    .string()
    .regex(/^2[01]\d\d-(0[1-9]|1[0-2])$/)
    .optional(),
  page: Paging.shape.page,
});

function Register({
  products,
  fallback,
}: {
  products: StockedProduct[];
  fallback: StockedProduct;
}): ReactElement {
  const clinic = useClinic();
  const today = useToday();
  const [view, change] = useUrlState(View);
  const product = products.find(({ id }) => id === view.product) ?? fallback;
  const { year, month } = monthOf(view.month ?? today);
  const range = monthRange(year, month);
  const entries = useCall(listEntries, {
    clinicId: clinic.id,
    productId: product.id,
    year,
    month,
    page: view.page,
    limit: LISTS.registerPageSize,
  });
  const step = (months: number): void =>
    change({ month: addMonths(range.from, months).replace(/-\d\d$/, '') });

  const actions = (
    <>
      <ExportButton products={products} shown={{ ...range, productId: product.id }} />
      <RecordDoseButton products={products} shownId={product.id} />
    </>
  );
  return (
    <Page
      title={product.name}
      lead={`${product.strength}, at ${clinic.name}. Entries stand in the order that they were recorded.`}
      actions={actions}
    >
      <div className="stack">
        <Panel>
          <div className="toolbar">
            <HTMLSelect
              aria-label="Product shown"
              iconName="caret-down"
              value={product.id}
              options={products.map(({ id, name, strength }) => ({
                value: id,
                label: `${name}, ${strength}`,
              }))}
              onChange={(event) => change({ product: event.target.value })}
            />
            <span className="spacer" />
            <Button icon="chevron-left" aria-label="Previous month" onClick={() => step(-1)} />
            <span className="month-name" aria-live="polite">
              {formatMonth(range.from)}
            </span>
            <Button
              icon="chevron-right"
              aria-label="Next month"
              disabled={range.to >= today}
              onClick={() => step(1)}
            />
          </div>
          <Loaded query={entries}>
            {(list) => (
              <>
                <RegisterTable product={product} month={list} />
                <Pager list={list} onChange={change} />
              </>
            )}
          </Loaded>
        </Panel>
        <QuarantinePanel products={[product]} />
        <MixedVialsPanel products={[product]} />
        <BatchesPanel product={product} />
      </div>
    </Page>
  );
}

export default function RegisterPage(): ReactElement {
  const stock = useCall(listStock, { clinicId: useClinic().id });
  return (
    <RecordPage query={stock}>
      {({ products }) =>
        products[0] ? <Register products={products} fallback={products[0]} /> : <NoStock />
      }
    </RecordPage>
  );
}
