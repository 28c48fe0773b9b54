/** Sends reports in the background, one at a time. Nothing waits for it, and what cannot be sent is dropped. */
import { DURATION } from '#shared/constants.ts';
import { readDsn } from '#shared/faults/dsn.ts';
import { faultOf } from '#shared/faults/fault.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import { VERSION } from '#shared/version.ts';
import type { Database } from '../../db/database.ts';
import type { Secrets } from '../../services/secrets.ts';
import { eventOf, type Report, sendEvent, sentryDsn } from './sentry.ts';

const MOST_WAITING = 30;
/** A fault in a loop, or a page gone wild, must not use up the project's quota. */
const WINDOW = { ms: DURATION.minute, mostFromApps: 20 };

interface Standing {
  lastSentAt: string | null;
  problem: string;
  pausedUntil: string;
}

const FRESH: Standing = { lastSentAt: null, problem: '', pausedUntil: '' };

export interface FaultReporter {
  /** For the server's own errors. */
  report(error: unknown, route?: string): void;
  pass(report: Report): void;
  /** How reporting to this DSN has gone. */
  standingOf(dsn: string): Standing;
  /** Resolves once everything reported so far has been sent or dropped. */
  settled(): Promise<void>;
  close(): Promise<void>;
}

export function createFaultReporter(
  database: Database,
  secrets: Secrets,
  clock: () => string,
): FaultReporter {
  const stopping = new AbortController();
  let known: { dsn: string | undefined } & Standing = { dsn: undefined, ...FRESH };
  let recent = { until: '', seen: new Set<string>(), fromApps: 0 };
  let queue = Promise.resolve();
  let waiting = 0;

  function isNews(report: Report): boolean {
    if (recent.until <= clock())
      recent = { until: addMilliseconds(clock(), WINDOW.ms), seen: new Set(), fromApps: 0 };
    const key = JSON.stringify(report);
    if (recent.seen.has(key)) return false;
    if (report.source !== 'server' && ++recent.fromApps > WINDOW.mostFromApps) return false;
    recent.seen.add(key);
    return true;
  }

  async function send(report: Report): Promise<void> {
    if (stopping.signal.aborted) return;
    // The fault may be that the database is away.
    const dsn = await sentryDsn.find(database.read, secrets).catch(() => known.dsn);
    if (dsn !== known.dsn) known = { dsn, ...FRESH };
    const project = dsn && readDsn(dsn);
    if (!project || known.pausedUntil > clock() || !isNews(report)) return;

    const { failure, waitMs } = await sendEvent(project, eventOf(report), clock(), stopping.signal);
    known = {
      dsn,
      lastSentAt: failure ? known.lastSentAt : clock(),
      problem: failure?.message ?? '',
      pausedUntil: waitMs > 0 ? addMilliseconds(clock(), waitMs) : '',
    };
  }

  function pass(report: Report): void {
    if (waiting >= MOST_WAITING) return;
    waiting += 1;
    queue = queue
      .then(() => send(report))
      .catch(() => {
        known.problem = 'A report could not be made.';
      })
      .finally(() => {
        waiting -= 1;
      });
  }

  return {
    pass,
    report: (error, route) => pass({ ...faultOf(error, route), source: 'server', version: VERSION }),
    standingOf: (dsn) => (dsn === known.dsn ? known : FRESH),
    settled: () => queue,
    close() {
      stopping.abort();
      return queue;
    },
  };
}
