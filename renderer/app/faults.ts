/** What becomes of an error that nothing handled. */
import { reportFault } from '#shared/faults/contract.ts';
import { faultOf } from '#shared/faults/fault.ts';
import { FAULT_PAUSE_MS } from '#shared/constants.ts';
import { VERSION } from '#shared/version.ts';
import { sendQuietly } from './api.ts';
import { USER_KEY } from './current-user.ts';
import { platform } from './platform/index.ts';
import { queryClient } from './query-client.ts';
import { router } from './router.tsx';

let quietUntil = 0;

/** The route as it was declared, with its parameters' names in place of their values. */
const routePattern = (): string => router.state.matches.at(-1)?.route.path ?? '';

export function noteFault(error: unknown): void {
  platform.installed?.logFault(error);
  if (!(error instanceof Error) || !queryClient.getQueryData(USER_KEY) || Date.now() < quietUntil) return;
  quietUntil = Date.now() + FAULT_PAUSE_MS;
  void sendQuietly(reportFault, { ...faultOf(error, routePattern()), source: 'page', version: VERSION });
}
