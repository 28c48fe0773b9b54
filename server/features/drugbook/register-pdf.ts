import type { Content, TableCell } from 'pdfmake/interfaces';
import type { DrugEntry } from '#shared/drugbook/contract.ts';
import { entryTitle, isLateEntry, witnessLine } from '#shared/drugbook/wording.ts';
import { formatDate, formatInstant, formatShortDate } from '#shared/values/dates.ts';
import { formatAmount, formatQuantity } from '#shared/values/quantity.ts';
import { REGIONS } from '#shared/values/regions.ts';
import { figure, footer, heading, INK, line, muted, renderPdf, RULED_ROWS } from '../../documents/pdf.ts';
import type { RegisterDocument, RegisterPage } from './register-export.ts';

const TEXT_COLUMNS = {
  'No.': 26,
  When: 82,
  Entry: 72,
  'Patient or supplier': 104,
  Prescriber: 72,
  Batch: 72,
  'Recorded by': 76,
};
const FIGURE_COLUMNS = ['In', 'Out', 'Balance'];
/** Every width is fixed, because one long word would stretch a flexible column off the sheet. */
const FIGURE_WIDTHS = { A4: 59, LETTER: 42 };
const MASTHEAD_WIDTH = 335;
const COLUMN_COUNT = Object.keys(TEXT_COLUMNS).length + FIGURE_COLUMNS.length;
const SMALL = { fontSize: 7 };

/** A cell across several columns, with the empty cells that pdfmake wants after it. */
function across(columns: number, content: Content, style: { fillColor?: string } = {}): TableCell[] {
  return [{ stack: [content], colSpan: columns, ...style }, ...Array.from({ length: columns - 1 }, () => '')];
}

function masthead({ clinic, range }: RegisterDocument, title: string, subtitle: string): Content {
  return {
    marginBottom: 6,
    columns: [
      {
        width: MASTHEAD_WIDTH,
        stack: [line(title, { bold: true, fontSize: 14, color: INK.brand }), muted(subtitle)],
      },
      '',
      {
        width: MASTHEAD_WIDTH,
        stack: [
          figure(`Drug book of ${clinic.name}`, { bold: true, fontSize: 10 }),
          figure(clinic.address, { color: INK.muted }),
          figure(`${formatDate(range.from)} to ${formatDate(range.to)}`),
        ],
      },
    ],
  };
}

function balanceRow(label: string, amount: string): TableCell[] {
  const style = { fillColor: INK.wash };
  return [
    ...across(COLUMN_COUNT - 2, line(label, { bold: true }), style),
    ...across(2, figure(amount, { bold: true }), style),
  ];
}

function entryRows(entry: DrugEntry, pageName: string, timeZone: string): TableCell[][] {
  const isReversed = entry.reversedBySequence !== null;
  const amount = figure(
    formatAmount(Math.abs(entry.quantity)),
    isReversed ? { decoration: 'lineThrough' } : {},
  );
  const row: TableCell[] = [
    muted(String(entry.sequence)),
    [
      line(formatInstant(entry.occurredAt, timeZone)),
      muted(isLateEntry(entry) ? `Recorded ${formatInstant(entry.recordedAt, timeZone)}` : '', SMALL),
    ],
    [
      line(entryTitle(entry)),
      muted(entry.productName === pageName ? '' : `As ${entry.productName}`, SMALL),
      line(isReversed ? `Reversed by entry ${entry.reversedBySequence}` : '', {
        ...SMALL,
        color: INK.warning,
      }),
    ],
    [line(entry.patientName || entry.supplierName), muted(entry.reference, SMALL)],
    line(entry.prescriberName),
    [line(entry.batchNumber), muted(`Expiry ${formatShortDate(entry.expiresOn)}`, SMALL)],
    [line(entry.recordedByName), muted(witnessLine(entry), SMALL)],
    entry.quantity > 0 ? amount : '',
    entry.quantity < 0 ? amount : '',
    figure(formatAmount(entry.balance), { bold: true }),
  ];
  if (!entry.note) return [row];
  return [row, ['', ...across(COLUMN_COUNT - 1, muted(`Note on entry ${entry.sequence}: ${entry.note}`))]];
}

function productPage(document: RegisterDocument, page: RegisterPage, index: number): Content {
  const { name, strength, unit, opening, closing, entries } = page;
  return {
    pageBreak: index > 0 ? 'before' : undefined,
    layout: RULED_ROWS,
    table: {
      // The masthead is a header row, so that every sheet names its clinic, product and strength.
      headerRows: 2,
      widths: [
        ...Object.values(TEXT_COLUMNS),
        ...FIGURE_COLUMNS.map(() => FIGURE_WIDTHS[REGIONS[document.region].paperSize]),
      ],
      body: [
        across(COLUMN_COUNT, masthead(document, name, `${strength} · counted in ${unit}`)),
        [
          ...Object.keys(TEXT_COLUMNS).map((text) => heading(text)),
          ...FIGURE_COLUMNS.map((text) => heading(text, 'right')),
        ],
        balanceRow('Balance brought forward', formatQuantity(opening, unit)),
        ...entries.flatMap((entry) => entryRows(entry, name, document.clinic.timeZone)),
        balanceRow('Balance carried forward', formatQuantity(closing, unit)),
      ],
    },
  };
}

export function renderRegisterPdf(document: RegisterDocument): Promise<Uint8Array> {
  const { clinic, head, pages, printedAt, region } = document;
  const printed = `Printed ${formatInstant(printedAt, clinic.timeZone)}. Times are ${clinic.timeZone} time.`;
  return renderPdf(`Drug book of ${clinic.name}`, {
    pageSize: REGIONS[region].paperSize,
    pageOrientation: 'landscape',
    defaultStyle: { fontSize: 8 },
    footer: footer(
      head.sequence > 0 ? `${printed}\nLatest hash, at entry ${head.sequence}: ${head.hash}` : printed,
    ),
    content:
      pages.length > 0
        ? pages.map((page, index) => productPage(document, page, index))
        : masthead(document, 'No entries', 'The clinic held no stock and made no entries in this period.'),
  });
}
