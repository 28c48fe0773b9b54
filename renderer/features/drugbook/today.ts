import { useSyncExternalStore } from 'react';
import { DURATION } from '#shared/constants.ts';
import { dateIn } from '#shared/values/dates.ts';
import { useClinic } from '../../app/workspace.ts';

function everyMinute(check: () => void): () => void {
  const timer = setInterval(check, DURATION.minute);
  return () => clearInterval(timer);
}

const todayIn = (timeZone: string): string => dateIn(new Date().toISOString(), timeZone);

/** The date at the selected clinic, whatever this computer's time zone. It turns over at the clinic's midnight. */
export function useToday(): string {
  const { timeZone } = useClinic();
  return useSyncExternalStore(everyMinute, () => todayIn(timeZone));
}

const thisMinute = (): string => `${new Date().toISOString().slice(0, 16)}:00.000Z`;

/** The time, to the minute. */
export function useNow(): string {
  return useSyncExternalStore(everyMinute, thisMinute);
}
