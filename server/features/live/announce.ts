import type { Topic } from '#shared/live/contract.ts';
import type { RootChange } from '../../context.ts';
import { newId } from '../../db/database.ts';
import { inBatches } from '../../db/lists.ts';

/** Tells the open windows of these people to read something again, once this change has committed. */
export async function announce(
  { root, now }: RootChange,
  topic: Topic,
  audience: readonly string[] | 'everyone',
): Promise<void> {
  const people = audience === 'everyone' ? [null] : [...new Set(audience)];
  const events = people.map((userId) => ({ id: newId(), userId, topic, createdAt: now }));
  for (const batch of inBatches(events)) await root.insertInto('liveEvents').values(batch).execute();
}
