import type { Content, TableCell } from 'pdfmake/interfaces';
import { formatDate, formatShortDate } from '#shared/values/dates.ts';
import { formatMoney } from '#shared/values/money.ts';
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
import { type PrintedStatement, type Statement, titleOfStatement } from './statement.ts';

const PARTY_WIDTH = 245;

const AGREEMENT =
  'The recipient issues this tax invoice, by agreement with the supplier, who will not issue one for these services. Both are registered for GST, and each will tell the other if that ends. The GST shown is payable by the supplier. A supplier who does not agree must say so within 21 days.';

function party(
  role: string,
  { name, taxNumber, address }: Statement['doctor'],
  taxNumberName: string,
): Content {
  return {
    stack: [
      heading(role),
      line(name, { bold: true, marginTop: 3 }),
      line(taxNumber && `${taxNumberName} ${taxNumber}`),
      muted(address),
    ],
  };
}

function fees({ lines, region, isTaxRegistered }: Statement): Content {
  const rows = lines.map(
    ({ earnedOn, clinicName, description, documentNumber, amount, tax }): TableCell[] => [
      line(formatShortDate(earnedOn)),
      line(clinicName),
      line(isTaxRegistered && tax === 0 ? `${description} (${REGIONS[region].taxFreeName})` : description),
      line(documentNumber),
      figure(formatMoney(amount)),
    ],
  );
  const headings = [
    heading('Date'),
    heading('Clinic'),
    heading('For'),
    heading('Billed on'),
    heading('Before tax', 'right'),
  ];
  return itemsTable([62, 135, 140, 68, '*'], headings, rows);
}

function settlement(statement: PrintedStatement): Content {
  const { region, isPaid, isTaxRegistered, account, payOn, number, tax, total } = statement;
  const { taxName, currency } = REGIONS[region];
  const to = account ? ` to ${account.accountName}, account ending in ${account.ending}` : '';
  const payment = isPaid
    ? `Paid on ${formatDate(payOn)}${to}, with the reference ${number}.`
    : 'Not paid yet. This is not a tax invoice.';
  const terms = [
    heading('Payment'),
    line(payment, { marginTop: 3 }),
    muted(isPaid && isTaxRegistered ? AGREEMENT : '', { marginTop: 6, fontSize: 8 }),
  ];
  return termsAndTotal(
    { width: PARTY_WIDTH, stack: terms },
    isTaxRegistered
      ? [
          ['Fees', statement.fees],
          [taxName, tax],
        ]
      : [],
    [`Total ${currency}`, total],
  );
}

export function renderStatementPdf(statement: PrintedStatement): Promise<Uint8Array> {
  const { region, number, period, payer, doctor, isPaid, payOn } = statement;
  const { paperSize, taxNumberName } = REGIONS[region];
  const title = titleOfStatement(statement);
  const facts = [`Fees to the end of ${period}`, ...(isPaid ? [number, formatDate(payOn)] : [])];
  return renderPdf(`${title}, ${period}`, {
    pageSize: paperSize,
    defaultStyle: { lineHeight: 1.12 },
    footer: footer(`${payer.name} · ${title}, ${period}`),
    content: [
      line(title, { bold: true, fontSize: 22, color: INK.brand }),
      line(facts.join(' · '), { fontSize: 11 }),
      {
        layout: 'noBorders',
        margin: [0, 24, 0, 22],
        table: {
          widths: [PARTY_WIDTH, PARTY_WIDTH],
          body: [[party('Supplier', doctor, taxNumberName), party('Recipient', payer, taxNumberName)]],
        },
      },
      fees(statement),
      settlement(statement),
    ],
  });
}
