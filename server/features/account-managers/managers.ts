import type { SelectQueryBuilder } from 'kysely';
import type { AccountManager, ManagerDetails } from '#shared/account-managers/contract.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { Change } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import { countRows, hasRows } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { conflict, found } from '../../refusal.ts';

export function selectManagers(db: Db): SelectQueryBuilder<Tables, 'accountManagers', AccountManager> {
  return db
    .selectFrom('accountManagers')
    .selectAll()
    .select((manager) =>
      countRows(
        manager
          .selectFrom('organizations')
          .whereRef('accountManagerId', '=', 'accountManagers.id')
          .where('closedAt', 'is', null),
      ).as('organizationCount'),
    );
}

export async function readManager(db: Db, id: string): Promise<AccountManager> {
  return found(await selectManagers(db).where('id', '=', id).executeTakeFirst(), 'account manager');
}

export async function managerColumns(
  tx: Db,
  id: string,
  details: ManagerDetails,
): Promise<ManagerDetails & { searchText: string }> {
  if (
    await hasRows(tx.selectFrom('accountManagers').where('email', '=', details.email).where('id', '!=', id))
  )
    throw conflict(
      'email_taken',
      'An account manager has this address. If they were deleted, restore them.',
      'email',
    );
  return { ...details, searchText: searchTextOf(details.name, details.email) };
}

export async function addManager({ tx, now }: Change, details: ManagerDetails): Promise<string> {
  const id = newId();
  await tx
    .insertInto('accountManagers')
    .values({ id, ...(await managerColumns(tx, id, details)), createdAt: now })
    .execute();
  return id;
}

export function findManagerOf(
  db: Db,
  organizationId: string | null,
): Promise<(ManagerDetails & { id: string }) | undefined> {
  return db
    .selectFrom('organizations')
    .innerJoin('accountManagers', 'accountManagers.id', 'organizations.accountManagerId')
    .selectAll('accountManagers')
    .where('organizations.id', '=', organizationId)
    .where('accountManagers.deletedAt', 'is', null)
    .executeTakeFirst();
}
