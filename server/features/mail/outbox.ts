import {
  fillTemplate,
  type MAIL_TEMPLATES,
  type Template,
  type Variables,
} from '#shared/messages/templates.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { Change, RootChange } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { findMessage, readNetworkName, readWords } from '../messages/templates.ts';
import { readPreferences } from '../settings/settings.ts';

export type MailName = keyof typeof MAIL_TEMPLATES;
export type MailValues<Name extends MailName> = Variables<(typeof MAIL_TEMPLATES)[Name]>;

/** The record whose PDF goes with a message. */
type Attached = Partial<Pick<Tables['outbox'], 'invoiceId' | 'aftercareVisitId' | 'reportId' | 'receiptId'>>;

/** A page's full address, or nothing while there is no public one. A request's Host header is never trusted for it. */
export async function publicLink(db: Db, path: string): Promise<string> {
  const { publicUrl } = await readPreferences(db);
  return publicUrl && new URL(path, publicUrl).href;
}

/** `secret` is the part of the body to blank once it is sent. */
type Extras = { secret?: string } & Attached;

export async function queueMail(
  { tx, now }: Change,
  recipient: string,
  { subject, body }: Template,
  { secret = '', ...attached }: Extras = {},
): Promise<void> {
  await tx
    .insertInto('outbox')
    .values({
      id: newId(),
      recipient,
      subject,
      body,
      secret,
      ...attached,
      status: 'waiting',
      dueAt: now,
      searchText: searchTextOf(subject, recipient),
      createdAt: now,
    })
    .execute();
}

/** Written in the command's own transaction, so mail goes out only for what really happened. */
export async function sendMail<Name extends MailName>(
  change: Change | RootChange,
  recipient: string,
  name: Name,
  values: MailValues<Name>,
  extras?: Extras,
): Promise<void> {
  const tx = 'root' in change ? change.root : change.tx;
  const template = await readWords(tx, findMessage('mail', 'name', name));
  const letter = fillTemplate(template, { ...values, network: await readNetworkName(tx) });
  await queueMail({ tx, now: change.now }, recipient, letter, extras);
}
