import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { AtClinic, ById, Id, optionalText, paragraph, PlainDate } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';
import { Totals } from '../cart/contract.ts';
import { ORDERING } from '../constants.ts';
import { Unit } from '../values/quantity.ts';
import { OrderAction, OrderStatus } from './states.ts';

export const OrderSummary = z.object({
  id: z.uuid(),
  number: z.string(),
  clinicId: z.uuid(),
  clinicName: z.string(),
  placedOn: z.iso.date(),
  placedByName: z.string(),
  status: OrderStatus,
  total: z.int(),
});
export type OrderSummary = z.infer<typeof OrderSummary>;

export const OrderLine = z.object({
  id: z.uuid(),
  name: z.string(),
  quantity: z.int(),
  receivedQuantity: z.int(),
  unitPrice: z.int(),
  net: z.int(),
  tax: z.int(),
  drugBook: z.object({ productId: z.uuid(), unit: Unit, packQuantity: z.int() }).nullable(),
  canReceive: z.boolean().describe('Whether the caller may receive more of this line.'),
});
export type OrderLine = z.infer<typeof OrderLine>;

export const Order = OrderSummary.extend({
  note: z.string(),
  deliveryAddress: z.string(),
  totals: Totals,
  invoice: z.object({ number: z.string(), dueOn: z.iso.date() }),
  parts: z.array(
    z.object({
      id: z.uuid(),
      supplierName: z.string(),
      status: OrderStatus,
      deliveryFee: z.int(),
      lines: z.array(OrderLine),
    }),
  ),
  actions: z.array(OrderAction).describe('What the caller may do next.'),
});
export type Order = z.infer<typeof Order>;

export const checkOut = command({
  summary: "Order the cart's active lines on account",
  path: '/api/v1/clinics/checkoutPayment',
  idempotent: true,
  input: AtClinic.extend({
    expectedTotal: z
      .int()
      .min(0)
      .describe('The total that the buyer saw. If it no longer holds, nothing is ordered.'),
    note: paragraph(500).default(''),
  }),
  result: Order,
});

export const listOrders = query({
  summary: 'List the orders of the clinics within reach',
  path: '/api/v1/clinics/orders',
  aliases: ['/api/v1/store/orders/paginate-list'],
  input: listInput(['placedAt', 'total'], 'desc').extend({
    clinicId: Id.optional(),
    status: OrderStatus.optional(),
  }),
  result: pageOf(OrderSummary),
});

export const getOrder = query({
  summary: 'Read an order',
  path: '/api/v1/clinics/orders/:id',
  aliases: ['/api/v1/store/orders/details/:id'],
  input: ById,
  result: Order,
});

export const Receipt = z.object({
  lineId: Id,
  packs: z.int().min(0).max(ORDERING.maxQuantity).describe('0 passes over the line.'),
  batchNumber: optionalText(40).toUpperCase().default('').describe('Needed for what goes in the drug book.'),
  expiresOn: PlainDate.nullable().default(null),
});
export type Receipt = z.infer<typeof Receipt>;

export const receiveOrder = command({
  summary: 'Receive a delivery, whole or in part, posting its batches to the drug book',
  path: '/api/v1/clinics/orders/:id/receive',
  idempotent: true,
  input: ById.extend({
    lines: z.array(Receipt).min(1).max(500).describe('A line repeats once for each batch.'),
  }),
  result: Order,
});
