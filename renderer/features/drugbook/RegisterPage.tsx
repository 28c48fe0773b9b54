import type { DrugEntry, StockedProduct } from '#shared/drugbook/records.ts';
import { GRID_PAGE_SIZE } from '../../ui/list/PagedGrid.tsx';
import './drugbook.css';
import { Button, HTMLSelect } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { z } from 'zod';
import { YearMonth } from '#shared/api/fields.ts';
import { Direction } from '#shared/api/lists.ts';
import { getFirstEntryDate, listEntries, listStock } from '#shared/drugbook/contract.ts';
import { monthOf, monthRange } from '#shared/values/dates.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic } from '../../app/workspace.ts';
import { MonthStepper } from '../../ui/list/MonthStepper.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useUrlState } from '../../ui/url-state.ts';
import { VerifyButton } from '../books/VerifyButton.tsx';
import { BatchesPanel } from './BatchesPanel.tsx';
import { EntryButtons } from './EntryButtons.tsx';
import { EntryDialog } from './EntryDialog.tsx';
import { ExportButton } from './ExportButton.tsx';
import { MixedVialsPanel } from './MixedVialsPanel.tsx';
import { MonthTools } from './MonthTools.tsx';
import { NoStock } from './NoStock.tsx';
import { QuarantinePanel } from './QuarantinePanel.tsx';
import { type Month, RegisterGrid } from './RegisterGrid.tsx';
import { useToday } from '../../app/today.ts';

const View = z.object({
  product: z.string().optional(),
  month: YearMonth.optional(),
  order: Direction.default('asc'),
});

function Entries({ product, month }: { product: StockedProduct; month: Month }): ReactElement {
  const [opened, setOpened] = useState<DrugEntry>();
  const firstPage = useCall(listEntries, { ...month, page: 1, limit: GRID_PAGE_SIZE });
  return (
    <Loaded query={firstPage}>
      {({ total, opening, closing }) => {
        const band = (label: string, balance: number): ReactElement => (
          <p key={label} className="carried">
            {label} <span className="balance figure">{formatQuantity(balance, product.unit)}</span>
          </p>
        );
        const bands = [
          band('Brought forward', opening),
          band(`Carried forward, after ${countOf(total, 'entry', 'entries')}`, closing),
        ];
        const [above, below] = month.order === 'desc' ? bands.toReversed() : bands;
        return (
          <>
            {above}
            {total > 0 ? (
              <RegisterGrid month={month} total={total} onOpen={setOpened} />
            ) : (
              <p className="panel-body quiet">Nothing was recorded in this month.</p>
            )}
            {below}
            {opened && <EntryDialog entry={opened} product={product} onClose={() => setOpened(undefined)} />}
          </>
        );
      }}
    </Loaded>
  );
}

function Register({
  products,
  fallback,
}: {
  products: StockedProduct[];
  fallback: StockedProduct;
}): ReactElement {
  const { id: clinicId, name: clinicName } = useClinic();
  const thisMonth = useToday().slice(0, 7);
  const [{ order, month: shown = thisMonth, product: asked }, change] = useUrlState(View);
  const product = products.find(({ id }) => id === asked) ?? fallback;
  const page = { clinicId, productId: product.id };
  const { year, month } = monthOf(shown);
  const firstDay = useCall(getFirstEntryDate, page).data?.date;

  const actions = (
    <>
      <VerifyButton clinic={{ id: clinicId, name: clinicName }} />
      <ExportButton products={products} shown={{ range: monthRange(year, month), productId: product.id }} />
      <EntryButtons products={products} shown={product} />
    </>
  );
  return (
    <Page title={product.name} lead={`${product.strength}, at ${clinicName}.`} actions={actions}>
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
            <Button
              icon={order === 'asc' ? 'sort-asc' : 'sort-desc'}
              text={order === 'asc' ? 'Oldest first' : 'Newest first'}
              onClick={() => change({ order: order === 'asc' ? 'desc' : undefined })}
            />
            <span className="spacer" />
            <MonthStepper
              month={shown}
              earliest={firstDay?.slice(0, 7)}
              latest={thisMonth}
              onChange={(next) => change({ month: next })}
            />
          </div>
          <Entries
            key={[product.id, shown, order].join()}
            product={product}
            month={{ ...page, year, month, order }}
          />
          <MonthTools product={product} range={monthRange(year, month)} />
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
