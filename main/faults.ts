import { reportFault } from '#shared/faults/contract.ts';
import { faultOf } from '#shared/faults/fault.ts';
import { VERSION } from '#shared/version.ts';
import type { Backend } from './backend.ts';
import { log, logFault } from './log.ts';
import { ask } from './server-calls.ts';

/** Logs this process's unhandled errors, and tells the server, which passes them on if Sentry is on. */
export function watchForFaults(findBackend: () => Backend | undefined): void {
  function note(thrown: unknown): void {
    logFault('A fault in the main process', thrown);
    const backend = findBackend();
    if (!backend?.seats.current?.accessToken) return;
    ask(backend, reportFault, { ...faultOf(thrown), source: 'desktop', version: VERSION }).catch(() =>
      log('The server was not told of that fault.'),
    );
  }
  process.on('uncaughtExceptionMonitor', note);
  process.on('unhandledRejection', note);
}
