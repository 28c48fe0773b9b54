/** Every document that the server can make. Each takes plain data and answers the file's bytes. */
export { renderRegisterCsv } from '../features/drugbook/register-csv.ts';
export { renderRegisterPdf } from '../features/drugbook/register-pdf.ts';
export { renderInvoicePdf } from '../features/invoices/invoice-pdf.ts';
export { renderCells } from './csv.ts';
