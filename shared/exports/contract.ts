/** Files that take a while to make. The server makes each in the background, and keeps it for a day. */
import { z } from 'zod';
import { command, download, query } from '../api/call.ts';
import { AtClinic, ById, Id, Month, PlainDate, Saved, Year } from '../api/fields.ts';
import { RegisterExport } from '../drugbook/contract.ts';

const BASE = '/api/v1/export-jobs';

export const ExportStatus = z.enum(['waiting', 'running', 'ready', 'failed', 'cancelled']);
export type ExportStatus = z.infer<typeof ExportStatus>;

export const startRegisterExport = command({
  summary: "Begin making a clinic's register, as PDF or CSV",
  path: `${BASE}/register`,
  input: RegisterExport.extend({ format: z.enum(['pdf', 'csv']) }),
  result: Saved,
});

export const startRegistersExport = command({
  summary: "Begin making one zip of several clinics' registers for a month",
  path: `${BASE}/registers`,
  input: z.object({ clinicIds: z.array(Id).min(1, 'Choose a clinic.').max(2000), year: Year, month: Month }),
  result: Saved,
});

export const startInspectionPack = command({
  summary: "Begin making a zip of a clinic's register, stocktakes, compliance history and staff credentials",
  path: `${BASE}/inspection-pack`,
  input: AtClinic.extend({
    from: PlainDate.optional().describe('One year before `to` when left out.'),
    to: PlainDate.optional().describe('Today when left out.'),
  }),
  result: Saved,
});

export const startInvoicesExport = command({
  summary: 'Begin making one zip of the PDFs of these invoices',
  path: `${BASE}/invoices`,
  input: z.object({ invoiceIds: z.array(Id).min(1, 'Choose an invoice.').max(2000) }),
  result: Saved,
});

export const startMonthOfInvoices = command({
  summary: "Begin making one zip of the PDFs of a month's invoices and adjustment notes",
  path: `${BASE}/invoices/month`,
  input: z.object({ year: Year, month: Month, clinicId: Id.optional() }),
  result: Saved,
});

export const ORGANIZATION_EXPORT_NEEDS = ['Business', 'Staff', 'Drug', 'Patients'] as const;

export const startOrganizationExport = command({
  summary: "Begin making one zip of all an organisation's records, as CSV, and its files",
  path: `${BASE}/organization`,
  input: ById,
  result: Saved,
});

export const getExport = query({
  summary: 'How far an export of mine has come',
  path: `${BASE}/:id`,
  input: ById,
  result: Saved.extend({ status: ExportStatus, percentage: z.int(), problem: z.string() }),
});

export const cancelExport = command({
  summary: 'Stop an export of mine',
  path: `${BASE}/:id/cancel`,
  input: ById,
  result: Saved,
});

export const saveExport = download({
  summary: 'Fetch an export of mine that is ready',
  path: `${BASE}/:id/file`,
  input: ById,
  contentType: 'application/octet-stream',
});
