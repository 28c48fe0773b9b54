/** Seeded near-misses for the parsers that read what people type, scan and import. */
import * as fc from 'fast-check';
import { z } from 'zod';
import { expect, test } from 'vitest';
import { readCell } from '#server/features/imports/cells.ts';
import { parseQuestion } from '#shared/assistant/parser.ts';
import { GROUP_SEPARATOR, isGtin, readScan } from '#shared/drugbook/gs1.ts';
import { parseMoney } from '#shared/values/money.ts';
import { parseQuantity } from '#shared/values/quantity.ts';

const SEED = 11;
const isDay = (text) => z.iso.date().safeParse(text).success;

/** Pieces that the parser knows, with some noise, in any order. */
function jumbles(pieces, { count = 4000, separator = '', most = 7 } = {}) {
  const piece = fc.oneof(
    { weight: 15, arbitrary: fc.constantFrom(...pieces) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
  );
  const jumble = fc.array(piece, { maxLength: most }).map((parts) => parts.join(separator));
  return fc.sample(jumble, { seed: SEED, numRuns: count });
}

/** `check` answers whether the parser took the input. A fuzz that only ever meets one outcome shows little. */
function expectBothOutcomes(inputs, check) {
  const taken = inputs.filter(check).length;
  expect(Math.min(taken, inputs.length - taken)).toBeGreaterThan(inputs.length / 100);
}

test('a scan is refused in words, or gives a checked product number and a day that exists', async () => {
  const pieces = `0109312345678907 0109312345678908 09312345678907 01 10 17 21 240 710 (01) (10) (17) ( ) ]d2
    270615 280229 270229 271301 270600 17270431 AB-1 0 __proto__`.split(/\s+/);
  expectBothOutcomes(await jumbles([...pieces, GROUP_SEPARATOR, ' ', '\r']), (code) => {
    const { scan, problem } = readScan(code);
    if (!scan) expect(problem, code).toMatch(/Scan/);
    else {
      expect(scan.gtin ?? scan.batchNumber, code).toBeTruthy();
      expect(
        [scan.gtin === undefined || isGtin(scan.gtin), isDay(scan.expiresOn ?? '2027-01-01')],
        code,
      ).toEqual([true, true]);
      expect(scan.batchNumber ?? '', code).not.toContain(GROUP_SEPARATOR);
    }
    return scan;
  });
});

const NUMERALS = [
  '0',
  '00',
  '1',
  '5',
  '12',
  '999',
  ',',
  ',000',
  '.',
  '$',
  ' ',
  '-',
  'e',
  '٣',
  '9007199254740993',
];

test.each([
  ['an amount', parseMoney, 2],
  ['a quantity', parseQuantity, 3],
])('%s is refused, or is exactly the number that was typed', async (_, parse, places) => {
  expectBothOutcomes(await jumbles(NUMERALS, { most: 5 }), (typed) => {
    const value = parse(typed);
    if (value === undefined) return false;
    const [whole, fraction = ''] = typed.replace(/[$,\s]/g, '').split('.');
    expect(Number.isSafeInteger(value) && value >= 0, typed).toBe(true);
    expect(BigInt(value) * 10n ** BigInt(fraction.length), typed).toBe(
      BigInt(whole + fraction) * 10n ** BigInt(places),
    );
    return true;
  });
});

test('a megabyte of zeros is an amount or it is not', () => {
  const zeros = '0'.repeat(1_000_000);
  expect([parseMoney(`1.${zeros}`), parseMoney(`1.${zeros}1`)]).toEqual([100, undefined]);
});

/** A cell that two notations read differently has a reading for each. */
function valuesOf(cell, type) {
  const read = readCell(cell, type);
  const readings = read?.readings ? Object.values(read.readings) : [read];
  return readings.flatMap((reading) => reading?.value ?? []);
}

test('an imported amount is refused, or is whole cents of 0 or more', async () => {
  const cells = [
    ...(await jumbles(NUMERALS, { most: 5 })),
    ...(await fc.sample(fc.double(), { seed: SEED, numRuns: 500 })),
  ];
  expectBothOutcomes(cells, (cell) => {
    const values = valuesOf(cell, 'money');
    for (const value of values) expect(Number.isSafeInteger(value) && value >= 0, String(cell)).toBe(true);
    return values.length > 0;
  });
});

test('an imported date is refused, or is a day that exists', async () => {
  const parts =
    '0 1 02 12 13 29 30 31 31st 99 0000 1900 2024 2027 10000 20270229 Feb Sept May Monday 24:00'.split(' ');
  const typed = await Promise.all(
    ['/', '-', ' '].map((separator) => jumbles(parts, { count: 600, separator, most: 3 })),
  );
  expectBothOutcomes(
    [...typed.flat(), ...(await fc.sample(fc.date(), { seed: SEED, numRuns: 100 }))],
    (cell) => {
      const values = valuesOf(cell, 'date');
      for (const value of values) expect(isDay(value), `${String(cell)} gave ${value}`).toBe(true);
      return values.length > 0;
    },
  );
});

test('a question with any dates and counts in it is not understood, or spans days that exist', async () => {
  const words =
    `last past this next since from to between and in vs top days weeks months years quarter q1 q5 fy
    0 1 29 31 99999999999 0000 1900 2024 9999 february may 2026-02-30 2026-01-31 31/04/2026 yesterday`.split(
      /\s+/,
    );
  const knowledge = { today: '2026-05-20', vocabulary: [] };
  expectBothOutcomes(await jumbles(words, { count: 3000, separator: ' ', most: 4 }), (period) => {
    const reading = parseQuestion(`treatments ${period}`, knowledge);
    const ranges = [reading?.range, reading?.earlier].filter(Boolean);
    for (const { from, to } of ranges) expect(isDay(from) && isDay(to) && from <= to, period).toBe(true);
    return ranges.length > 0;
  });
});
