/** Whether the server is answering. When it comes back, everything on screen is read again. */
import { useSyncExternalStore } from 'react';
import type { Reach } from '#shared/desktop/ipc.ts';
import { platform } from './platform/index.ts';
import { queryClient } from './query-client.ts';
import { Watchers } from './watchers.ts';

const watchers = new Watchers();
let reach: Reach = 'up';

function note(found: Reach): void {
  if (found === reach) return;
  reach = found;
  watchers.tell();
  if (found === 'up') void queryClient.invalidateQueries();
}

export function followReach(): void {
  platform.listen((event) => (event.kind === 'reach' ? note(event.reach) : undefined));
  void platform.readReach().then(note);
}

export function useReach(): Reach {
  return useSyncExternalStore(watchers.watch, () => reach);
}

export function useIsOnline(): boolean {
  return useReach() === 'up';
}

export const UNTRUSTED =
  "The server's certificate is not the one that this computer trusts, so nothing is sent to it. Check this computer's date, or ask whoever runs the server.";
