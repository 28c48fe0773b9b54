import './orders.css';
import { Button } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { getOrder, type Order, orderAgain, type OrderPart } from '#shared/orders/contract.ts';
import { AWAITED } from '#shared/orders/states.ts';
import { formatDate } from '#shared/values/dates.ts';
import { formatMoney } from '#shared/values/money.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds, useLinks, useParameter } from '../../app/workspace.ts';
import { CommandButton } from '../../ui/buttons.tsx';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Facts, Panel, WithAside } from '../../ui/Panel.tsx';
import { Timeline } from '../../ui/Timeline.tsx';
import { AccountingPanel } from '../accounting/AccountingPanel.tsx';
import { useShowFilled } from '../cart/filled.ts';
import { TotalsList } from '../cart/TotalsList.tsx';
import { PrescriberWarning } from '../compliance/PrescriberWarning.tsx';
import { drugBook } from '../drugbook/screens.ts';
import { MailPanel, ShippingActions } from '../fulfilment/SellerActions.tsx';
import { OrderInvoicePanel } from '../invoices/OrderInvoicePanel.tsx';
import { CancelDialog } from './CancelDialog.tsx';
import { OrderStatusBadge, SaveAdjustmentButton, SaveInvoiceButton } from './OrderWidgets.tsx';
import { PartPanel } from './PartPanel.tsx';
import { ReceiveDialog } from './ReceiveDialog.tsx';

function OrderSummary({ order }: { order: Order }): ReactElement {
  const { id, totals, voucherCode, adjustments, invoice, total, credited } = order;
  return (
    <>
      <Panel title="Summary">
        <div className="panel-body">
          <TotalsList totals={totals} />
        </div>
        {adjustments.length > 0 && (
          <dl className="panel-footer totals">
            {adjustments.map((adjustment) => (
              <div key={adjustment.id}>
                <dt>
                  <SaveAdjustmentButton orderId={id} adjustment={adjustment} />
                </dt>
                <dd>{formatMoney(adjustment.total)}</dd>
              </div>
            ))}
            <div className="grand-total">
              <dt>After credit</dt>
              <dd>{formatMoney(total - credited)}</dd>
            </div>
          </dl>
        )}
      </Panel>
      <OrderInvoicePanel invoiceId={invoice.id} />
      <AccountingPanel invoiceId={invoice.id} orderId={id} />
      <Panel>
        <Facts
          facts={{
            Discounts:
              totals.discount > 0 &&
              `${formatMoney(totals.discount)}${voucherCode && `, with voucher ${voucherCode}`}`,
            'Approved by': order.approvedByName,
            'Deliver to': `${order.clinicName}\n${order.deliveryAddress}`,
            'Delivery note': order.note,
          }}
        />
      </Panel>
    </>
  );
}

function OrderRecord({ order }: { order: Order }): ReactElement {
  const links = useLinks();
  const fulfils = useHolds('Fulfilment');
  const [isReceiving, setIsReceiving] = useState(false);
  // Here and not in their buttons, which go as soon as the order is cancelled.
  const [cancelling, setCancelling] = useState<{ part?: OrderPart }>();
  const isInDrugBook = order.parts.some((part) =>
    part.lines.some((line) => line.drugBook && line.receivedQuantity > 0),
  );
  const live = order.parts.filter(({ status }) => status !== 'cancelled');
  const cancelsParts = live.length > 1 && (fulfils || order.totals.discount === 0);
  const isCancellable = live.length > 0 && live.every(({ actions }) => actions.includes('cancel'));

  const actions = (
    <>
      {isInDrugBook && links.canOpen(drugBook) && (
        <LinkButton
          to={links.to(drugBook, { clinic: order.clinicId })}
          icon="manual"
          text="See in the drug book"
        />
      )}
      {isCancellable && <Button text="Cancel order" onClick={() => setCancelling({})} />}
      <CommandButton
        icon="repeat"
        text="Order again"
        call={orderAgain}
        input={{ orderId: order.id }}
        done={useShowFilled(order.clinicId)}
      />
      <SaveInvoiceButton orderId={order.id} />
      {order.actions.includes('receive') && (
        <Button intent="primary" icon="import" text="Receive delivery" onClick={() => setIsReceiving(true)} />
      )}
    </>
  );
  const aside = (
    <>
      <OrderSummary order={order} />
      {fulfils && <MailPanel order={order} />}
    </>
  );
  return (
    <Page
      title={`Order ${order.number}`}
      status={<OrderStatusBadge status={order.status} />}
      lead={`Placed on ${formatDate(order.placedOn)} by ${order.placedByName}.`}
      actions={actions}
    >
      <WithAside aside={aside}>
        {fulfils && AWAITED.includes(order.status) && (
          <PrescriberWarning orderId={order.id} clinicName={order.clinicName} />
        )}
        <div className="stack cart-lines">
          {order.parts.map((part) => (
            <PartPanel key={part.id} part={part}>
              {part.actions.includes('cancelRest') && (
                <Button
                  size="small"
                  text="Cancel the rest"
                  aria-label={`Cancel the rest: ${part.supplierName}`}
                  onClick={() => setCancelling({ part })}
                />
              )}
              {cancelsParts && part.actions.includes('cancel') && (
                <Button
                  size="small"
                  text="Cancel this part"
                  aria-label={`Cancel this part: ${part.supplierName}`}
                  onClick={() => setCancelling({ part })}
                />
              )}
              <ShippingActions orderId={order.id} part={part} />
            </PartPanel>
          ))}
        </div>
        <Timeline {...order} />
      </WithAside>
      {isReceiving && <ReceiveDialog order={order} onClose={() => setIsReceiving(false)} />}
      {cancelling && (
        <CancelDialog order={order} part={cancelling.part} onClose={() => setCancelling(undefined)} />
      )}
    </Page>
  );
}

export default function OrderPage(): ReactElement {
  return (
    <RecordPage query={useCall(getOrder, { id: useParameter('orderId') })}>
      {(order) => <OrderRecord order={order} />}
    </RecordPage>
  );
}
