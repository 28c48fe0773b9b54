import { searchTextOf } from '#shared/values/text.ts';
import { type Db, newId } from '../../db/database.ts';
import { found } from '../../refusal.ts';

export async function requireOrganization(db: Db, id: string): Promise<void> {
  found(
    await db.selectFrom('organizations').select('id').where('id', '=', id).executeTakeFirst(),
    'organisation',
  );
}

export async function addOrganization(tx: Db, name: string, now: string): Promise<string> {
  const id = newId();
  await tx
    .insertInto('organizations')
    .values({ id, name, searchText: searchTextOf(name), createdAt: now })
    .execute();
  return id;
}
