import { stringify } from 'csv-stringify/sync';

export type Columns<Row> = Record<string, (row: Row) => string | number | null>;

const FORMULA_START = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** UTF-8 that Excel opens as such. Text that it would run as a formula stays text; numbers stay numbers. */
export function renderCsv<Row>(columns: Columns<Row>, rows: Row[]): Uint8Array {
  const cells = rows.map((row) => Object.values(columns).map((cellOf) => cellOf(row)));
  const csv = stringify([Object.keys(columns), ...cells], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
    cast: { string: (text) => (FORMULA_START.test(text) ? `'${text}` : text) },
  });
  return Buffer.from(csv);
}
