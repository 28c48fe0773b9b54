/** Bounds every wait for an outside service: by its own time limit, and by the server's stopping. */
import { AsyncLocalStorage } from 'node:async_hooks';
import { DURATION } from '#shared/constants.ts';

/** Long enough for a healthy service to answer, and short enough to tell the caller before the server closes. */
const STOPPING_GRACE_MS = 3 * DURATION.second;

const cutOffs = new AsyncLocalStorage<AbortSignal>();

export interface OutsideCalls {
  /** Whatever the work asks of an outside service is given up when this server stops. */
  during<Result>(work: () => Result): Result;
  windDown(): void;
}

export function createOutsideCalls(): OutsideCalls {
  const cutOff = new AbortController();
  return {
    during: (work) => cutOffs.run(cutOff.signal, work),
    windDown: () => void setTimeout(() => cutOff.abort(), STOPPING_GRACE_MS).unref(),
  };
}

/** The signal for one request to an outside service. */
export function deadlineIn(milliseconds: number, ...others: (AbortSignal | null | undefined)[]): AbortSignal {
  const signals = [AbortSignal.timeout(milliseconds), cutOffs.getStore(), ...others];
  return AbortSignal.any(signals.filter((signal) => signal instanceof AbortSignal));
}
