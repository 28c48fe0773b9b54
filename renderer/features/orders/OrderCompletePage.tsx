import { NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { getOrder } from '#shared/orders/contract.ts';
import { formatDate } from '#shared/values/dates.ts';
import { formatMoney } from '#shared/values/money.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { SaveInvoiceButton } from './OrderWidgets.tsx';
import { order, orders } from './screens.ts';

export default function OrderCompletePage(): ReactElement {
  const links = useLinks();
  const [search] = useSearchParams();
  const id = search.get('order') ?? '';
  const query = useCall(getOrder, { id }, { enabled: id !== '' });
  if (!id) return <Navigate to={links.to(orders)} replace />;

  return (
    <Page>
      <Panel>
        <Loaded query={query}>
          {({ number, clinicName, total, invoice }) => (
            <NonIdealState
              icon="tick-circle"
              iconMuted={false}
              title={`Order ${number} is placed`}
              description={`Invoice ${invoice.number} for ${formatMoney(total)} is due on ${formatDate(invoice.dueOn)}. When the delivery reaches ${clinicName}, open the order to receive it.`}
              action={
                <div className="actions">
                  <SaveInvoiceButton orderId={id} intent="primary" />
                  <LinkButton to={links.to(order, { orderId: id })} text="View order" />
                </div>
              }
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
