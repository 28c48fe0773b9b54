import { invoicePdf } from '#shared/invoices/contract.ts';
import { REGIONS } from '#shared/values/regions.ts';
import { holding } from '../../http/access.ts';
import { handleDownload, type Handler } from '../../http/handler.ts';
import { readInvoice } from './invoices.ts';

export const invoiceHandlers: Handler[] = [
  handleDownload(invoicePdf, {
    access: holding('Shop'),
    async run({ db, input, services }) {
      const invoice = await readInvoice(db, input.orderId);
      return {
        name: `${REGIONS[invoice.region].invoiceTitle} ${invoice.number}.pdf`,
        bytes: await services.documents.render('renderInvoicePdf', invoice),
      };
    },
  }),
];
