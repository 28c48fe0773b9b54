import type { Agreement } from '#shared/profile/contract.ts';
import type { RootChange } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import { hasRows } from '../../db/lists.ts';
import { conflict } from '../../refusal.ts';

/** Null while the network asks for none. */
export async function findAgreement(db: Db): Promise<Agreement | null> {
  const latest = await db.selectFrom('agreements').selectAll().orderBy('id', 'desc').executeTakeFirst();
  return latest?.text ? latest : null;
}

/** The old wording stays, with those who accepted it. Everyone is asked again. */
export async function rewordAgreement({ root, now }: RootChange, text: string): Promise<void> {
  await root.insertInto('agreements').values({ id: newId(), text, createdAt: now }).execute();
}

export async function hasAgreementToSign(db: Db, userId: string): Promise<boolean> {
  const agreement = await findAgreement(db);
  if (!agreement) return false;
  return !(await hasRows(
    db.selectFrom('agreementAcceptances').where((row) => row.and({ userId, agreementId: agreement.id })),
  ));
}

export async function requireCurrentAgreement(db: Db, agreementId: string | null): Promise<void> {
  if (((await findAgreement(db))?.id ?? null) !== agreementId)
    throw conflict('agreement_changed', 'Read the present agreement, and accept that one.', 'agreementId');
}

export async function recordAcceptance(
  { root, now }: RootChange,
  acceptance: { userId: string; agreementId: string; signedName: string },
): Promise<void> {
  await root
    .insertInto('agreementAcceptances')
    .values({ ...acceptance, createdAt: now })
    .onConflict((clash) => clash.doNothing())
    .execute();
}
