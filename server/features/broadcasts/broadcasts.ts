import type { Audience } from '#shared/broadcasts/contract.ts';
import { READ_INSIDE } from '#shared/messages/wording.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { RootWork } from '../../context.ts';
import { newId } from '../../db/database.ts';
import { invalid } from '../../refusal.ts';
import { ringBells } from '../notifications/notify.ts';
import { nameAudience, readRecipients } from './audience.ts';

export async function broadcast(
  work: RootWork,
  { title, body, audience: chosen }: { title: string; body: string; audience: Audience },
): Promise<{ id: string; recipientCount: number }> {
  const { root, actor, now } = work;
  const recipients = await readRecipients(root, chosen);
  if (recipients.length === 0)
    throw invalid({ [`audience.${chosen.kind}`]: 'Nobody would get this. Choose who it is for.' });

  const audience = await nameAudience(root, chosen);
  const sent = { id: newId(), recipientCount: recipients.length };
  await root
    .insertInto('broadcasts')
    .values({
      ...sent,
      title,
      body,
      audience,
      senderName: actor.name,
      searchText: searchTextOf(title, body, audience, actor.name),
      createdAt: now,
    })
    .execute();
  await ringBells(work, [
    {
      recipients,
      words: { subject: title, body },
      // The sender is told that the title leaves the app. The message never does.
      forSystem: { ...READ_INSIDE, subject: title },
      broadcastId: sent.id,
    },
  ]);
  return sent;
}
