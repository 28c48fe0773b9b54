import { z } from 'zod';
import { command, download, query } from '../api/call.ts';
import {
  AtClinic,
  Cents,
  Email,
  Id,
  Named,
  optionalText,
  paragraph,
  PlainDate,
  Saved,
  text,
  Version,
} from '../api/fields.ts';
import { csvOf, listInput, pageOf } from '../api/lists.ts';
import { CashUp, Takings } from './cash-ups.ts';
import { ItemDetails, ItemKind, NewItem, StockReason, TillItem, Unpriced, WholeItems } from './items.ts';
import { Receipt, ReceiptKind, ReceiptSummary } from './receipts.ts';
import { MOST_LINES, SaleDetails } from './sale.ts';
import { Till, TillSettings } from './settings.ts';
import { TenderMethod } from './tenders.ts';

const OneAtClinic = AtClinic.extend({ id: Id });

export const listTillClinics = query({
  summary: 'The open clinics within reach whose point of sale is switched on',
  path: '/api/v1/admins/checkPOSEnabledClinics',
  aliases: ['/api/v1/clinics/get-pos-enabled-clinics/:orgId'],
  input: z.object({ orgId: Id.optional() }),
  result: z.object({ clinics: z.array(Named) }),
});

export const getTill = query({
  summary: "Whether a clinic's point of sale is on, who sells through it, and its tax",
  path: '/api/v1/pos/settings',
  input: AtClinic,
  result: Till,
});

export const saveTill = command({
  summary: "Switch a clinic's point of sale on or off, and set what its receipts say",
  path: '/api/v1/pos/settings',
  input: AtClinic.extend({ ...TillSettings.shape, version: z.int().min(0) }),
  result: Till,
});

export const listTillItems = query({
  summary: "List a clinic's price list",
  path: '/api/v1/pos/items',
  input: listInput(['name', 'price', 'stock']).extend({ clinicId: Id, kind: ItemKind.optional() }),
  result: pageOf(TillItem),
});

export const tillItemsCsv = csvOf(listTillItems);

export const getPriceList = query({
  summary: 'The whole price list at once, for the till to search and scan',
  path: '/api/v1/pos/price-list',
  input: AtClinic,
  result: z.object({ items: z.array(TillItem) }),
});

export const listUnpriced = query({
  summary: 'Treatment types, charted products and goods bought in the shop that have no price here yet',
  path: '/api/v1/pos/items/unpriced',
  input: AtClinic,
  result: z.object({
    unpriced: z.array(Unpriced),
    elsewhere: z
      .array(z.object({ sourceId: z.uuid(), price: z.int(), isTaxFree: z.boolean() }))
      .describe("What the organisation's other clinics charge for them, the newest first."),
  }),
});

export const addTillItem = command({
  summary: 'Add to the price list',
  path: '/api/v1/pos/items',
  idempotent: true,
  input: AtClinic.extend(NewItem.shape),
  result: Saved,
});

export const addTillItems = command({
  summary: 'Add several to the price list: all of them, or none',
  path: '/api/v1/pos/items/several',
  idempotent: true,
  input: AtClinic.extend({ items: z.array(NewItem).min(1, 'Enter at least one price.').max(500) }),
  result: z.object({ count: z.int() }),
});

export const updateTillItem = command({
  summary: 'Change an item. Receipts keep the name and price that it was sold at',
  path: '/api/v1/pos/items/:id/edit',
  input: OneAtClinic.extend({ ...ItemDetails.shape, version: Version }),
  result: Saved,
});

export const removeTillItem = command({
  summary: 'Take an item off the price list. Any stock of it is written off',
  path: '/api/v1/pos/items/:id/remove',
  input: OneAtClinic,
  result: Saved,
});

export const changeTillStock = command({
  summary: 'Receive, count or write off retail stock',
  path: '/api/v1/pos/items/:id/stock',
  idempotent: true,
  input: OneAtClinic.extend({
    reason: StockReason.extract(['received', 'counted', 'writtenOff']),
    quantity: WholeItems.describe('Thousandths. For a count, what is on the shelf.'),
    note: optionalText(200).default(''),
  }),
  result: TillItem,
});

export const listStockChanges = query({
  summary: "Every change to a retail item's stock",
  path: '/api/v1/pos/items/:id/stock',
  input: listInput(['createdAt'], 'desc').extend(OneAtClinic.shape),
  result: pageOf(
    z.object({
      id: z.uuid(),
      reason: StockReason,
      quantity: z.int(),
      balance: z.int(),
      note: z.string(),
      byName: z.string(),
      createdAt: z.iso.datetime(),
    }),
  ),
});

export const ReadySale = z.object({
  visitId: z.uuid(),
  patientId: z.uuid(),
  patientName: z.string(),
  practitionerName: z.string(),
  treatedAt: z.iso.datetime(),
  lines: z.array(z.object({ itemId: z.uuid(), quantity: z.int() })),
  unpriced: z.array(z.string()).describe('What was charted and has no price.'),
});
export type ReadySale = z.infer<typeof ReadySale>;

export const listReadySales = query({
  summary: 'Completed treatments that are still to be paid for, priced from their charts',
  path: '/api/v1/pos/ready',
  input: AtClinic.extend({
    visitId: Id.optional().describe('One more, even if it is from before the till or was let go.'),
  }),
  result: z.object({ sales: z.array(ReadySale) }),
});

export const getVisitPayment = query({
  summary: 'Whether a visit has been paid for at the till, or can be',
  path: '/api/v1/pos/ready/:visitId',
  input: AtClinic.extend({ visitId: Id }),
  result: z.object({
    isTillOn: z.boolean(),
    receipt: z.object({ id: z.uuid(), number: z.string() }).nullable(),
    isAmendedSince: z.boolean().describe('Whether its chart has changed since that receipt.'),
  }),
});

export const waiveVisit = command({
  summary: 'Take a treatment off the waiting list without charging for it',
  path: '/api/v1/pos/ready/:visitId/waive',
  input: AtClinic.extend({ visitId: Id, reason: text(200) }),
  result: Saved,
});

const ExpectedTotal = Cents.describe('The total that the cashier saw, before any cash rounding.');

export const sell = command({
  summary: 'Take payment, issue the receipt and take retail goods out of stock',
  path: '/api/v1/pos/sales',
  idempotent: true,
  input: AtClinic.extend({
    ...SaleDetails.shape,
    lines: SaleDetails.shape.lines.min(1, 'Add something to sell.'),
    expectedTotal: ExpectedTotal,
  }),
  result: Receipt,
});

export const listReceipts = query({
  summary: "List a clinic's sales and refunds",
  path: '/api/v1/pos/sales',
  input: listInput(['issuedAt', 'total'], 'desc').extend({
    clinicId: Id,
    patientId: Id.optional(),
    kind: ReceiptKind.optional(),
    from: PlainDate.optional(),
    to: PlainDate.optional(),
  }),
  result: pageOf(ReceiptSummary),
});

export const receiptsCsv = csvOf(listReceipts);

export const getReceipt = query({
  summary: 'A sale or a refund',
  path: '/api/v1/pos/sales/:id',
  input: OneAtClinic,
  result: Receipt,
});

export const receiptPdf = download({
  summary: 'A sale or a refund, as a PDF',
  path: '/api/v1/pos/sales/:id/pdf',
  input: OneAtClinic,
  contentType: 'application/pdf',
});

export const mailReceipt = command({
  summary: 'Email a sale or a refund, as a PDF',
  path: '/api/v1/pos/sales/:id/mail',
  input: OneAtClinic.extend({ email: Email }),
  result: z.object({ isMailSetUp: z.boolean() }),
});

export const RefundDetails = z.object({
  lines: z
    .array(z.object({ position: z.int().min(0), amount: Cents, restock: WholeItems.default(0) }))
    .min(1)
    .max(MOST_LINES),
  method: TenderMethod.nullable().default(null).describe('Null follows how the sale was paid.'),
  reason: text(200),
  expectedTotal: ExpectedTotal,
});
export type RefundDetails = z.infer<typeof RefundDetails>;

export const refundSale = command({
  summary: 'Pay back some or all of a sale, and put returned goods back in stock',
  path: '/api/v1/pos/sales/:id/refund',
  idempotent: true,
  input: OneAtClinic.extend(RefundDetails.shape),
  result: Receipt,
});

export const Drawer = z.object({
  number: z.int().describe('That the next cash-up will have.'),
  since: z.iso.datetime().nullable(),
  openingFloat: z.int().describe('What the last cash-up left in the drawer.'),
  takings: Takings,
});
export type Drawer = z.infer<typeof Drawer>;

export const getDrawer = query({
  summary: 'What has been taken since the last cash-up',
  path: '/api/v1/pos/drawer',
  input: AtClinic,
  result: Drawer,
});

/** On a day of refunds, a terminal's total is below nothing. */
const Settled = z
  .int('Enter an amount such as 12.50.')
  .min(-10_000_000_000, 'Check this amount.')
  .max(10_000_000_000, 'Check this amount.');

export const CashUpDetails = z.object({
  number: z.int(),
  receiptCount: z.int().describe('The sales and refunds that the cashier saw. One more is a conflict.'),
  openingFloat: Cents,
  counted: z.object({ cash: Cents, card: Settled, transfer: Settled }),
  keptFloat: Cents,
  note: paragraph(500).default('').describe('Needed when the count or the opening float differs.'),
});
export type CashUpDetails = z.infer<typeof CashUpDetails>;

export const cashUp = command({
  summary: 'Close the day: record what was counted against what was taken',
  path: '/api/v1/pos/cash-ups',
  idempotent: true,
  input: AtClinic.extend(CashUpDetails.shape),
  result: CashUp,
});

export const listCashUps = query({
  summary: "List a clinic's cash-ups",
  path: '/api/v1/pos/cash-ups',
  input: listInput(['closedAt'], 'desc').extend(AtClinic.shape),
  result: pageOf(CashUp),
});

export const cashUpsCsv = csvOf(listCashUps);

export const cashUpPdf = download({
  summary: 'A cash-up, as a PDF',
  path: '/api/v1/pos/cash-ups/:id/pdf',
  input: OneAtClinic,
  contentType: 'application/pdf',
});
