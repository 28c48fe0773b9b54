/** Sets a register's entries in rows, and deals the rows onto sheets. Nothing is drawn yet. */
import type { DrugEntry } from '#shared/drugbook/records.ts';
import { entryTitle, isLateEntry, witnessLine } from '#shared/drugbook/wording.ts';
import { formatInstant, formatShortDate } from '#shared/values/dates.ts';
import { sum } from '#shared/values/decimal.ts';
import { formatAmount } from '#shared/values/quantity.ts';
import { INK } from '../../documents/pdf.ts';
import { type Box, lineHeightOf, type Type, type Typesetter } from '../../documents/typesetter.ts';
import type { RegisterPage } from './register-export.ts';

export const TYPES = {
  plain: { size: 8, color: INK.text },
  bold: { size: 8, color: INK.text, isBold: true },
  quiet: { size: 8, color: INK.muted },
  struck: { size: 8, color: INK.muted, isStruck: true },
  small: { size: 7, color: INK.muted },
  warning: { size: 7, color: INK.warning, isBold: true },
} satisfies Record<string, Type>;

/** Each column's share of the sheet's width. */
const SHARES = {
  'No.': 38,
  When: 108,
  Entry: 96,
  'Patient or supplier': 112,
  Prescriber: 82,
  Batch: 82,
  'Recorded by': 96,
  In: 46,
  Out: 46,
  Balance: 54,
};
const FIGURES = ['In', 'Out', 'Balance'];
export const CELL_PADDING = 4;

export interface Column extends Box {
  heading: string;
}

export function columnsAcross(left: number, width: number): Column[] {
  const shares = Object.values(SHARES);
  const scale = width / sum(shares);
  return Object.entries(SHARES).map(([heading, share], index) => ({
    heading,
    left: left + sum(shares.slice(0, index)) * scale + CELL_PADDING,
    width: share * scale - 2 * CELL_PADDING,
    isRightAligned: FIGURES.includes(heading),
  }));
}

export interface Fragment {
  text: string;
  type: Type;
  box: Box;
  /** From the top of its row. */
  top: number;
}

export interface Row {
  fragments: Fragment[];
  height: number;
  /** False for a line of a note, which belongs to the row above it. */
  isRuled: boolean;
}

export interface Sheet {
  page: RegisterPage;
  broughtForward: number;
  carriedForward: number;
  rows: Row[];
}

type Cell = [text: string, type: Type][];

function cellsOf(entry: DrugEntry, pageName: string, timeZone: string): Cell[] {
  const { plain, bold, quiet, struck, small, warning } = TYPES;
  const isReversed = entry.reversedBySequence !== null;
  const amount: Cell = [[formatAmount(Math.abs(entry.quantity)), isReversed ? struck : plain]];
  return [
    [[String(entry.sequence), quiet]],
    [
      [formatInstant(entry.occurredAt, timeZone), plain],
      [isLateEntry(entry) ? `Recorded ${formatInstant(entry.recordedAt, timeZone)}` : '', small],
    ],
    [
      [entryTitle(entry), plain],
      [entry.productName === pageName ? '' : `As ${entry.productName}`, small],
      [isReversed ? `Reversed by entry ${entry.reversedBySequence}` : '', warning],
    ],
    [
      [entry.patientName || entry.supplierName, plain],
      [entry.reference, small],
    ],
    [[entry.prescriberName, plain]],
    [
      [entry.batchNumber, plain],
      [`Expiry ${formatShortDate(entry.expiresOn)}`, small],
    ],
    [
      [entry.recordedByName, plain],
      [witnessLine(entry), small],
    ],
    entry.quantity > 0 ? amount : [],
    entry.quantity < 0 ? amount : [],
    [[formatAmount(entry.balance), bold]],
  ];
}

interface Frame {
  columns: Column[];
  /** Where a note runs: under every column but the first. */
  noteBox: Box;
  timeZone: string;
}

export function rowsOf(entry: DrugEntry, page: RegisterPage, setter: Typesetter, frame: Frame): Row[] {
  const cells = cellsOf(entry, page.name, frame.timeZone);
  const fragments: Fragment[] = [];
  let bottom = 0;
  for (const [index, box] of frame.columns.entries()) {
    let top = CELL_PADDING;
    for (const [paragraph, type] of cells[index] ?? []) {
      for (const text of setter.wrap(paragraph, type, box.width)) {
        fragments.push({ text, type, box, top });
        top += lineHeightOf(type);
      }
    }
    bottom = Math.max(bottom, top);
  }

  const { noteBox: box } = frame;
  const type = TYPES.quiet;
  const note = setter.wrap(entry.note && `Note on entry ${entry.sequence}: ${entry.note}`, type, box.width);
  return [
    { fragments, height: bottom + CELL_PADDING, isRuled: true },
    ...note.map((text, index) => ({
      fragments: [{ text, type, box, top: 0 }],
      height: lineHeightOf(type) + (index === note.length - 1 ? CELL_PADDING : 0),
      isRuled: false,
    })),
  ];
}

/** The sheets of one product's page. It has one even with no entries. */
export class SheetDealer {
  readonly sheets: Sheet[] = [];
  readonly page: RegisterPage;
  readonly #room: number;
  #sheet: Sheet;
  #used = 0;

  constructor(page: RegisterPage, room: number) {
    this.page = page;
    this.#room = room;
    this.#sheet = this.#turn(page.opening);
  }

  #turn(balance: number): Sheet {
    this.#sheet = { page: this.page, broughtForward: balance, carriedForward: balance, rows: [] };
    this.#used = 0;
    this.sheets.push(this.#sheet);
    return this.#sheet;
  }

  /** An entry stays with its note, unless the two are taller than a sheet. */
  deal(rows: Row[], balance: number): void {
    const height = sum(rows.map((row) => row.height));
    if (height <= this.#room && this.#used + height > this.#room) this.#turn(this.#sheet.carriedForward);
    for (const row of rows) {
      if (this.#used > 0 && this.#used + row.height > this.#room) this.#turn(this.#sheet.carriedForward);
      this.#sheet.rows.push(row);
      this.#sheet.carriedForward = balance;
      this.#used += row.height;
    }
  }
}
