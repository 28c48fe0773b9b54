/** The look that every PDF shares. */
import pdfmake from 'pdfmake';
import type {
  Column,
  Content,
  ContentText,
  CustomTableLayout,
  Size,
  Style,
  TableCell,
  TDocumentDefinitions,
} from 'pdfmake/interfaces';
import { PRIMARY_COLOUR, PRODUCT_NAME } from '#shared/constants.ts';
import { formatMoney } from '#shared/values/money.ts';
import { FONT_FILES, FONTS, runs } from './fonts.ts';

export const INK = {
  text: '#1f2421',
  muted: '#5d635e',
  rule: '#d9d6ce',
  wash: '#f4f2ec',
  brand: PRIMARY_COLOUR,
  warning: '#9a3412',
};

export const PAGE_MARGIN = 40;

pdfmake.setFonts(FONTS);
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy((path) => FONT_FILES.includes(path));

export function line(text: string, style: Style = {}): ContentText {
  return { text: runs(text), ...style };
}

export function muted(text: string, style: Style = {}): ContentText {
  return line(text, { color: INK.muted, ...style });
}

export function figure(text: string, style: Style = {}): ContentText {
  return line(text, { alignment: 'right', ...style });
}

export function heading(text: string, alignment: 'left' | 'right' = 'left'): ContentText {
  return line(text, { bold: true, color: INK.muted, fontSize: 8, alignment });
}

export const RULED_ROWS: CustomTableLayout = {
  hLineWidth: (row) => (row === 0 ? 0 : 0.5),
  vLineWidth: () => 0,
  hLineColor: () => INK.rule,
  paddingTop: () => 4,
  paddingBottom: () => 4,
};

/** Its headings repeat on each sheet, and no row is cut in two. */
export function itemsTable(widths: Size[], headings: Content[], rows: TableCell[][]): Content {
  return {
    layout: RULED_ROWS,
    table: { headerRows: 1, dontBreakRows: true, widths, body: [headings, ...rows] },
  };
}

type Sum = [label: string, cents: number];

/** The foot of a bill: how it is settled, beside the sums that lead to its total. */
export function termsAndTotal(terms: Column, sums: Sum[], [totalLabel, total]: Sum): Content {
  const emphasis = { bold: true, fontSize: 12, fillColor: INK.wash };
  const body = [
    ...sums.map(([label, cents]) => [muted(label), figure(formatMoney(cents))]),
    [line(totalLabel, emphasis), figure(formatMoney(total), emphasis)],
  ];
  return {
    unbreakable: true,
    marginTop: 16,
    columns: [
      terms,
      '',
      { width: 220, layout: { ...RULED_ROWS, hLineWidth: () => 0 }, table: { widths: ['*', 'auto'], body } },
    ],
  };
}

export function footer(text: string): (page: number, pages: number) => Content {
  return (page, pages) => ({
    columns: [muted(text), { ...muted(`Page ${page} of ${pages}`, { alignment: 'right' }), width: 80 }],
    fontSize: 7.5,
    margin: [PAGE_MARGIN, 14, PAGE_MARGIN, 0],
  });
}

export function renderPdf(title: string, definition: TDocumentDefinitions): Promise<Uint8Array> {
  return pdfmake
    .createPdf({
      info: { title, creator: PRODUCT_NAME, producer: PRODUCT_NAME },
      pageMargins: [PAGE_MARGIN, PAGE_MARGIN, PAGE_MARGIN, 52],
      ...definition,
      defaultStyle: { font: 'Inter', fontSize: 9.5, color: INK.text, ...definition.defaultStyle },
    })
    .getBuffer();
}
