/** The world has moved on since a backup was made. This keeps the restored server from doing anything twice. */
import { addDays, formatInstant } from '#shared/values/dates.ts';
import type { Services } from '../../context.ts';
import { remindPatients } from '../appointments/reminders.ts';
import { writeAudit } from '../audit/audit.ts';
import { remindOfChecks } from '../compliance/reminders.ts';
import { warnOfLapses } from '../credentials/warnings.ts';
import { tellLateHolders } from '../recalls/late-holders.ts';
import type { Label } from './order.ts';
import { backupPlan } from './plan.ts';
import { setUnconfirmedCopy } from './restored.ts';

/** The first day that has begun in no time zone. */
const DAYS_AHEAD = 2;

export async function quieten(services: Services, { createdAt }: Label): Promise<void> {
  const now = services.clock();
  // What has fallen due since may have been sent already. Written now, it is kept with the rest.
  for (const remind of [remindPatients, remindOfChecks, warnOfLapses, tellLateHolders])
    await remind(services);

  await services.database.transact(async (root) => {
    await root
      .updateTable('outbox')
      .set({ status: 'kept' })
      .where('status', 'in', ['waiting', 'failed'])
      .execute();
    // An invoice that looks unpaid here may have been collected.
    const collectsFrom = addDays(now.slice(0, 10), DAYS_AHEAD);
    await root
      .updateTable('wallets')
      .set({ collectsFrom })
      .where('collectsFrom', '<', collectsFrom)
      .execute();
    // These may have been ended or spent.
    await root.deleteFrom('sessions').execute();
    await root.deleteFrom('links').where('purpose', 'in', ['setPassword', 'resetPassword']).execute();
    await root.deleteFrom('exports').execute();
    // A copy that is restored for a trial must not write among the real backups, nor delete them.
    await backupPlan.remove(root);
    await root.deleteFrom('backups').execute();
    await setUnconfirmedCopy(root, true);
    await writeAudit(
      root,
      'restore',
      { actor: undefined, now, address: '' },
      { summary: `Restored the backup of ${formatInstant(createdAt, 'UTC')} UTC` },
    );
  });
}
