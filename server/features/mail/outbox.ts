import {
  fillTemplate,
  type MAIL_TEMPLATES,
  type Template,
  type Variables,
} from '#shared/messages/templates.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { Change, RootChange } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import { inBatches } from '../../db/lists.ts';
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

interface Letter {
  recipient: string;
  words: Template;
  extras?: Extras | undefined;
}

async function queueLetters({ tx, now }: Change, letters: Letter[]): Promise<void> {
  const rows = letters.map(
    ({ recipient, words: { subject, body }, extras: { secret = '', ...attached } = {} }) => ({
      id: newId(),
      recipient,
      subject,
      body,
      secret,
      ...attached,
      status: 'waiting' as const,
      dueAt: now,
      searchText: searchTextOf(subject, recipient),
      createdAt: now,
    }),
  );
  for (const batch of inBatches(rows)) await tx.insertInto('outbox').values(batch).execute();
}

export function queueMail(
  change: Change,
  recipient: string,
  words: Template,
  extras?: Extras,
): Promise<void> {
  return queueLetters(change, [{ recipient, words, extras }]);
}

/** One message, with its own values for each group of recipients. */
export async function sendMailToEach<Name extends MailName>(
  change: Change | RootChange,
  name: Name,
  groups: { recipients: Iterable<string>; values: MailValues<Name>; extras?: Extras | undefined }[],
): Promise<void> {
  const tx = 'root' in change ? change.root : change.tx;
  const template = await readWords(tx, findMessage('mail', 'name', name));
  const network = await readNetworkName(tx);
  const letters = groups.flatMap(({ recipients, values, extras }) => {
    const words = fillTemplate(template, { ...values, network });
    return Array.from(recipients, (recipient) => ({ recipient, words, extras }));
  });
  await queueLetters({ tx, now: change.now }, letters);
}

/** Written in the command's own transaction, so mail goes out only for what really happened. */
export function sendMail<Name extends MailName>(
  change: Change | RootChange,
  recipient: string,
  name: Name,
  values: MailValues<Name>,
  extras?: Extras,
): Promise<void> {
  return sendMailToEach(change, name, [{ recipients: [recipient], values, extras }]);
}
