import { z } from 'zod';
import { command, download, query } from '../api/call.ts';
import { ById, Cents, Id, Month, PlainDate, text, Year } from '../api/fields.ts';
import { csvOf, listInput, pageOf } from '../api/lists.ts';
import { PaymentMethod, PaymentStatus, RefundStatus } from '../payments/states.ts';
import { AgeBand } from './ageing.ts';
import { InvoiceAction, InvoiceKind, InvoiceStatus } from './states.ts';

const BASE = '/api/v1/invoices';

export const InvoiceSummary = z.object({
  id: z.uuid(),
  number: z.string(),
  kind: InvoiceKind,
  subject: z.string(),
  orderId: z.uuid().nullable(),
  clinicId: z.uuid(),
  clinicName: z.string(),
  issuedOn: z.iso.date(),
  dueOn: z.iso.date(),
  total: z.int().describe('As invoiced.'),
  credited: z.int().describe('Taken back by adjustment notes.'),
  paid: z.int(),
  refunded: z.int(),
  owed: z.int().describe('Negative while a refund is due.'),
  status: InvoiceStatus,
  daysOverdue: z.int().describe("By the clinic's calendar. 0 unless something is owed."),
});
export type InvoiceSummary = z.infer<typeof InvoiceSummary>;

export const InvoiceItem = z.object({
  key: z.string(),
  name: z.string(),
  detail: z.string(),
  quantity: z.int(),
  tax: z.int(),
  amount: z.int().describe('With tax.'),
  uncredited: z.int().describe('How much of `amount` can still be credited.'),
});
export type InvoiceItem = z.infer<typeof InvoiceItem>;

const Movement = z.object({
  id: z.uuid(),
  amount: z.int(),
  reference: z.string(),
  problem: z.string(),
  on: z.iso.date(),
  byName: z.string(),
});

export const Invoice = InvoiceSummary.extend({
  tax: z.int(),
  timeZone: z.string(),
  paymentInstructions: z.string(),
  billId: z.uuid().nullable().describe('The upcoming invoice that it was issued from.'),
  items: z.array(InvoiceItem),
  adjustments: z.array(
    z.object({
      id: z.uuid(),
      number: z.string(),
      issuedOn: z.iso.date(),
      reason: z.string(),
      total: z.int(),
    }),
  ),
  payments: z.array(
    Movement.extend({ method: PaymentMethod, status: PaymentStatus, isReversible: z.boolean() }),
  ),
  refunds: z.array(Movement.extend({ status: RefundStatus })),
  unreturned: z.int().describe('Overpaid, and not yet on its way back.'),
  actions: z.array(InvoiceAction),
});
export type Invoice = z.infer<typeof Invoice>;

const Scope = z.object({
  clinicId: Id.optional(),
  organizationId: Id.optional(),
  kind: InvoiceKind.optional(),
  year: Year.optional(),
  month: Month.optional().describe('Of `year`, or else of this year.'),
});
export type InvoiceScope = z.infer<typeof Scope>;

export const listInvoices = query({
  summary: 'List the invoices of the clinics within reach. The monthly ones need Business or Billing',
  path: BASE,
  aliases: ['/api/v1/admins/fetchAdminClinicInvoice', '/api/v1/organization/:organizationId/invoices'],
  input: listInput(['issuedOn', 'dueOn', 'total', 'owed'], 'desc').extend({
    ...Scope.shape,
    status: InvoiceStatus.optional(),
    filter: z.enum(['owing', 'overdue', ...AgeBand.options]).optional(),
  }),
  synonyms: { clinic: 'clinicId' },
  result: pageOf(InvoiceSummary),
});

export const invoicesCsv = csvOf(listInvoices);

export const getAgeing = query({
  summary: 'What is owed, by how long it is overdue',
  path: `${BASE}/ageing`,
  input: Scope,
  result: z.object({ bands: z.array(z.object({ band: AgeBand, count: z.int(), owed: z.int() })) }),
});

export const getInvoice = query({
  summary: 'Read an invoice, with its adjustment notes, payments and refunds',
  path: `${BASE}/:id`,
  input: ById,
  result: Invoice,
});

export const creditInvoice = command({
  summary: 'Credit lines of an invoice with an adjustment note. What was paid for them is refunded',
  path: `${BASE}/:id/credit`,
  idempotent: true,
  input: ById.extend({
    reason: text(300),
    lines: z
      .array(
        z.object({
          key: text(100),
          amount: Cents.optional().describe('With tax. Left out, all that is left.'),
        }),
      )
      .min(1)
      .max(2000),
  }),
  result: Invoice.extend({ note: z.object({ id: z.uuid(), number: z.string(), total: z.int() }) }),
});

export const invoicePdf = download({
  summary: "An order's tax invoice, or one of its adjustment notes, as it was issued",
  path: '/api/v1/clinics/regenerate-invoice-pdf',
  input: z.object({ orderId: Id, adjustmentId: Id.optional() }),
  contentType: 'application/pdf',
});

export const invoiceDocument = download({
  summary: 'Any invoice or adjustment note, as it was issued',
  path: '/api/v1/generate-invoice/:id',
  input: ById,
  contentType: 'application/pdf',
});

export const ExportDates = z.object({
  from: PlainDate.optional().describe('One `span` before `to` when left out.'),
  to: PlainDate.optional().describe('Today when left out.'),
  span: z.enum(['month', 'year']).default('month'),
});
export type ExportDates = z.infer<typeof ExportDates>;

const CLINIC_CSV = '/api/v1/admins/invoice/export-clinic-invoice-csv';

export const clinicInvoicesCsv = download({
  summary: "Every line of clinics' invoices and adjustment notes between two dates, as CSV",
  path: CLINIC_CSV,
  aliases: [{ method: 'POST', path: CLINIC_CSV }],
  input: ExportDates.extend({ clinicId: Id.optional() }),
  contentType: 'text/csv',
});
