import './cart.css';
import type { ReactElement } from 'react';
import type { Totals } from '#shared/cart/contract.ts';
import { formatMoney } from '#shared/values/money.ts';
import { useRegion } from '../../app/session.ts';

export function TotalsList({ totals }: { totals: Totals }): ReactElement {
  const { taxName } = useRegion();
  const deliveryName =
    totals.deliveryTax > 0 ? `Delivery, with ${formatMoney(totals.deliveryTax)} ${taxName}` : 'Delivery';
  const rows = {
    Goods: totals.goods,
    [`${taxName} on goods`]: totals.goodsTax,
    [deliveryName]: totals.delivery,
  };
  return (
    <dl className="totals">
      {Object.entries(rows).map(([name, cents]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{formatMoney(cents)}</dd>
        </div>
      ))}
      <div className="grand-total">
        <dt>Total</dt>
        <dd>{formatMoney(totals.total)}</dd>
      </div>
    </dl>
  );
}

export function describeDelivery(fee: number): string {
  return fee === 0 ? 'Free delivery' : `Delivery ${formatMoney(fee)}`;
}
