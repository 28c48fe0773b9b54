import type { ArticleCard } from '#shared/articles/article.ts';
import { dateIn, formatInstant, formatTime, formatWeekday } from '#shared/values/dates.ts';

export const nameZone = (zone: string): string => `${zone.split('/').at(-1)?.replaceAll('_', ' ')} time`;

type Timed = Pick<ArticleCard, 'startsAt' | 'endsAt' | 'timeZone'>;

/** On the event's own clock, and on the reader's too where that differs. */
export function describeEventTime({ startsAt, endsAt, timeZone }: Timed, readerZone = timeZone): string {
  if (!startsAt || !endsAt || !timeZone || !readerZone) return '';
  const day = dateIn(startsAt, timeZone);
  const end =
    day === dateIn(endsAt, timeZone) ? formatTime(endsAt, timeZone) : formatInstant(endsAt, timeZone);
  const own = `${formatWeekday(day)} ${day.slice(0, 4)}, ${formatTime(startsAt, timeZone)} to ${end}, ${nameZone(timeZone)}`;
  if (formatInstant(startsAt, readerZone) === formatInstant(startsAt, timeZone)) return own;
  const readerDay = dateIn(startsAt, readerZone);
  const onDay = readerDay === day ? '' : ` on ${formatWeekday(readerDay)}`;
  return `${own} (${formatTime(startsAt, readerZone)}${onDay} for you)`;
}
