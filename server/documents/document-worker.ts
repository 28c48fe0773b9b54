/** Every document that the server can make, each from plain data, and the readers of the files that people bring. */
import type { BackupOrder, BackupOutcome } from '../features/backups/order.ts';
import { verifyEntries } from '../features/books/verification.ts';
import { renderRegisterCsv } from '../features/drugbook/register-csv.ts';
import { renderRegisterPdf } from '../features/drugbook/register-pdf.ts';
import { fed } from './feeding.ts';

export { renderAftercarePdf } from '../features/aftercare/aftercare-pdf.ts';
export { renderSignedFormPdf } from '../features/consent/signed-form-pdf.ts';
export { renderInspectionPdf } from '../features/exports/inspection-pdf.ts';
export { findPhotoFault } from '../features/files/photos.ts';
export { readTable } from '../features/imports/table.ts';
export { renderInvoicePdf } from '../features/invoices/invoice-pdf.ts';
export { redrawPhoto } from '../features/patient-files/redrawing.ts';
export { renderRecordPdf } from '../features/patients/record-pdf.ts';
export { renderStatementPdf } from '../features/payouts/statement-pdf.ts';
export { renderScriptPdf } from '../features/scripts/script-pdf.ts';
export { renderCashUpPdf, renderReceiptPdf } from '../features/till/till-pdfs.ts';
export { renderCells } from './csv.ts';
export { renderWorkbook } from './workbook.ts';

export interface FedTasks {
  registerPdf: typeof renderRegisterPdf;
  registerCsv: typeof renderRegisterCsv;
  verdict: typeof verifyEntries;
}

export const registerPdf = fed(renderRegisterPdf);
export const registerCsv = fed(renderRegisterCsv);
export const verdict = fed(verifyEntries);

/** Loaded on demand, so that the first PDF does not wait for it. */
export async function makeBackup(order: BackupOrder): Promise<BackupOutcome> {
  return (await import('../features/backups/making.ts')).makeBackup(order);
}
