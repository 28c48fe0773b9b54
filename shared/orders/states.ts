import { z } from 'zod';

/** The state of one supplier's part of an order, and of the order as a whole. */
export const OrderStatus = z.enum([
  'placed',
  'processing',
  'shipped',
  'partlyDelivered',
  'delivered',
  'cancelled',
]);
export type OrderStatus = z.infer<typeof OrderStatus>;

export const OrderAction = z.enum(['receive']);
export type OrderAction = z.infer<typeof OrderAction>;

export const ORDER_STATES: Record<OrderStatus, { label: string; actions: OrderAction[] }> = {
  placed: { label: 'Placed', actions: ['receive'] },
  processing: { label: 'Processing', actions: ['receive'] },
  shipped: { label: 'Shipped', actions: ['receive'] },
  partlyDelivered: { label: 'Partly delivered', actions: ['receive'] },
  delivered: { label: 'Delivered', actions: [] },
  cancelled: { label: 'Cancelled', actions: [] },
};

/** A part's state once its received quantities have changed, up or, by a reversal, down. */
export function statusAfterReceipt(lines: { quantity: number; receivedQuantity: number }[]): OrderStatus {
  if (lines.every((line) => line.receivedQuantity === line.quantity)) return 'delivered';
  return lines.some((line) => line.receivedQuantity > 0) ? 'partlyDelivered' : 'placed';
}

/** An order is as far along as its slowest part, but shows as soon as any of it has arrived. */
export function overallStatus(parts: OrderStatus[]): OrderStatus {
  const live = parts.filter((status) => status !== 'cancelled');
  if (live.length === 0) return 'cancelled';
  if (live.every((status) => status === 'delivered')) return 'delivered';
  if (live.some((status) => status === 'delivered' || status === 'partlyDelivered')) return 'partlyDelivered';
  if (live.includes('placed')) return 'placed';
  return live.includes('processing') ? 'processing' : 'shipped';
}
