import { useEffect } from 'react';
import { z } from 'zod';
import type { User } from '#shared/auth/contract.ts';
import { DURATION } from '#shared/constants.ts';
import { forgetWhoIsHere, USER_KEY } from '../../app/current-user.ts';
import { platform } from '../../app/platform/index.ts';
import type { Switching } from '../../app/platform/platform.ts';
import { queryClient } from '../../app/query-client.ts';
import { useApp } from '../../app/session.ts';
import { STORAGE_KEYS } from '../../app/storage.ts';
import { toast } from '../../ui/toast.ts';

const LOOK_EVERY_MS = 5 * DURATION.second;
const ACTIVITY = ['pointerdown', 'pointermove', 'keydown', 'wheel'];

/** Covers the screen at once. Reading the user again tells the server first, whenever it can be reached. */
export async function lockScreen(): Promise<void> {
  localStorage.setItem(STORAGE_KEYS.owesLock, 'true');
  toast.dismissAll();
  await queryClient.cancelQueries({ queryKey: USER_KEY });
  queryClient.setQueryData<User | null>(USER_KEY, (user) => user && { ...user, hold: 'locked' });
  await queryClient.invalidateQueries({ queryKey: USER_KEY });
}

/** A full load follows, so that nothing of the last person's stays in memory. */
export async function switchPerson(switching: Switching, userId: string | null): Promise<void> {
  await queryClient.refetchQueries({ queryKey: USER_KEY }, { cancelRefetch: false });
  await switching.switchTo(userId);
  forgetWhoIsHere();
  // Once the page has let go of its unsaved work, which would otherwise ask about leaving.
  setTimeout(() => location.replace('/'), DURATION.second / 10);
}

/** In storage, so that every tab counts, and so does the time for which the app was closed. */
export function noteActivity(): void {
  localStorage.setItem(STORAGE_KEYS.activeAt, String(Date.now()));
}

/** This screen's own choice, for one that is not a paired workstation. 0 is never. */
export function readIdleMinutes(): number {
  return z.coerce.number().int().min(0).catch(0).parse(localStorage.getItem(STORAGE_KEYS.idleMinutes));
}

export function useIdleLock(): void {
  const { user, device } = useApp();
  const isOpen = user?.hold === null;
  const pairedMinutes = device?.idleMinutes;

  useEffect(() => {
    if (!isOpen) return undefined;
    const stopping = new AbortController();
    const limitMs = (): number => (pairedMinutes ?? readIdleMinutes()) * DURATION.minute;
    const idleMs = (): number =>
      Date.now() - Number(localStorage.getItem(STORAGE_KEYS.activeAt) ?? Date.now());
    const isOverdue = (): boolean => limitMs() > 0 && idleMs() >= limitMs();
    const look = (): void => (isOverdue() ? void lockScreen() : undefined);
    // The touch that wakes a sleeping computer must not count as having been there.
    function onActivity(): void {
      if (isOverdue()) void lockScreen();
      else if (idleMs() > DURATION.second) noteActivity();
    }

    if (!localStorage.getItem(STORAGE_KEYS.activeAt)) noteActivity();
    look();
    for (const name of ACTIVITY)
      addEventListener(name, onActivity, { signal: stopping.signal, passive: true, capture: true });
    const timer = setInterval(look, LOOK_EVERY_MS);
    const stopListening = platform.listen(({ kind }) => {
      if (kind === 'lock' || (kind === 'away' && limitMs() > 0)) void lockScreen();
    });
    return () => {
      stopping.abort();
      clearInterval(timer);
      stopListening();
    };
  }, [isOpen, pairedMinutes]);
}
