import type { Topic } from '#shared/live/contract.ts';
import type { RootChange } from '../../context.ts';
import { newId } from '../../db/database.ts';

/** Tells the open windows of these people to read something again, once this change has committed. */
export async function announce(
  { root, now }: RootChange,
  topic: Topic,
  audience: readonly string[] | 'everyone',
): Promise<void> {
  for (const userId of audience === 'everyone' ? [null] : new Set(audience)) {
    await root.insertInto('liveEvents').values({ id: newId(), userId, topic, createdAt: now }).execute();
  }
}
