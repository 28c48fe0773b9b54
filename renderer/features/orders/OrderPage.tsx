import { Button } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { getOrder, type Order, type OrderLine } from '#shared/orders/contract.ts';
import { formatDate } from '#shared/values/dates.ts';
import { formatMoney } from '#shared/values/money.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks, useParameter, useWorkspace } from '../../app/workspace.ts';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { type Column, DataTable, TwoLines } from '../../ui/list/DataTable.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Facts, Panel, WithAside } from '../../ui/Panel.tsx';
import { describeDelivery, TotalsList } from '../cart/TotalsList.tsx';
import { drugBook } from '../drugbook/screens.ts';
import { OrderStatusBadge, SaveInvoiceButton } from './OrderWidgets.tsx';
import { ReceiveDialog } from './ReceiveDialog.tsx';

const COLUMNS: Column<OrderLine>[] = [
  {
    title: 'Product',
    cell: ({ name, drugBook: pack }) => (
      <TwoLines below={pack && `${formatQuantity(pack.packQuantity, pack.unit)} a pack`}>{name}</TwoLines>
    ),
  },
  { title: 'Each', isFigure: true, cell: ({ unitPrice }) => formatMoney(unitPrice) },
  {
    title: 'Received',
    isFigure: true,
    cell: ({ quantity, receivedQuantity }) => `${receivedQuantity} of ${quantity}`,
  },
  { title: 'Before tax', isFigure: true, cell: ({ net }) => formatMoney(net) },
];

function OrderSummary({ order }: { order: Order }): ReactElement {
  return (
    <>
      <Panel title="Summary">
        <div className="panel-body">
          <TotalsList totals={order.totals} />
        </div>
      </Panel>
      <Panel>
        <Facts
          facts={{
            Invoice: `${order.invoice.number}, on account\nDue ${formatDate(order.invoice.dueOn)}`,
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
  const { selectClinic } = useWorkspace();
  const [isReceiving, setIsReceiving] = useState(false);
  const isInDrugBook = order.parts.some((part) =>
    part.lines.some((line) => line.drugBook && line.receivedQuantity > 0),
  );

  const actions = (
    <>
      {isInDrugBook && links.canOpen(drugBook) && (
        <LinkButton
          to={links.to(drugBook)}
          icon="manual"
          text="See in the drug book"
          onClick={() => selectClinic(order.clinicId)}
        />
      )}
      <SaveInvoiceButton orderId={order.id} />
      {order.actions.includes('receive') && (
        <Button intent="primary" icon="import" text="Receive delivery" onClick={() => setIsReceiving(true)} />
      )}
    </>
  );
  return (
    <Page
      title={`Order ${order.number}`}
      status={<OrderStatusBadge status={order.status} />}
      lead={`Placed on ${formatDate(order.placedOn)} by ${order.placedByName}.`}
      actions={actions}
    >
      <WithAside aside={<OrderSummary order={order} />}>
        <div className="stack cart-lines">
          {order.parts.map(({ id, supplierName, status, deliveryFee, lines }) => (
            <Panel
              key={id}
              title={supplierName}
              aside={
                <span className="actions muted">
                  {describeDelivery(deliveryFee)}{' '}
                  {order.parts.length > 1 && <OrderStatusBadge status={status} />}
                </span>
              }
            >
              <DataTable columns={COLUMNS} rows={lines} />
            </Panel>
          ))}
        </div>
      </WithAside>
      {isReceiving && <ReceiveDialog order={order} onClose={() => setIsReceiving(false)} />}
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
