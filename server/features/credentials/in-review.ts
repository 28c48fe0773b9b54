import type { Db } from '../../db/database.ts';
import { hasRows } from '../../db/lists.ts';

export function hasCredentialInReview(db: Db, userId: string): Promise<boolean> {
  return hasRows(
    db
      .selectFrom('profileChanges')
      .where((change) => change.and({ userId, status: 'pending' }))
      .where('credentialId', 'is not', null),
  );
}
