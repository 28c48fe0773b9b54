/** Review times are on each clinic's own clock, and share one diary across the network. */
import { COMPLIANCE, DURATION } from '../constants.ts';
import { addDays, addMilliseconds, dateIn, fromWallClock, minuteOfDay, weekdayOf } from '../values/dates.ts';
import type { Diary } from './settings.ts';

export interface Span {
  start: string;
  end: string;
}

const timeOf = (minutes: number): string => new Date(minutes * DURATION.minute).toISOString().slice(11, 16);

/** Every time that a clinic is offered, free or not. They begin tomorrow. */
export function offeredSlots(diary: Diary, now: string, timeZone: string): Span[] {
  const today = dateIn(now, timeZone);
  const days = Array.from({ length: COMPLIANCE.bookingDays }, (_, index) => addDays(today, index + 1));
  const count = Math.floor((minuteOfDay(diary.closes) - minuteOfDay(diary.opens)) / diary.slotMinutes);
  const times = Array.from({ length: count }, (_, index) =>
    timeOf(minuteOfDay(diary.opens) + index * diary.slotMinutes),
  );
  const starts = days
    .filter((day) => diary.weekdays.includes(weekdayOf(day)) && !diary.closedDates.includes(day))
    .flatMap((day) => times.flatMap((time) => fromWallClock(`${day}T${time}`, timeZone) ?? []));
  // The hour that daylight saving skips would otherwise be offered twice.
  return Array.from(new Set(starts), (start) => ({
    start,
    end: addMilliseconds(start, diary.slotMinutes * DURATION.minute),
  }));
}

export function isFree(slot: Span, booked: Span[], { reviewerCount }: Diary): boolean {
  return booked.filter(({ start, end }) => start < slot.end && slot.start < end).length < reviewerCount;
}
