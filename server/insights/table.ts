/** One clinic's rows, held a column at a time: about 30 bytes a row, and quick to scan. */

/** One product in one area at a completed appointment, an appointment with no treatment, or a line of an order. */
export interface Fact {
  day: string;
  /** A clinical product's id, or in an order a shop product's. */
  product: string;
  area: string;
  nurse: string;
  doctor: string;
  patient: string;
  /** Of the patient's first and latest appointments. */
  firstDay: string;
  lastDay: string;
  /** These hold keys of their dimensions. */
  age: string;
  gender: string;
  genderAge: string;
  state: string;
  suburb: string;
  postcode: string;
  unitBand: string;
  mlBand: string;
  gapBand: string;
  areaCount: string;
  notes: string;
  /** Numbers the clinic's appointments from 1. */
  visit: number;
  /** Days since the patient's previous appointment, plus 1. It is 0 at their first. */
  gap: number;
  /** Thousandths of the product's unit, or in an order, packs. */
  quantity: number;
  cents: number;
}

export type TextName = { [Name in keyof Fact]: Fact[Name] extends string ? Name : never }[keyof Fact];

type Numbers = Uint8Array | Uint16Array | Uint32Array | Float64Array;

/** Each distinct value once, and for each row its place among them. */
export interface TextColumn {
  values: string[];
  codes: Numbers;
}

/** Its rows stand by patient and then by appointment, so that counting either takes no set. */
export type Table = { size: number } & { [Name in keyof Fact]: Name extends TextName ? TextColumn : Numbers };

/** In the narrowest array that holds them. */
function pack(numbers: Float64Array): Numbers {
  let most = 0;
  for (let at = 0; at < numbers.length; at++) most = Math.max(most, numbers[at] ?? 0);
  if (most < 2 ** 8) return new Uint8Array(numbers);
  if (most < 2 ** 16) return new Uint16Array(numbers);
  return most < 2 ** 32 ? new Uint32Array(numbers) : numbers;
}

/** Gives each distinct text the next number from 0. */
export class Dictionary {
  readonly values: string[] = [];
  readonly #codes = new Map<string, number>();

  codeOf(value: string): number {
    let code = this.#codes.get(value);
    if (code === undefined) {
      code = this.values.push(value) - 1;
      this.#codes.set(value, code);
    }
    return code;
  }
}

/** Every clinic has the same days, so they share one list, and a question looks at each day once. */
const DAYS = new Dictionary();

/** Works something out for each of a column's values, once for each list. For use within one scan, as `DAYS` grows. */
export function forValues<Result>(work: (value: string) => Result): (column: TextColumn) => Result[] {
  const results = new Map<string[], Result[]>();
  return ({ values }) => {
    const known = results.get(values) ?? values.map(work);
    results.set(values, known);
    return known;
  };
}

export function tableOf(facts: Partial<Fact>[]): Table {
  function filled(valueOf: (fact: Partial<Fact>) => number): Numbers {
    const column = new Float64Array(facts.length);
    facts.forEach((fact, row) => (column[row] = valueOf(fact)));
    return pack(column);
  }
  const numbers = (name: Exclude<keyof Fact, TextName>): Numbers => filled((fact) => fact[name] ?? 0);
  function text(name: TextName, dictionary = new Dictionary()): TextColumn {
    // Neighbouring rows mostly agree, which saves looking each up.
    let last: string | undefined;
    let code = 0;
    const codes = filled(({ [name]: value = '' }) => {
      if (value !== last) [last, code] = [value, dictionary.codeOf(value)];
      return code;
    });
    return { values: dictionary.values, codes };
  }
  return {
    size: facts.length,
    day: text('day', DAYS),
    product: text('product'),
    area: text('area'),
    nurse: text('nurse'),
    doctor: text('doctor'),
    patient: text('patient'),
    firstDay: text('firstDay', DAYS),
    lastDay: text('lastDay', DAYS),
    age: text('age'),
    gender: text('gender'),
    genderAge: text('genderAge'),
    state: text('state'),
    suburb: text('suburb'),
    postcode: text('postcode'),
    unitBand: text('unitBand'),
    mlBand: text('mlBand'),
    gapBand: text('gapBand'),
    areaCount: text('areaCount'),
    notes: text('notes'),
    visit: numbers('visit'),
    gap: numbers('gap'),
    quantity: numbers('quantity'),
    cents: numbers('cents'),
  };
}

export function textAt({ values, codes }: TextColumn, row: number): string {
  return values[codes[row] ?? 0] ?? '';
}
