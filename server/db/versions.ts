import { sql } from 'kysely';
import { conflict, found } from '../refusal.ts';
import type { Db } from './database.ts';

const NOUNS = {
  installation: 'setting',
  organizations: 'organisation',
  clinics: 'clinic',
  users: 'person',
  suppliers: 'supplier',
  storeProducts: 'product',
  customRoles: 'role',
  accountManagers: 'account manager',
  accountLevels: 'account level',
  notices: 'notice',
} as const;

/** Begins an edit: locks the record, moves its version on, and refuses an edit made from an older one. */
export async function claimVersion(
  tx: Db,
  table: keyof typeof NOUNS,
  { id, version }: { id: string | 1; version: number },
): Promise<void> {
  const claimed = await tx
    .updateTable(table)
    .set({ version: sql<number>`version + 1` })
    .where('id', '=', id)
    .returning('version')
    .executeTakeFirst();

  if (found(claimed, NOUNS[table]).version !== version + 1) {
    throw conflict(
      'stale',
      `This ${NOUNS[table]} changed while you were editing, so nothing was saved. Open it again to see what is new.`,
    );
  }
}
