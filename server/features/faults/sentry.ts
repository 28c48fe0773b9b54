/** Sentry's envelope endpoint. Its SDKs gather messages, addresses and breadcrumbs, which must not be sent. */
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { DURATION } from '#shared/constants.ts';
import type { SentryProject } from '#shared/faults/dsn.ts';
import type { Fault } from '#shared/faults/fault.ts';
import { VERSION } from '#shared/version.ts';
import { deadlineIn } from '../../services/outside-calls.ts';
import {
  failureOf,
  jsonOf,
  unanswered,
  type VendorApi,
  type VendorFailure,
} from '../../services/vendor-http.ts';
import { sealedSetting } from '../settings/sealed.ts';

const TIMEOUT_MS = 10 * DURATION.second;

const SENTRY: VendorApi = {
  name: 'Sentry',
  reason: z.object({ detail: z.string() }).transform(({ detail }) => detail),
};

export const sentryDsn = sealedSetting('sentry', z.string());

export type Report = Fault & { source: 'server' | 'page' | 'desktop'; version: string };

export function eventOf({ kind, code, frames, route, source, version }: Report): object {
  const outermostFirst = frames.toReversed().map((frame) => ({
    filename: frame.file,
    function: frame.function || '?',
    lineno: frame.line,
    colno: frame.column,
  }));
  return {
    level: 'error',
    platform: source === 'page' ? 'javascript' : 'node',
    release: `viridian@${version}`,
    tags: { source },
    ...(route && { transaction: route }),
    exception: {
      values: [
        { type: kind, value: code, ...(frames.length > 0 && { stacktrace: { frames: outermostFirst } }) },
      ],
    },
  };
}

export const TEST_EVENT = {
  level: 'info',
  platform: 'node',
  release: `viridian@${VERSION}`,
  logentry: { formatted: 'Viridian can reach this project.' },
};

/** Each limit is `seconds:categories:scope`, and one with no category covers everything. It can come with a 200. */
function announcedWait(header: string): number {
  const waits = header.split(',').map((limit) => {
    const [seconds, categories = ''] = limit.trim().split(':');
    const coversErrors = categories === '' || categories.split(';').includes('error');
    return coversErrors ? Number(seconds) * DURATION.second || 0 : 0;
  });
  return Math.min(Math.max(...waits), DURATION.day);
}

export interface Receipt {
  eventId: string;
  failure?: VendorFailure;
  /** How long Sentry wants no more errors. */
  waitMs: number;
}

export async function sendEvent(
  { envelopeUrl, publicKey }: SentryProject,
  event: object,
  now: string,
  stopping?: AbortSignal,
): Promise<Receipt> {
  const eventId = randomUUID().replaceAll('-', '');
  const item = JSON.stringify({ event_id: eventId, timestamp: now, ...event });
  const envelope = [
    JSON.stringify({ event_id: eventId, sent_at: now }),
    JSON.stringify({ type: 'event', length: Buffer.byteLength(item) }),
    item,
  ];
  const signal = deadlineIn(TIMEOUT_MS, stopping);
  const [attempt] = await Promise.allSettled([
    fetch(envelopeUrl, {
      method: 'POST',
      headers: {
        'content-type': 'application/x-sentry-envelope',
        'x-sentry-auth': `Sentry sentry_version=7, sentry_key=${publicKey}, sentry_client=viridian/${VERSION}`,
      },
      body: `${envelope.join('\n')}\n`,
      redirect: 'manual',
      signal,
    }).then(async (response) => ({ response, body: jsonOf(await response.text()) })),
  ]);
  if (attempt.status === 'rejected') return { eventId, failure: unanswered(SENTRY, signal), waitMs: 0 };

  const { response, body } = attempt.value;
  const failure = response.ok ? undefined : failureOf(SENTRY, response, body);
  const limits = response.headers.get('x-sentry-rate-limits');
  return { eventId, failure, waitMs: limits ? announcedWait(limits) : (failure?.waitMs ?? 0) };
}
