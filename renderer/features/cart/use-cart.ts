import type { UseQueryResult } from '@tanstack/react-query';
import { type Cart, type CartLine, getCart } from '#shared/cart/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic } from '../../app/workspace.ts';

export function useCart(): UseQueryResult<Cart> {
  return useCall(getCart, { clinicId: useClinic().id });
}

/** The active lines of the selected clinic's cart. None until it has loaded. */
export function useCartLines(): CartLine[] {
  return useCart().data?.suppliers.flatMap((supplier) => supplier.lines) ?? [];
}
