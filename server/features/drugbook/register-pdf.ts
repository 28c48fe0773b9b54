/** Every sheet stands alone: it names its clinic and product, and brings and carries its balance forward. */
import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import PdfDocument from 'pdfkit';
import { PRODUCT_NAME } from '#shared/constants.ts';
import type { DrugEntry } from '#shared/drugbook/records.ts';
import { formatDate, formatInstant } from '#shared/values/dates.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { REGIONS } from '#shared/values/regions.ts';
import type { Report } from '../../documents/feeding.ts';
import { FONTS } from '../../documents/fonts.ts';
import { INK, PAGE_MARGIN } from '../../documents/pdf.ts';
import { type Box, lineHeightOf, type Type, Typesetter } from '../../documents/typesetter.ts';
import type { RegisterDocument } from './register-export.ts';
import {
  CELL_PADDING,
  type Column,
  columnsAcross,
  type Fragment,
  rowsOf,
  type Sheet,
  SheetDealer,
  TYPES,
} from './register-layout.ts';

const TITLE = { size: 14, color: INK.brand, isBold: true };
const CLINIC = { size: 10, color: INK.text, isBold: true };
const HEADING = { ...TYPES.quiet, isBold: true };
const FOOTER = { size: 7.5, color: INK.muted };

const BAND_HEIGHT = 18;
/** The headings, and the balances brought and carried forward. */
const BANDS = 3;
const MASTHEAD_GAP = 8;
const FOOTER_HEIGHT = 52;
/** How much of the work is laying out, for the progress bar. */
const LAYOUT_SHARE = 0.3;

class RegisterPrinter {
  readonly pdf: PDFKit.PDFDocument;
  readonly #register: RegisterDocument;
  readonly #setter: Typesetter;
  readonly #width: number;
  readonly #height: number;
  readonly #whole: Box;
  readonly #columns: Column[];

  constructor(register: RegisterDocument) {
    this.#register = register;
    this.pdf = new PdfDocument({
      size: REGIONS[register.region].paperSize,
      layout: 'landscape',
      margin: 0,
      font: FONTS.Inter.normal,
      info: { Title: `Drug book of ${register.clinic.name}`, Creator: PRODUCT_NAME, Producer: PRODUCT_NAME },
    });
    this.#setter = new Typesetter(this.pdf);
    this.#width = this.pdf.page.width - 2 * PAGE_MARGIN;
    this.#height = this.pdf.page.height;
    this.#whole = { left: PAGE_MARGIN + CELL_PADDING, width: this.#width - 2 * CELL_PADDING };
    this.#columns = columnsAcross(PAGE_MARGIN, this.#width);
  }

  #masthead(title: string, subtitle: string): { fragments: Fragment[]; bottom: number } {
    const { clinic, range } = this.#register;
    const { left, width } = this.#whole;
    const half = width / 2 - MASTHEAD_GAP;
    const stack = (box: Box, paragraphs: [string, Type][]): Fragment[] => {
      let top = PAGE_MARGIN;
      return paragraphs.flatMap(([paragraph, type]) =>
        this.#setter.wrap(paragraph, type, half).map((text) => {
          top += lineHeightOf(type);
          return { text, type, box, top: top - lineHeightOf(type) };
        }),
      );
    };
    const fragments = [
      ...stack({ left, width }, [
        [title, TITLE],
        [subtitle, TYPES.quiet],
      ]),
      ...stack({ left, width, isRightAligned: true }, [
        [`Drug book of ${clinic.name}`, CLINIC],
        [clinic.address, TYPES.quiet],
        [`${formatDate(range.from)} to ${formatDate(range.to)}`, TYPES.plain],
      ]),
    ];
    const bottom = Math.max(...fragments.map(({ top, type }) => top + lineHeightOf(type))) + MASTHEAD_GAP;
    return { fragments, bottom };
  }

  #mastheadOf({ name, strength, unit }: Sheet['page']): { fragments: Fragment[]; bottom: number } {
    return this.#masthead(name, `${strength} · counted in ${unit}`);
  }

  async layOut(chunks: AsyncIterable<DrugEntry[]>, report: Report): Promise<Sheet[]> {
    const { pages, entryCount, clinic } = this.#register;
    const dealers = new Map(
      pages.map((page) => {
        const room = this.#height - FOOTER_HEIGHT - BANDS * BAND_HEIGHT - this.#mastheadOf(page).bottom;
        return [page.id, new SheetDealer(page, room)];
      }),
    );
    const left = this.#columns[1]?.left ?? PAGE_MARGIN;
    const noteBox = { left, width: this.#whole.left + this.#whole.width - left };
    const frame = { columns: this.#columns, noteBox, timeZone: clinic.timeZone };

    let done = 0;
    for await (const entries of chunks) {
      for (const entry of entries) {
        const dealer = dealers.get(entry.productId);
        if (!dealer) throw new RangeError(`Entry ${entry.sequence} belongs to no page.`);
        dealer.deal(rowsOf(entry, dealer.page, this.#setter, frame), entry.balance);
      }
      done += entries.length;
      report((done / entryCount) * LAYOUT_SHARE);
    }
    return [...dealers.values()].flatMap(({ sheets }) => sheets);
  }

  #write(fragments: Fragment[], offset = 0): void {
    for (const { text, type, box, top } of fragments) this.#setter.write(text, type, box, offset + top);
  }

  #balanceBand(label: string, amount: string, top: number): void {
    this.pdf.rect(PAGE_MARGIN, top, this.#width, BAND_HEIGHT).fill(INK.wash);
    this.#setter.write(label, TYPES.bold, this.#whole, top + CELL_PADDING);
    this.#setter.write(amount, TYPES.bold, { ...this.#whole, isRightAligned: true }, top + CELL_PADDING);
  }

  drawSheet({ page, broughtForward, carriedForward, rows }: Sheet): void {
    const { fragments, bottom } = this.#mastheadOf(page);
    this.#write(fragments);
    for (const column of this.#columns)
      this.#setter.write(column.heading, HEADING, column, bottom + CELL_PADDING);
    this.#balanceBand(
      'Balance brought forward',
      formatQuantity(broughtForward, page.unit),
      bottom + BAND_HEIGHT,
    );

    let top = bottom + 2 * BAND_HEIGHT;
    for (const row of rows) {
      if (row.isRuled) this.#setter.rule(PAGE_MARGIN, this.#width, top);
      this.#write(row.fragments, top);
      top += row.height;
    }
    this.#balanceBand('Balance carried forward', formatQuantity(carriedForward, page.unit), top);
  }

  drawEmptySheet(): void {
    this.#write(
      this.#masthead('No entries', 'The clinic held no stock and made no entries in this period.').fragments,
    );
  }

  drawFooter(number: number, count: number): void {
    const { clinic, head, printedAt } = this.#register;
    const top = this.#height - FOOTER_HEIGHT + 14;
    const printed = `Printed ${formatInstant(printedAt, clinic.timeZone)}. Times are ${clinic.timeZone} time.`;
    this.#setter.write(printed, FOOTER, this.#whole, top);
    this.#setter.write(`Page ${number} of ${count}`, FOOTER, { ...this.#whole, isRightAligned: true }, top);
    if (head.sequence === 0) return;
    const hash = `Latest hash, at entry ${head.sequence}: ${head.hash}`;
    this.#setter.write(hash, FOOTER, this.#whole, top + lineHeightOf(FOOTER));
  }
}

/** Lays every sheet out first, since each prints how many there are. */
export async function renderRegisterPdf(
  register: RegisterDocument,
  chunks: AsyncIterable<DrugEntry[]>,
  report: Report,
): Promise<Uint8Array> {
  const printer = new RegisterPrinter(register);
  const bytes = buffer(printer.pdf);
  const sheets = await printer.layOut(chunks, report);
  if (sheets.length === 0) {
    printer.drawEmptySheet();
    printer.drawFooter(1, 1);
  }
  for (const [index, sheet] of sheets.entries()) {
    if (index > 0) printer.pdf.addPage();
    printer.drawSheet(sheet);
    printer.drawFooter(index + 1, sheets.length);
    report(LAYOUT_SHARE + ((index + 1) / sheets.length) * (1 - LAYOUT_SHARE));
    // Lets the finished sheet leave pdfkit's stream.
    await setImmediate();
  }
  printer.pdf.end();
  return bytes;
}
