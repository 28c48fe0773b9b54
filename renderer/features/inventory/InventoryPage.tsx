import '../drugbook/drugbook.css';
import type { ReactElement } from 'react';
import { listStock } from '#shared/drugbook/contract.ts';
import type { StockedProduct } from '#shared/drugbook/records.ts';
import { getInventorySummary, type InventorySummary, setMinimumStock } from '#shared/inventory/contract.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic, useLinks } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { QuantityField } from '../../ui/form/number-fields.tsx';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { BalanceBanner } from '../books/BalanceBanner.tsx';
import { BatchActions, useBatchDialog } from '../drugbook/BatchActions.tsx';
import { EntryButtons } from '../drugbook/EntryButtons.tsx';
import { MixedVialsPanel } from '../drugbook/MixedVialsPanel.tsx';
import { QuarantinePanel } from '../drugbook/QuarantinePanel.tsx';
import { suggestedOrder } from '../suggestions/screens.ts';
import { describeRisk, StockList } from './StockList.tsx';

function MinimumDialog({ product, onClose }: DialogProps & { product: StockedProduct }): ReactElement {
  const form = useCallForm(setMinimumStock, {
    values: { clinicId: useClinic().id, productId: product.id, minimum: product.minimum },
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title={`Minimum of ${product.name}`} submitText="Save minimum" onClose={onClose}>
      <QuantityField
        name="minimum"
        label="Low below"
        unit={product.unit}
        help="Expired and frozen stock does not count. Leave it empty for no warning."
        isFirst
      />
    </FormDialog>
  );
}

function LevelsPanel({
  products,
  low,
}: {
  products: StockedProduct[];
  low: InventorySummary['low'];
}): ReactElement {
  const links = useLinks();
  const usableOf = (id: string): number | undefined => low.find(({ productId }) => productId === id)?.usable;
  const order = links.canOpen(suggestedOrder) && (
    <LinkButton to={links.to(suggestedOrder)} text="Suggested order" />
  );
  return (
    <Panel title="Stock levels" aside={order}>
      <Rows empty="Products appear here once they are in the drug book.">
        {products
          .toSorted(
            (one, other) => Number(usableOf(one.id) === undefined) - Number(usableOf(other.id) === undefined),
          )
          .map((product) => {
            const { id, name, balance, minimum, unit } = product;
            const usable = usableOf(id);
            const aside = (
              <>
                {usable !== undefined && (
                  <Badge tone="warning">Low: {formatQuantity(usable, unit)} to use</Badge>
                )}
                <DialogButton
                  size="small"
                  text="Set minimum"
                  aria-label={`Set minimum: ${name}`}
                  dialog={(props) => <MinimumDialog {...props} product={product} />}
                />
              </>
            );
            const level = minimum === null ? 'no minimum' : `minimum ${formatQuantity(minimum, unit)}`;
            return (
              <Row
                key={id}
                below={
                  <span className="balance-text">{`${formatQuantity(balance, unit)} on hand, ${level}`}</span>
                }
                aside={aside}
              >
                {name}
              </Row>
            );
          })}
      </Rows>
    </Panel>
  );
}

export default function InventoryPage(): ReactElement {
  const clinicId = useClinic().id;
  const products = useCall(listStock, { clinicId }).data?.products ?? [];
  const [dialog, open] = useBatchDialog();
  return (
    <RecordPage query={useCall(getInventorySummary, { clinicId })}>
      {(summary) => (
        <Page lead={describeRisk(summary)} actions={<EntryButtons products={products} />}>
          <div className="stack">
            <BalanceBanner />
            {summary.low.length > 0 && (
              <p className="wrapping">
                {summary.low.map(({ productId, productName }) => (
                  <Badge key={productId} tone="warning">
                    {productName} is low
                  </Badge>
                ))}
              </p>
            )}
            <StockList
              summary={summary}
              clinicId={clinicId}
              actions={(line) => {
                const product = products.find(({ id }) => id === line.productId);
                return product && <BatchActions product={product} batch={line} onOpen={open} />;
              }}
            />
            <QuarantinePanel products={products} />
            <MixedVialsPanel products={products} />
            <LevelsPanel products={products} low={summary.low} />
          </div>
          {dialog}
        </Page>
      )}
    </RecordPage>
  );
}
