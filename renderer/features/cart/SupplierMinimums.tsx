import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { checkSupplierMinimums, listSupplierMinimums } from '#shared/cart/contract.ts';
import { formatMoney } from '#shared/values/money.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic } from '../../app/workspace.ts';

/** Beside a product that is in the cart, so that the buyer hears of a shortfall before the checkout. */
export function Shortfall({ supplierName }: { supplierName: string }): ReactElement | null {
  const { suppliers = [] } = useCall(checkSupplierMinimums, { clinicId: useClinic().id }).data ?? {};
  const shortfall = suppliers.find(({ name }) => name === supplierName)?.shortfall;
  if (!shortfall) return null;
  return (
    <Callout intent="warning" compact aria-live="polite">
      The cart needs {formatMoney(shortfall)} more from {supplierName} to reach its minimum order.
    </Callout>
  );
}

/** For a buyer who has yet to begin. */
export function SupplierMinimums(): ReactElement | null {
  const { suppliers = [] } = useCall(listSupplierMinimums, { clinicId: useClinic().id }).data ?? {};
  if (suppliers.length === 0) return null;
  return (
    <p className="panel-footer muted">
      Minimum orders, before tax:{' '}
      {suppliers.map(({ name, minimumOrder }) => `${name} ${formatMoney(minimumOrder)}`).join(', ')}.
    </p>
  );
}
