import { fillTemplate, NOTIFICATION_TEMPLATES, type Variables } from '#shared/messages/templates.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { RootChange } from '../../context.ts';
import { newId } from '../../db/database.ts';
import { announce } from '../live/announce.ts';

type Templates = typeof NOTIFICATION_TEMPLATES;

export interface Recipient {
  userId: string;
  /** The workspace that the page opens in. Left out, any. */
  workspaceId?: string;
}

/** Puts a message under each person's bell, once however many of their posts it concerns. */
export async function notify<Name extends keyof Templates>(
  change: RootChange,
  recipients: readonly Recipient[],
  name: Name,
  values: Variables<Templates[Name]>,
  path: string,
): Promise<void> {
  const { subject: title, body } = fillTemplate(NOTIFICATION_TEMPLATES[name], values);
  const message = { title, body, path, searchText: searchTextOf(title, body), createdAt: change.now };
  const people = new Map(recipients.map(({ userId, workspaceId }) => [userId, workspaceId]));
  for (const [userId, workspaceId] of people) {
    await change.root
      .insertInto('notifications')
      .values({ id: newId(), userId, workspaceId, ...message })
      .execute();
  }
  await announce(change, 'notifications', [...people.keys()]);
}
