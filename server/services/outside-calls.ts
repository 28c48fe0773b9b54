/** Bounds every wait for an outside service: by its own time limit, and by the server's stopping. */
import { AsyncLocalStorage } from 'node:async_hooks';
import { DURATION } from '#shared/constants.ts';

/** The end of a stopping server's grace is kept for telling callers that their service did not answer. */
const TIME_TO_TELL_MS = 2 * DURATION.second;

const cutOffs = new AsyncLocalStorage<AbortSignal>();

export interface OutsideCalls {
  /** Whatever the work asks of an outside service is given up when this server stops. */
  during<Result>(work: () => Result): Result;
  /** `graceMs` is how long calls that are under way still have. */
  windDown(graceMs: number): void;
}

export function createOutsideCalls(): OutsideCalls {
  const cutOff = new AbortController();
  return {
    during: (work) => cutOffs.run(cutOff.signal, work),
    windDown: (graceMs) =>
      void setTimeout(() => cutOff.abort(), Math.max(0, graceMs - TIME_TO_TELL_MS)).unref(),
  };
}

/** The signal for one request to an outside service. */
export function deadlineIn(milliseconds: number, ...others: (AbortSignal | null | undefined)[]): AbortSignal {
  const signals = [AbortSignal.timeout(milliseconds), cutOffs.getStore(), ...others];
  return AbortSignal.any(signals.filter((signal) => signal instanceof AbortSignal));
}
