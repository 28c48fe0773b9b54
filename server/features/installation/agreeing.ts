import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';

/** The first node's proposal stands, and every node is answered that one. */
export async function agreeOn(
  tx: Db,
  name: Tables['agreedValues']['name'],
  proposal: string,
): Promise<string> {
  const { value } = await tx
    .insertInto('agreedValues')
    .values({ name, value: proposal })
    .onConflict((clash) => clash.column('name').doUpdateSet({ name }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}
