/** Schemas for what people type and what records share. Answers use the plain zod types. */
import { IANAZone } from 'luxon';
import { z } from 'zod';
import { ONE_HUNDRED_PERCENT } from '../constants.ts';
import { ONE_UNIT } from '../values/quantity.ts';

const MAX_CENTS = 100_000_000;
const MAX_QUANTITY = 1_000_000 * ONE_UNIT;
const EARLIEST_YEAR = '1900';
const LATEST_YEAR = '2200';

// PostgreSQL refuses a NUL and changes half of a surrogate pair, so neither may get that far.
const UNSTORABLE = /[^\P{Cc}\t\n\r]|\p{Surrogate}/u;

export const Id = z.uuid('Choose one from the list.').toLowerCase();

export const ById = z.object({ id: Id });
export const AtClinic = z.object({ clinicId: Id });

/** The version that was on screen when an edit began. A stale one is refused. */
export const Version = z.int().min(1).max(2_000_000_000);

/** The answer of a command whose record is read elsewhere. */
export const Saved = z.object({ id: z.uuid() });

/** Enough of a related record to show it and link to it. */
export const Named = z.object({ id: z.uuid(), name: z.string() });
export type Named = z.infer<typeof Named>;

/** A related record in an edit. Only its id is read, so a `Named` can be sent back as it came. */
export const Ref = ById;
export type Ref = z.infer<typeof Ref>;

/** Text that may be empty and may have several lines. */
export function paragraph(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength)
    .refine((value) => !UNSTORABLE.test(value), 'Remove the hidden characters from this text.');
}

export function optionalText(maxLength: number): z.ZodString {
  return paragraph(maxLength).regex(/^[^\r\n]*$/, 'Keep this to one line.');
}

export function text(maxLength: number): z.ZodString {
  return optionalText(maxLength).min(1);
}

export const Name = text(120);

export const Email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(z.regexes.email, 'Enter an email address such as name@example.com.');

export const Phone = optionalText(30).regex(/^[\d\s()+-]*$/, 'Use only digits, spaces and + ( ) -.');

export const Cents = z
  .int('Enter an amount such as 12.50.')
  .min(0, 'Enter an amount of $0.00 or more.')
  .max(MAX_CENTS, 'Enter an amount of $1,000,000.00 or less.')
  .describe('Whole cents.');

export const Rate = z
  .int('Enter a percentage such as 7.5.')
  .min(1, 'Enter more than 0%.')
  .max(ONE_HUNDRED_PERCENT, 'Enter 100% or less.')
  .describe('Thousandths of a percent.');

export const QuantityOrZero = z
  .int({
    error: ({ input }) =>
      input === undefined || input === null
        ? undefined
        : 'Enter a number such as 12 or 0.5, with at most three decimal places.',
  })
  .min(0)
  .max(MAX_QUANTITY, 'Enter 1,000,000 or less.')
  .describe("Whole thousandths of the product's unit.");

export const Quantity = QuantityOrZero.min(1, 'Enter more than 0.');

const isPlausibleYear = (iso: string): boolean => iso >= EARLIEST_YEAR && iso < LATEST_YEAR;

export const PlainDate = z.iso.date('Enter a full date.').refine(isPlausibleYear, 'Check the year.');

export const Instant = z.iso
  .datetime({ offset: true, abort: true, error: 'Enter a date and time.' })
  .refine(isPlausibleYear, { abort: true, error: 'Check the year.' })
  .transform((value) => new Date(value).toISOString());

export const TimeZone = z
  .string()
  .max(64)
  .refine((zone) => IANAZone.isValidZone(zone), 'Choose a time zone from the list.');

/** A whole number that may arrive as text in a query string. */
export function queryNumber(min: number, max: number): z.ZodCoercedNumber<number> {
  return z.coerce.number<number>().int().min(min).max(max);
}

export const Year = queryNumber(Number(EARLIEST_YEAR), Number(LATEST_YEAR));
export const Month = queryNumber(1, 12);

export const YearMonth = z.string().regex(/^2[01]\d\d-(0[1-9]|1[0-2])$/, 'Enter a month such as 2026-03.');

/** True or false, which may arrive as text in a query string. */
export const QueryFlag = z.union([z.boolean(), z.stringbool()]).default(false);

export const SlugOrId = text(140).toLowerCase();

export function splitList(list: string): string[] {
  return list.split(',').filter(Boolean);
}

/** Several values in one query parameter, with commas between. It stays text: read it with `splitList`. */
export function commaList(item: z.ZodType): z.ZodDefault<z.ZodString> {
  return optionalText(4000)
    .refine((list) => splitList(list).every((value) => item.safeParse(value).success))
    .default('');
}

export const IdList = commaList(Id).describe('Ids, with commas between.');

/** The specification reads the id of a few kinds of record as `_id`, so those answer it under both names. */
export const SecondId = { _id: z.uuid() };

export const withSecondId = <Row extends { id: string }>(row: Row): Row & { _id: string } => ({
  ...row,
  _id: row.id,
});
