/** Passes each new notification to the operating system, in the words that the server holds safe for it. */
import { QueryObserver, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { newSince } from '#shared/notifications/arrivals.ts';
import { type Arrival, listArrivals } from '#shared/notifications/contract.ts';
import { queryOf } from '../../app/calls.ts';
import { listenWhileHidden } from '../../app/live.ts';
import { platform } from '../../app/platform/index.ts';
import type { NotifyingPermission } from '../../app/platform/platform.ts';
import { APP_KEY, queryClient } from '../../app/query-client.ts';
import { useLinks, useWorkspace } from '../../app/workspace.ts';
import { toast } from '../../ui/toast.ts';
import { notifications } from './screens.ts';

const PERMISSION_KEY = [APP_KEY, 'notifying'];
/** More than this at once, as after a night asleep, become one. */
const MOST_AT_ONCE = 3;

const system = platform.notifications;

export function useNotifyingPermission(): NotifyingPermission | undefined {
  return useQuery({ queryKey: PERMISSION_KEY, queryFn: () => system.permission() }).data;
}

export async function askToNotify(): Promise<void> {
  await system.askPermission();
  await queryClient.invalidateQueries({ queryKey: PERMISSION_KEY });
}

async function show(arrivals: Arrival[], listPath: string): Promise<void> {
  if (arrivals.length > MOST_AT_ONCE)
    return system.show({
      title: 'You have new notifications',
      body: 'Open to see them all.',
      path: listPath,
    });
  for (const { id, title, body } of arrivals) await system.show({ title, body, path: `${listPath}/${id}` });
}

/** The first reading is only remembered, so that nothing from before a sign-in or an unlock is replayed. */
async function relayArrivals(listPath: string, stopping: AbortSignal): Promise<void> {
  await system.withdraw();
  if (stopping.aborted) return;
  let before: Arrival[] | undefined;
  const observer = new QueryObserver(queryClient, queryOf(listArrivals, {}));
  const unsubscribe = observer.subscribe(({ data }) => {
    if (!data) return;
    listenWhileHidden(data.isWanted);
    if (before && data.isWanted) show(newSince(before, data.arrivals), listPath).catch(toast.error);
    before = data.arrivals;
  });

  await new Promise((resolve) => stopping.addEventListener('abort', resolve));
  unsubscribe();
  listenWhileHidden(false);
  await system.withdraw();
}

/** Until the screen is locked or the person signs out, which also takes back whatever is still showing. */
export function useSystemNotifications(): void {
  const { id, hold } = useWorkspace().user;
  const listPath = useLinks().to(notifications);
  const isOn = useNotifyingPermission() === 'allowed' && hold === null;
  useEffect(() => {
    if (!isOn) return undefined;
    const stopping = new AbortController();
    const { signal } = stopping;
    // One tab does it for all of a browser's, and the next takes over when that one closes.
    navigator.locks
      .request(`notifications:${id}`, { signal }, () => relayArrivals(listPath, signal))
      .catch((error: unknown) => (signal.aborted ? undefined : toast.error(error)));
    return () => stopping.abort();
  }, [isOn, id, listPath]);
}
