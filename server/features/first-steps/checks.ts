/** Whether the records show each step as done. A step that does not apply here answers undefined. */
import { PRESCRIBING_ROLES } from '#shared/access/role-groups.ts';
import type { Permission } from '#shared/access/permissions.ts';
import type { FirstStep } from '#shared/first-steps/contract.ts';
import { hasRows } from '../../db/lists.ts';
import { backupPlan } from '../backups/plan.ts';
import { liveProducts } from '../catalogue/products.ts';
import { readRates } from '../doctor-rates/rates.ts';
import { readInstallation } from '../installation/installation.ts';
import { hasMailServer } from '../mail/mail-server.ts';
import type { Asking } from '../notices/task.ts';
import { payerSetting } from '../payouts/payer.ts';
import { readPreferences } from '../settings/settings.ts';

interface Check {
  needs: Permission;
  isDone: (asking: Asking) => Promise<boolean | undefined>;
}

export const CHECKS: Record<FirstStep, Check> = {
  backups: {
    needs: 'Admins',
    isDone: async ({ root, services: { secrets, sqliteFolder } }) =>
      sqliteFolder ? (await backupPlan.find(root, secrets)) !== undefined : undefined,
  },
  mail: { needs: 'Mail', isDone: ({ root }) => hasMailServer(root) },
  shop: {
    needs: 'Catalogue',
    isDone: async ({ db }) =>
      (await readPreferences(db)).isShopOpen ? hasRows(liveProducts(db)) : undefined,
  },
  // Listed only while it is missing, since most begin with one.
  clinic: {
    needs: 'Organization',
    isDone: async ({ db }) => ((await hasRows(db.selectFrom('clinics'))) ? undefined : false),
  },
  team: {
    needs: 'Staff',
    async isDone({ db, actor }) {
      const clinics = await db.selectFrom('clinics').select('requiresWitness').execute();
      const worksAlone = clinics.length === 1 && !clinics[0]?.requiresWitness;
      if (worksAlone) return undefined;
      return hasRows(db.selectFrom('memberships').where('userId', '!=', actor.id));
    },
  },
  prescriber: {
    needs: 'Staff',
    async isDone({ db }) {
      const doctors = db.selectFrom('memberships').select('userId').where('role', 'in', PRESCRIBING_ROLES);
      const registrations = db.selectFrom('credentials').where('kind', '=', 'registration');
      return (
        (await hasRows(registrations.where('userId', 'in', doctors))) || hasRows(db.selectFrom('prescribers'))
      );
    },
  },
  // No record can show that a doctor has read them.
  wording: { needs: 'CustomConsentForm', isDone: () => Promise.resolve(false) },
  patients: { needs: 'Patients', isDone: ({ db }) => hasRows(db.selectFrom('patients')) },
  drugBook: {
    needs: 'Drug',
    isDone: ({ db }) => hasRows(db.selectFrom('bookSetups').where('openedAt', 'is not', null)),
  },
  till: { needs: 'Business', isDone: ({ db }) => hasRows(db.selectFrom('tillItems')) },
  doctorRate: {
    needs: 'Billing',
    async isDone({ db }) {
      if (!(await readPreferences(db)).isMonthlyBillingOn) return undefined;
      const rateOf = await readRates(db);
      const clinics = await db.selectFrom('clinics').selectAll().where('closedAt', 'is', null).execute();
      return clinics.every((clinic) => rateOf(clinic).amount !== null);
    },
  },
  payer: {
    needs: 'Billing',
    async isDone({ root, services }) {
      const isNeeded =
        (await readPreferences(root)).isMonthlyBillingOn && (await readInstallation(root)).region === 'AU';
      return isNeeded ? (await payerSetting.find(root, services.secrets)) !== undefined : undefined;
    },
  },
};
