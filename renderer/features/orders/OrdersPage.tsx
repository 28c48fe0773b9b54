import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { listOrders } from '#shared/orders/contract.ts';
import { ORDER_STATES } from '#shared/orders/states.ts';
import { formatDate } from '#shared/values/dates.ts';
import { formatMoney } from '#shared/values/money.ts';
import { useLinks, useWorkspace } from '../../app/workspace.ts';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { shop } from '../catalogue/screens.ts';
import { OrderStatusBadge } from './OrderWidgets.tsx';
import { order } from './screens.ts';

const STATUS_LABELS = Object.fromEntries(
  Object.entries(ORDER_STATES).map(([status, { label }]) => [status, label]),
);

export default function OrdersPage(): ReactElement {
  const links = useLinks();
  const { clinics } = useWorkspace().user;
  const list = useList(listOrders);
  const { input, onChange } = list;
  const clinicNames = Object.fromEntries(clinics.map(({ id, name }) => [id, name]));

  return (
    <Page lead="Open an order to receive its delivery or save its invoice.">
      <ListFrame
        {...list}
        noun="orders"
        filters={
          <>
            {clinics.length > 1 && (
              <Filter
                name="clinicId"
                label="Clinic"
                all="All clinics"
                options={clinicNames}
                value={input.clinicId}
                onChange={onChange}
              />
            )}
            <Filter
              name="status"
              label="Status"
              all="Any status"
              options={STATUS_LABELS}
              value={input.status}
              onChange={onChange}
            />
          </>
        }
        columns={[
          {
            title: 'Order',
            cell: ({ id, number }) => <Link to={links.to(order, { orderId: id })}>{number}</Link>,
          },
          {
            title: 'Placed',
            sort: 'placedAt',
            cell: ({ placedOn, placedByName }) => (
              <TwoLines below={placedByName}>{formatDate(placedOn)}</TwoLines>
            ),
          },
          { title: 'Clinic', cell: ({ clinicName }) => clinicName },
          { title: 'Status', cell: ({ status }) => <OrderStatusBadge status={status} /> },
          { title: 'Total', sort: 'total', isFigure: true, cell: ({ total }) => formatMoney(total) },
        ]}
        empty={{
          icon: 'box',
          title: 'No orders yet',
          description: 'Add products to the cart and check out on account.',
          action: <LinkButton to={links.to(shop)} intent="primary" text="Browse products" />,
        }}
      />
    </Page>
  );
}
