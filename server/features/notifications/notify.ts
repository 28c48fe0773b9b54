import type { Insertable } from 'kysely';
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
import type { Tables } from '../../db/tables/index.ts';
import { announce } from '../live/announce.ts';
import { findMessage, readNetworkName, readWords } from '../messages/templates.ts';

type Templates = typeof NOTIFICATION_TEMPLATES;

export interface Recipient {
  userId: string;
  /** The workspace that the page opens in. Left out, any. */
  workspaceId?: string;
}

interface Ring {
  recipients: readonly Recipient[];
  words: Template;
  /** What the operating system shows, where anyone passing can read it. */
  forSystem: Template;
  /** Left out, the notification is about no other page. */
  path?: string;
  broadcastId?: string;
}

function rowsOf(
  { recipients, words: { subject: title, body }, forSystem, path = '', broadcastId }: Ring,
  now: string,
): Insertable<Tables['notifications']>[] {
  const message = {
    title,
    body,
    systemTitle: forSystem.subject,
    systemBody: forSystem.body,
    path,
    broadcastId,
    searchText: searchTextOf(title, body),
    createdAt: now,
  };
  const people = new Map(recipients.map(({ userId, workspaceId }) => [userId, workspaceId ?? null]));
  return Array.from(people, ([userId, workspaceId]) => ({ id: newId(), userId, workspaceId, ...message }));
}

/** Puts each ring's words under its people's bells, once however many of their posts they concern. */
export async function ringBells(change: RootChange, rings: Ring[]): Promise<void> {
  const rows = rings.flatMap((ring) => rowsOf(ring, change.now));
  for (const batch of inBatches(rows)) await change.root.insertInto('notifications').values(batch).execute();
  await announce(
    change,
    'notifications',
    rows.map(({ userId }) => userId),
  );
}

/** One notification, with its own values for each group of recipients. */
export async function notifyEach<Name extends keyof Templates>(
  change: RootChange,
  name: Name,
  groups: { recipients: readonly Recipient[]; values: Variables<Templates[Name]> }[],
  path: string,
): Promise<void> {
  const message = findMessage('notification', 'name', name);
  const template = await readWords(change.root, message);
  const network = await readNetworkName(change.root);
  const rings = groups.map(({ recipients, values: given }) => {
    const values = { ...given, network };
    const forSystem = wordsForSystem(template, message.variables, values);
    return { recipients, words: fillTemplate(template, values), forSystem, path };
  });
  await ringBells(change, rings);
}

/** Sends one of the product's own notifications, in the words that it has now. */
export async function notify<Name extends keyof Templates>(
  change: RootChange,
  recipients: readonly Recipient[],
  name: Name,
  values: Variables<Templates[Name]>,
  path: string,
): Promise<void> {
  if (recipients.length > 0) await notifyEach(change, name, [{ recipients, values }], path);
}
