import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { optionalText } from '../api/fields.ts';
import { readDsn } from './dsn.ts';
import { Fault } from './fault.ts';

const Dsn = optionalText(500).refine(
  (typed) => typed === '' || readDsn(typed) !== undefined,
  'Paste the whole DSN, such as https://key@o1.ingest.sentry.io/42.',
);

export const SentryStatus = z.object({
  host: z.string(),
  projectId: z.string(),
  lastSentAt: z.iso.datetime().nullable().describe('Since this server started, like `problem`.'),
  problem: z.string().describe('Why the last report did not arrive.'),
});
export type SentryStatus = z.infer<typeof SentryStatus>;

const Reporting = z.object({ sentry: SentryStatus.nullable() });

export const getSentry = query({
  summary: 'Whether errors are reported to Sentry',
  path: '/api/v1/sentry/settings',
  input: NoInput,
  result: Reporting,
});

export const saveSentry = command({
  summary: 'Report errors to Sentry',
  method: 'PUT',
  path: '/api/v1/sentry/settings',
  input: z.object({ dsn: Dsn.min(1).describe('Never read back.') }),
  result: Reporting,
});

export const removeSentry = command({
  summary: 'Forget the DSN, and keep errors in the local log only',
  method: 'DELETE',
  path: '/api/v1/sentry/settings',
  input: NoInput,
  result: Reporting,
});

export const testSentry = command({
  summary: 'Send Sentry a test event, saving nothing',
  path: '/api/v1/sentry/test',
  input: z.object({ dsn: Dsn.default('').describe('Empty tests the saved one.') }),
  result: z.object({ eventId: z.string() }),
});

export const reportFault = command({
  summary: 'Pass on an unhandled error of the app, if Sentry is on',
  path: '/api/v1/faults',
  input: Fault.extend({
    source: z.enum(['page', 'desktop']),
    version: z.string().regex(/^\d[\w.+-]{0,30}$/),
  }),
  result: z.object({}),
});
