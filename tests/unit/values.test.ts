import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateIn, defaultExportRange, formatDate, fromWallClock, instantsOf } from '#shared/values/dates.ts';
import { isAbn } from '#shared/values/identifiers.ts';
import { formatMoney, parseMoney } from '#shared/values/money.ts';
import { formatAmount, parseQuantity } from '#shared/values/quantity.ts';

test.each([
  ['10.35', 1035],
  [' $1,234.5 ', 123_450],
  ['.07', 7],
  ['19.990', 1999],
  ['1.005', undefined],
  ['12,50', undefined],
  ['0,500', undefined],
  ['-5', undefined],
  ['1e3', undefined],
  ['.', undefined],
])('"%s" typed as money is %s cents', (typed, cents) => {
  expect(parseMoney(typed)).toBe(cents);
});

test('whatever amount or quantity is shown reads back as itself', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 2_000_000_000 }), (value) => {
      expect([parseMoney(formatMoney(value)), parseQuantity(formatAmount(value))]).toEqual([value, value]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('an ABN is checked, whatever its spacing', () => {
  expect(['51824753556', '51 824-753 556', '51824753557', '5182475355'].map(isAbn)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('a plain date is the same day on a computer west of Greenwich', () => {
  expect(new Date('1990-01-01').getDate()).toBe(31);
  expect(['1990-01-01', '2026-02-12', '2026-03-22', '2026-04-23'].map(formatDate)).toEqual([
    '1st January 1990',
    '12th February 2026',
    '22nd March 2026',
    '23rd April 2026',
  ]);
});

test("days and times are the clinic's, across a change to summer time", () => {
  expect(fromWallClock('2026-10-05T09:00', 'Australia/Sydney')).toBe('2026-10-04T22:00:00.000Z');
  expect(fromWallClock('2026-10-05T09:00', 'Australia/Brisbane')).toBe('2026-10-04T23:00:00.000Z');
  expect(dateIn('2026-03-31T13:30:00.000Z', 'Australia/Sydney')).toBe('2026-04-01');
  expect(instantsOf({ from: '2026-10-04', to: '2026-10-04' }, 'Australia/Sydney')).toEqual({
    start: '2026-10-03T14:00:00.000Z',
    end: '2026-10-04T13:00:00.000Z',
  });
});

test('an export looks back a month or a year, to a day that exists', () => {
  expect(defaultExportRange('2026-03-31').from).toBe('2026-02-28');
  expect(defaultExportRange('2028-02-29', 'year').from).toBe('2027-02-28');
});
