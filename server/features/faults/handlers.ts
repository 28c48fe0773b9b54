import {
  getSentry,
  removeSentry,
  reportFault,
  saveSentry,
  type SentryStatus,
  testSentry,
} from '#shared/faults/contract.ts';
import { readDsn } from '#shared/faults/dsn.ts';
import type { Services } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { holding, signedInDespite } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { invalid } from '../../refusal.ts';
import { refuseAsVendor } from '../../services/vendor-http.ts';
import { keepDemoAtHome } from '../installation/outside-addresses.ts';
import { sendEvent, sentryDsn, TEST_EVENT } from './sentry.ts';

const access = holding('Admins');

async function readStatus(db: Db, { secrets, faults }: Services): Promise<{ sentry: SentryStatus | null }> {
  const dsn = (await sentryDsn.find(db, secrets)) ?? '';
  const project = readDsn(dsn);
  return { sentry: project ? { ...project, ...faults.standingOf(dsn) } : null };
}

export const faultHandlers: Handler[] = [
  handleQuery(getSentry, { access, run: ({ db, services }) => readStatus(db, services) }),

  handleCommand(saveSentry, {
    access,
    async run({ root, input, services }) {
      await keepDemoAtHome(root, 'dsn', input.dsn);
      await sentryDsn.keep(root, services.secrets, input.dsn);
      return readStatus(root, services);
    },
    audit: (_, { sentry }) => ({ summary: `Switched error reports on, to ${sentry?.host}` }),
  }),

  handleCommand(removeSentry, {
    access,
    async run({ root }) {
      await sentryDsn.remove(root);
      return { sentry: null };
    },
    audit: () => ({ summary: 'Switched error reports off' }),
  }),

  handleCommand(testSentry, {
    access,
    async prepare({ db, input, now, services }) {
      const project = readDsn(input.dsn || ((await sentryDsn.find(db, services.secrets)) ?? ''));
      if (!project) throw invalid({ dsn: 'Enter the DSN.' });
      await keepDemoAtHome(db, 'dsn', project.envelopeUrl);
      const { eventId, failure } = await sendEvent(project, TEST_EVENT, now);
      return failure ? refuseAsVendor(failure) : eventId;
    },
    run: (_, eventId) => Promise.resolve({ eventId }),
    audit: () => ({ summary: 'Tested the connection to Sentry' }),
  }),

  handleCommand(reportFault, {
    access: signedInDespite('locked', 'twoStepSetup'),
    prepare: async ({ services, input }) => services.faults.pass(input),
    run: () => Promise.resolve({}),
    audit: () => [],
  }),
];
