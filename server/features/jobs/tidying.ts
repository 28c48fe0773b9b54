import { DELIVERY_LOG_DAYS, DURATION } from '#shared/constants.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import type { Services } from '../../context.ts';

export async function forgetExpiredRecords({ database, clock }: Services): Promise<void> {
  const now = clock();
  const daysAgo = (days: number): string => addMilliseconds(now, -days * DURATION.day);
  await database.transact(async (tx) => {
    for (const table of ['sessions', 'sessionTokens', 'guessCounts', 'links', 'pairingCodes'] as const)
      await tx.deleteFrom(table).where('expiresAt', '<', now).execute();
    for (const table of ['embedSecrets', 'recordings'] as const)
      await tx.deleteFrom(table).where('expiresAt', '<', now).execute();
    await tx.deleteFrom('hubspotDeliveries').where('createdAt', '<', daysAgo(DELIVERY_LOG_DAYS)).execute();
    await tx.deleteFrom('paperwork').where('touchedAt', '<', daysAgo(1)).execute();
    await tx.deleteFrom('liveEvents').where('createdAt', '<', daysAgo(1)).execute();
    await tx.deleteFrom('idempotencyKeys').where('createdAt', '<', daysAgo(30)).execute();
    for (const table of ['notifications', 'broadcasts'] as const)
      await tx.deleteFrom(table).where('createdAt', '<', daysAgo(365)).execute();
  });
}
