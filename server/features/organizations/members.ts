import type { RootChange } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import type { Membership } from '../auth/standing.ts';
import { announce } from '../live/announce.ts';

export function postsIn(root: Db, organizationId: string): Promise<Membership[]> {
  return root.selectFrom('memberships').selectAll().where('organizationId', '=', organizationId).execute();
}

/** Has the open windows of everyone in these organisations read their clinics and settings again. */
export async function announceTo(change: RootChange, ...organizationIds: (string | null)[]): Promise<void> {
  for (const id of organizationIds.filter((each) => each !== null))
    await announce(
      change,
      'access',
      (await postsIn(change.root, id)).map(({ userId }) => userId),
    );
}
