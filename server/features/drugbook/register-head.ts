import { FIRST_PREVIOUS_HASH } from '#shared/drugbook/chain.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';

export type RegisterHead = Tables['registerHeads'];

export async function openRegister(tx: Db, clinicId: string, now: string): Promise<void> {
  await tx
    .insertInto('registerHeads')
    .values({ clinicId, sequence: 0, hash: FIRST_PREVIOUS_HASH, recordedAt: now })
    .execute();
}

/** Makes a clinic's writers take turns until the transaction ends. Take it before reading any balance. */
export function lockRegister(tx: Db, clinicId: string): Promise<RegisterHead> {
  return tx
    .updateTable('registerHeads')
    .set((row) => ({ sequence: row.ref('sequence') }))
    .where('clinicId', '=', clinicId)
    .returningAll()
    .executeTakeFirstOrThrow();
}
