import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { AtClinic, ById, Id, Month, optionalText, paragraph, PlainDate, Year } from '../api/fields.ts';
import { csvOf, listInput, pageOf } from '../api/lists.ts';
import { PaymentResult } from '../cards/methods.ts';
import { Filled, Totals } from '../cart/contract.ts';
import { ORDERING } from '../constants.ts';
import { Barcode, BatchNumber } from '../drugbook/batch-label.ts';
import { CountedSince } from '../drugbook/contract.ts';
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
  total: z.int().describe('As invoiced.'),
  credited: z.int().describe('Taken back by adjustment notes.'),
});
export type OrderSummary = z.infer<typeof OrderSummary>;

export const OrderLine = z.object({
  id: z.uuid(),
  storeProductId: z.uuid(),
  name: z.string(),
  code: z.string(),
  bundleId: z.uuid().nullable(),
  bundleName: z.string().describe('The bundle that it came in, whose price it shares.'),
  quantity: z.int(),
  receivedQuantity: z.int(),
  cancelledQuantity: z.int(),
  awaited: z.int().describe('Neither received nor cancelled.'),
  unitPrice: z.int(),
  net: z.int(),
  tax: z.int(),
  drugBook: z.object({ productId: z.uuid(), unit: Unit, packQuantity: z.int() }).nullable(),
  retailItemId: z.uuid().nullable().describe("The item that the clinic's till sells it as."),
  canReceive: z.boolean().describe('Whether the caller may receive more of this line.'),
});
export type OrderLine = z.infer<typeof OrderLine>;

export const OrderPart = z.object({
  id: z.uuid(),
  supplierId: z.uuid(),
  supplierName: z.string(),
  status: OrderStatus,
  deliveryFee: z.int(),
  carrier: z.string(),
  trackingNumber: z.string(),
  trackingUrl: z.string(),
  lines: z.array(OrderLine),
  actions: z.array(OrderAction),
});
export type OrderPart = z.infer<typeof OrderPart>;

export const Order = OrderSummary.extend({
  note: z.string(),
  deliveryAddress: z.string(),
  approvedByName: z.string(),
  voucherCode: z.string(),
  totals: Totals,
  invoice: z.object({ id: z.uuid(), number: z.string(), dueOn: z.iso.date() }),
  adjustments: z.array(z.object({ id: z.uuid(), number: z.string(), total: z.int() })),
  parts: z.array(OrderPart),
  timeline: z.array(
    z.object({ id: z.uuid(), at: z.iso.datetime(), summary: z.string(), byName: z.string() }),
  ),
  timeZone: z.string(),
  feedback: z.object({ rating: z.int(), comment: z.string() }).nullable(),
  actions: z.array(OrderAction).describe('What the caller may do next, to any part.'),
});
export type Order = z.infer<typeof Order>;

export const ExpectedTotal = z
  .int()
  .min(0)
  .describe('The total that the buyer saw. If it no longer holds, nothing is ordered.');

export const Checkout = AtClinic.extend({ expectedTotal: ExpectedTotal, note: paragraph(500).default('') });

export const checkOut = command({
  summary: "Order the cart's active lines, on account or paying with a saved method",
  path: '/api/v1/clinics/checkoutPayment',
  idempotent: true,
  input: Checkout.extend({
    paymentMethodId: Id.nullable()
      .default(null)
      .describe('Left out, on account. If the payment fails, the order stands on account.'),
  }),
  result: Order.extend(PaymentResult.shape),
});

export const listOrders = query({
  summary: 'List the orders of the clinics within reach',
  path: '/api/v1/clinics/orders',
  aliases: [
    '/api/v1/store/orders/paginate-list',
    '/api/v1/store/products/ordersByCategory',
    '/api/v1/organization/:organizationId/orders',
  ],
  input: listInput(['placedAt', 'total'], 'desc').extend({
    clinicId: Id.optional(),
    organizationId: Id.optional(),
    categoryId: Id.optional().describe('Those with a product in it.'),
    status: OrderStatus.optional(),
    year: Year.optional(),
    month: Month.optional().describe('Of `year`, or else of this year.'),
  }),
  synonyms: { clinic: 'clinicId' },
  result: pageOf(OrderSummary),
});

export const ordersCsv = csvOf(listOrders);

export const getOrder = query({
  summary: 'Read an order',
  path: '/api/v1/clinics/orders/:id',
  aliases: ['/api/v1/store/orders/details/:id'],
  input: ById,
  result: Order,
});

export const setOrderStatus = command({
  summary: 'Move an order, or one part of it, on. Cancelling restocks it and issues an adjustment note',
  path: '/api/v1/clinics/orders/updateStatus/:id',
  idempotent: true,
  input: ById.extend({
    status: z.enum(['processing', 'shipped', 'cancelled']),
    partId: Id.optional().describe(
      'Left out, every part that is not cancelled. Cancelling a partly delivered one cancels what has not come.',
    ),
    reason: optionalText(300).default('').describe('Needed to cancel.'),
  }),
  result: Order,
});

export const orderAgain = command({
  summary: "Put an order's products in its clinic's cart, at today's prices",
  path: '/api/v1/inventory/order-again',
  input: z.object({ orderId: Id }),
  result: Filled,
});

export const Receipt = z.object({
  lineId: Id,
  packs: z.int().min(0).max(ORDERING.maxQuantity).describe('0 passes over the line.'),
  batchNumber: BatchNumber.default('').describe('Needed for what goes in the drug book.'),
  expiresOn: PlainDate.nullable().default(null),
  barcode: Barcode,
  isForSale: z.boolean().default(false).describe('Adds each pack to the stock of its retail item.'),
});
export type Receipt = z.infer<typeof Receipt>;

export const receiveOrder = command({
  summary: 'Receive a delivery, whole or in part, posting its batches to the drug book',
  path: '/api/v1/clinics/orders/:id/receive',
  idempotent: true,
  input: ById.extend({
    lines: z.array(Receipt).min(1).max(500).describe('A line repeats once for each batch.'),
    ...CountedSince.shape,
  }),
  result: Order,
});
