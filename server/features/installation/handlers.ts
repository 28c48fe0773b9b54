import { getInstallation, getSettings, health, saveSettings, setUp } from '#shared/installation/contract.ts';
import { sellerProblems } from '#shared/installation/seller.ts';
import { fullName } from '#shared/values/text.ts';
import { claimVersion } from '../../db/versions.ts';
import { DEMO_SIGN_IN } from '../../demo/accounts.ts';
import { anyone, holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { refuseIfAny } from '../../refusal.ts';
import { VERSION } from '../../version.ts';
import { hashPassword } from '../auth/passwords.ts';
import { findInstallation, readInstallation, sellerColumns } from './installation.ts';
import { requireSetupCode, setUpInstallation } from './setup.ts';

export const installationHandlers: Handler[] = [
  handleQuery(health, {
    access: anyone,
    async run({ db }) {
      // A server that cannot reach its database is not ready.
      await findInstallation(db);
      return { product: 'viridian' as const, version: VERSION };
    },
  }),

  handleQuery(getInstallation, {
    access: anyone,
    async run({ db }) {
      const installation = await findInstallation(db);
      return {
        isSetUp: installation !== undefined,
        region: installation?.region ?? 'AU',
        demo: installation?.isDemo ? DEMO_SIGN_IN : null,
      };
    },
  }),

  handleCommand(setUp, {
    access: anyone,
    async prepare({ db, input }) {
      await requireSetupCode(db, input.setupCode);
      return hashPassword(input.admin.password);
    },
    run: ({ tx, input, now }, passwordHash) => setUpInstallation(tx, input, passwordHash, now),
    audit: ({ input }, { id }) => ({
      summary: 'Set up the installation',
      by: { id, name: fullName(input.admin) },
    }),
  }),

  handleQuery(getSettings, {
    access: holding('Settings'),
    run: ({ db }) => readInstallation(db),
  }),

  handleCommand(saveSettings, {
    access: holding('Settings'),
    async run({ tx, input: { seller, version } }) {
      await claimVersion(tx, 'installation', { id: 1, version });
      const { region } = await readInstallation(tx);
      refuseIfAny(sellerProblems(region, seller), 'seller');
      await tx.updateTable('installation').set(sellerColumns(region, seller)).execute();
      return readInstallation(tx);
    },
    audit: () => ({ summary: "Changed the seller's details" }),
  }),
];
