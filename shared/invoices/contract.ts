import { z } from 'zod';
import { download } from '../api/call.ts';
import { Id } from '../api/fields.ts';

export const invoicePdf = download({
  summary: "An order's tax invoice, as it was issued",
  path: '/api/v1/clinics/regenerate-invoice-pdf',
  input: z.object({ orderId: Id }),
  contentType: 'application/pdf',
});
