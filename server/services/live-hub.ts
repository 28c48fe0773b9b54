/**
 * Passes events to the listeners of this process. They are read from the database, so an event is heard
 * only once its transaction has committed, and on every node.
 */
import { DURATION } from '#shared/constants.ts';
import type { Topic } from '#shared/live/contract.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import type { Database } from '../db/database.ts';

const POLL_MS = 500;
/** Transactions commit out of order, so each look goes back this far and skips what it has seen. */
const WINDOW_MS = DURATION.minute;

export interface Listener {
  send(topic: Topic): void;
  end(): void;
}

export interface LiveHub {
  /** Answers how to stop listening. */
  subscribe(userId: string, listener: Listener): Promise<() => void>;
  close(): Promise<void>;
}

export function createLiveHub(database: Database, clock: () => string): LiveHub {
  const listeners = new Map<Listener, string>();
  let seen = new Set<string>();
  let looking: Promise<void> | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;

  function endAll(): void {
    for (const listener of listeners.keys()) listener.end();
  }

  async function deliverNew(): Promise<void> {
    const events = await database.read
      .selectFrom('liveEvents')
      .selectAll()
      .where('createdAt', '>', addMilliseconds(clock(), -WINDOW_MS))
      .execute();
    const fresh = events.filter(({ id }) => !seen.has(id));
    seen = new Set(events.map(({ id }) => id));

    for (const [listener, userId] of listeners) {
      const theirs = fresh.filter((event) => event.userId === null || event.userId === userId);
      const topics = new Set(theirs.map(({ topic }) => topic));
      for (const topic of topics) listener.send(topic);
      if (topics.has('access')) listener.end();
    }
  }

  /** When the database fails, listeners are let go: they reconnect and read everything again. */
  const look = (): Promise<void> =>
    (looking ??= deliverNew()
      .catch(endAll)
      .finally(() => (looking = undefined)));

  function stopPolling(): void {
    clearInterval(timer);
    timer = undefined;
  }

  return {
    async subscribe(userId, listener) {
      await look();
      if (isClosed) listener.end();
      else {
        listeners.set(listener, userId);
        timer ??= setInterval(() => void look(), POLL_MS);
      }
      return () => {
        listeners.delete(listener);
        if (listeners.size === 0) stopPolling();
      };
    },
    async close() {
      isClosed = true;
      stopPolling();
      endAll();
      await looking;
    },
  };
}
