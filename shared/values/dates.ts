/** Instants are ISO strings in UTC. Plain dates are YYYY-MM-DD. A day is always some time zone's day. */
import { DateTime } from 'luxon';
import { DURATION, EXPORTS } from '../constants.ts';

export interface DateRange {
  from: string;
  /** Included in the range. */
  to: string;
}

const ORDINAL_SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

const read = (iso: string, zone = 'utc'): DateTime => DateTime.fromISO(iso, { zone, locale: 'en-US' });
const toPlainDate = (time: DateTime): string => time.toFormat(EXPORTS.dateFormat);
const toInstant = (time: DateTime): string => time.toJSDate().toISOString();

export function dateIn(instant: string, timeZone: string): string {
  return toPlainDate(read(instant, timeZone));
}

export function addDays(date: string, days: number): string {
  return toPlainDate(read(date).plus({ days }));
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DURATION.day;
}

export function addMilliseconds(instant: string, milliseconds: number): string {
  return new Date(Date.parse(instant) + milliseconds).toISOString();
}

export function addMonths(date: string, months: number): string {
  return toPlainDate(read(date).plus({ months }));
}

export function monthOf(date: string): { year: number; month: number } {
  const { year, month } = read(date);
  return { year, month };
}

/** 1 is Monday. */
export function weekdayOf(date: string): number {
  return read(date).weekday;
}

export function monthRange(year: number, month: number): DateRange {
  const first = DateTime.utc(year, month);
  return { from: toPlainDate(first), to: toPlainDate(first.endOf('month')) };
}

export function defaultExportRange(today: string, span: keyof typeof EXPORTS.lookBack = 'month'): DateRange {
  return { from: toPlainDate(read(today).minus(EXPORTS.lookBack[span])), to: today };
}

/** The instants at which a range of a time zone's days starts, and before which it ends. */
export function instantsOf({ from, to }: DateRange, timeZone: string): { start: string; end: string } {
  return { start: toInstant(read(from, timeZone)), end: toInstant(read(addDays(to, 1), timeZone)) };
}

/** Reads a wall-clock time such as 2026-10-05T09:00 in a time zone. */
export function fromWallClock(wallClock: string, timeZone: string): string | undefined {
  const time = read(wallClock, timeZone);
  return time.isValid ? toInstant(time) : undefined;
}

export function toWallClock(instant: string, timeZone: string): string {
  return read(instant, timeZone).toFormat("yyyy-MM-dd'T'HH:mm");
}

/** 1st January 1990 */
export function formatDate(date: string): string {
  const day = read(date);
  return `${day.day}${ORDINAL_SUFFIXES[ordinals.select(day.day)] ?? 'th'} ${day.toFormat('LLLL yyyy')}`;
}

/** 1 Jan 1990, for dense tables. */
export function formatShortDate(date: string): string {
  return read(date).toFormat('d LLL yyyy');
}

/** 1 Jan 1990, 14:05 */
export function formatInstant(instant: string, timeZone: string): string {
  return read(instant, timeZone).toFormat('d LLL yyyy, HH:mm');
}

/** 14:05 */
export function formatTime(instant: string, timeZone: string): string {
  return read(instant, timeZone).toFormat('HH:mm');
}

/** Mon 1 Jan */
export function formatWeekday(date: string): string {
  return read(date).toFormat('ccc d LLL');
}

/** January 1990 */
export function formatMonth(date: string): string {
  return read(date).toFormat('LLLL yyyy');
}

/** YYYY-MM */
export function monthKey({ year, month }: { year: number; month: number }): string {
  return monthRange(year, month).from.slice(0, 7);
}

/** January 1990, from 1990-01. */
export function nameOfMonth(key: string): string {
  return formatMonth(`${key}-01`);
}

export const minuteOfDay = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
