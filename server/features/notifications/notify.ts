import {
  fillTemplate,
  type NOTIFICATION_TEMPLATES,
  type Template,
  type Variables,
} from '#shared/messages/templates.ts';
import { wordsForSystem } from '#shared/messages/wording.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { RootChange } from '../../context.ts';
import { newId } from '../../db/database.ts';
import { inBatches } from '../../db/lists.ts';
import { announce } from '../live/announce.ts';
import { findMessage, readNetworkName, readWords } from '../messages/templates.ts';

type Templates = typeof NOTIFICATION_TEMPLATES;

export interface Recipient {
  userId: string;
  /** The workspace that the page opens in. Left out, any. */
  workspaceId?: string;
}

interface Ring {
  words: Template;
  /** What the operating system shows, where anyone passing can read it. */
  forSystem: Template;
  /** Left out, the notification is about no other page. */
  path?: string;
  broadcastId?: string;
}

/** Puts words under each person's bell, once however many of their posts they concern. */
export async function ringBells(
  change: RootChange,
  recipients: readonly Recipient[],
  { words: { subject: title, body }, forSystem, path = '', broadcastId }: Ring,
): Promise<void> {
  const message = {
    title,
    body,
    systemTitle: forSystem.subject,
    systemBody: forSystem.body,
    path,
    broadcastId,
    searchText: searchTextOf(title, body),
    createdAt: change.now,
  };
  const people = new Map(recipients.map(({ userId, workspaceId }) => [userId, workspaceId ?? null]));
  const rows = Array.from(people, ([userId, workspaceId]) => ({
    id: newId(),
    userId,
    workspaceId,
    ...message,
  }));
  for (const batch of inBatches(rows)) await change.root.insertInto('notifications').values(batch).execute();
  await announce(change, 'notifications', [...people.keys()]);
}

/** Sends one of the product's own notifications, in the words that it has now. */
export async function notify<Name extends keyof Templates>(
  change: RootChange,
  recipients: readonly Recipient[],
  name: Name,
  given: Variables<Templates[Name]>,
  path: string,
): Promise<void> {
  if (recipients.length === 0) return;
  const message = findMessage('notification', 'name', name);
  const template = await readWords(change.root, message);
  const values = { ...given, network: await readNetworkName(change.root) };
  await ringBells(change, recipients, {
    words: fillTemplate(template, values),
    forSystem: wordsForSystem(template, message.variables, values),
    path,
  });
}
