import type { Content, TableCell } from 'pdfmake/interfaces';
import { formatDate, formatShortDate } from '#shared/values/dates.ts';
import { formatMoney, formatRate } from '#shared/values/money.ts';
import { REGIONS } from '#shared/values/regions.ts';
import {
  figure,
  footer,
  heading,
  INK,
  itemsTable,
  line,
  muted,
  renderPdf,
  termsAndTotal,
} from '../../documents/pdf.ts';
import { type InvoiceLine, type InvoiceSnapshot, titleOf } from './snapshot.ts';

/** Fixed, because one long word would stretch a flexible column off the sheet. */
const TEXT_WIDTH = 270;

function letterhead(invoice: InvoiceSnapshot): Content {
  const { region, seller, number } = invoice;
  const { taxNumberName } = REGIONS[region];
  return {
    columns: [
      {
        width: TEXT_WIDTH,
        stack: [
          line(seller.name, { bold: true, fontSize: 14, marginBottom: 3 }),
          line(seller.taxNumber && `${taxNumberName} ${seller.taxNumber}`),
          muted(seller.address),
          muted(seller.email),
        ],
      },
      '',
      {
        width: 220,
        stack: [
          figure(titleOf(invoice), { bold: true, fontSize: 24, color: INK.brand }),
          figure(number, { fontSize: 11 }),
        ],
      },
    ],
  };
}

function parties({
  buyer,
  issuedOn,
  dueOn,
  orderNumber,
  period,
  orderedBy,
  voucherCode,
  adjusts,
}: InvoiceSnapshot): Content {
  const dates = adjusts
    ? { Date: formatDate(issuedOn), Adjusts: `${adjusts.number}, ${formatShortDate(adjusts.issuedOn)}` }
    : { 'Invoice date': formatDate(issuedOn), 'Due date': formatDate(dueOn) };
  const facts = {
    ...dates,
    ...(period ? { 'Fees for': period } : { Order: orderNumber, 'Ordered by': orderedBy }),
    ...(voucherCode && { Voucher: voucherCode }),
  };
  return {
    margin: [0, 30, 0, 26],
    columns: [
      {
        width: TEXT_WIDTH,
        stack: [
          heading('Bill to'),
          line(buyer.name, { bold: true, marginTop: 3 }),
          line(buyer.clinicName),
          muted(buyer.address),
        ],
      },
      '',
      {
        width: 220,
        layout: 'noBorders',
        table: {
          widths: [70, 142],
          body: Object.entries(facts).map(([name, value]) => [muted(name), figure(value)]),
        },
      },
    ],
  };
}

function notesOn({ contents, supplierName, discount }: InvoiceLine): string[] {
  const source = discount > 0 ? `${supplierName}, less ${formatMoney(discount)} discount` : supplierName;
  return [contents, source].filter(Boolean);
}

function items({ region, lines, deliveries, taxRate }: InvoiceSnapshot): Content {
  const { taxName, taxFreeName } = REGIONS[region];
  const goods = lines.map((item): TableCell[] => [
    [line(item.name), ...notesOn(item).map((note) => muted(note, { fontSize: 8 }))],
    figure(String(item.quantity)),
    figure(formatMoney(item.unitPrice)),
    figure(formatMoney(item.net)),
    figure(item.isTaxable ? formatMoney(item.tax) : taxFreeName),
    figure(formatMoney(item.net + item.tax)),
  ]);
  const fees = deliveries
    .filter(({ fee }) => fee > 0)
    .map(({ supplierName, fee, includedTax }): TableCell[] => [
      [line('Delivery'), muted(supplierName, { fontSize: 8 })],
      '',
      '',
      figure(formatMoney(fee - includedTax)),
      figure(formatMoney(includedTax)),
      figure(formatMoney(fee)),
    ]);
  const figureHeadings = ['Qty', 'Unit price', 'Before tax', `${taxName} ${formatRate(taxRate)}`, 'Amount'];
  const headings = [heading('Description'), ...figureHeadings.map((name) => heading(name, 'right'))];
  return itemsTable([165, 28, '*', '*', '*', '*'], headings, [...goods, ...fees]);
}

function settlement({ region, seller, number, dueOn, tax, total, adjusts }: InvoiceSnapshot): Content {
  const { taxName, currency } = REGIONS[region];
  const payment =
    total === 0
      ? ['There is nothing to pay.', '']
      : [`On account, due ${formatDate(dueOn)}. Please quote ${number}.`, seller.paymentInstructions];
  const [summary = '', detail = ''] = adjusts
    ? [`This amount comes off ${adjusts.number}.`, `Reason: ${adjusts.reason}`]
    : payment;
  const terms = [
    heading(adjusts ? 'Credit' : 'Payment'),
    line(summary, { marginTop: 3 }),
    muted(detail, { marginTop: 3 }),
  ];
  return termsAndTotal(
    { width: TEXT_WIDTH, stack: terms },
    [
      ['Total before tax', total - tax],
      [taxName, tax],
    ],
    [`${adjusts ? 'Credited' : 'Total'} ${currency}`, total],
  );
}

export function renderInvoicePdf(invoice: InvoiceSnapshot): Promise<Uint8Array> {
  const { paperSize } = REGIONS[invoice.region];
  const title = `${titleOf(invoice)} ${invoice.number}`;
  return renderPdf(title, {
    pageSize: paperSize,
    defaultStyle: { lineHeight: 1.12 },
    footer: footer(`${invoice.seller.name} · ${title}`),
    content: [letterhead(invoice), parties(invoice), items(invoice), settlement(invoice)],
  });
}
