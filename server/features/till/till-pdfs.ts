import type { Content } from 'pdfmake/interfaces';
import {
  type CashUp,
  expectedOf,
  figuresOfTakings,
  formatVariance,
  varianceOf,
} from '#shared/till/cash-ups.ts';
import {
  detailOf,
  type Figure,
  figuresOf,
  footnotesOf,
  markedName,
  particularsOf,
  type Receipt,
  sellerLinesOf,
} from '#shared/till/receipts.ts';
import { TENDER_LABELS, TenderMethod } from '#shared/till/tenders.ts';
import { formatInstant } from '#shared/values/dates.ts';
import { formatMoney } from '#shared/values/money.ts';
import {
  facts,
  masthead,
  renderOnLetterhead,
  sectionTitle,
  TEXT_WIDTH,
} from '../../documents/clinic-paper.ts';
import type { Letterhead } from '../../documents/letterhead.ts';
import { figure, heading, itemsTable, line, muted } from '../../documents/pdf.ts';

const FIGURE_WIDTH = 90;
const CELL_PADDING = 8;
const FIGURE_COLUMN = FIGURE_WIDTH + CELL_PADDING;

/** A column of words, then columns of amounts. */
function amountsTable([first, ...others]: [string, ...string[]], rows: Content[][]): Content {
  return itemsTable(
    [TEXT_WIDTH - CELL_PADDING - others.length * FIGURE_COLUMN, ...others.map(() => FIGURE_WIDTH)],
    [heading(first), ...others.map((name) => heading(name, 'right'))],
    rows,
  );
}

function figureList(figures: Figure[], alignment: 'left' | 'right'): Content {
  return {
    layout: 'noBorders',
    marginTop: 6,
    marginLeft: CELL_PADDING / 2,
    unbreakable: true,
    table: {
      widths: [TEXT_WIDTH - CELL_PADDING - FIGURE_COLUMN, FIGURE_WIDTH],
      body: figures.map(({ label, amount, isMain }) => {
        const style = isMain ? { bold: true, fontSize: 12 } : {};
        return [line(label, { ...style, alignment }), figure(formatMoney(amount), style)];
      }),
    },
  };
}

export function renderReceiptPdf({
  receipt,
  paperSize,
}: {
  receipt: Receipt;
  paperSize: Letterhead['paperSize'];
}): Promise<Uint8Array> {
  const { sellerName, timeZone, title, number, kind, taxName } = receipt;
  const letterhead = {
    name: sellerName,
    address: sellerLinesOf(receipt).join('\n'),
    phone: '',
    timeZone,
    paperSize,
  };
  return renderOnLetterhead(letterhead, `${title} ${number}`, [
    masthead(letterhead, title, number),
    { stack: [facts(Object.fromEntries(particularsOf(receipt)))], marginBottom: 14 },
    amountsTable(
      taxName ? ['Item', taxName, 'Amount'] : ['Item', 'Amount'],
      receipt.lines.map((sold) => [
        [line(markedName(sold)), ...[detailOf(sold, kind)].filter(Boolean).map((detail) => muted(detail))],
        ...(taxName ? [figure(formatMoney(sold.tax))] : []),
        figure(formatMoney(sold.amount)),
      ]),
    ),
    figureList(figuresOf(receipt), 'right'),
    ...footnotesOf(receipt).map((note) => muted(note, { marginTop: 12 })),
  ]);
}

export function renderCashUpPdf({
  cashUp,
  letterhead,
  taxName,
}: {
  cashUp: CashUp;
  letterhead: Letterhead;
  taxName: string;
}): Promise<Uint8Array> {
  const { number, since, closedAt, counted, openingFloat, keptFloat } = cashUp;
  const [expected, variance] = [expectedOf(cashUp), varianceOf(cashUp)];
  return renderOnLetterhead(letterhead, `Cash-up ${number}`, [
    masthead(letterhead, 'Cash-up', `Number ${number}`),
    facts({
      From: since ? formatInstant(since, letterhead.timeZone) : 'The first sale',
      To: formatInstant(closedAt, letterhead.timeZone),
      'Counted by': cashUp.byName,
      Note: cashUp.note,
    }),
    sectionTitle('Count'),
    amountsTable(
      ['Tender', 'Expected', 'Counted', 'Difference'],
      TenderMethod.options.map((method) => [
        line(method === 'cash' ? 'Cash, with the float' : TENDER_LABELS[method]),
        figure(formatMoney(expected[method])),
        figure(formatMoney(counted[method])),
        figure(formatVariance(variance[method]), { bold: variance[method] !== 0 }),
      ]),
    ),
    sectionTitle('Sales'),
    figureList(figuresOfTakings(cashUp.takings, taxName), 'left'),
    sectionTitle('Cash'),
    figureList(
      [
        { label: 'Opening float', amount: openingFloat },
        { label: 'Left in the drawer', amount: keptFloat },
        { label: 'To bank', amount: counted.cash - keptFloat, isMain: true },
      ],
      'left',
    ),
  ]);
}
