import type { MailServerInput } from '#shared/mail/contract.ts';
import type { Db } from '../../db/database.ts';
import { hasRows } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import type { Secrets } from '../../services/secrets.ts';

export async function findMailServer(db: Db): Promise<Tables['mailServer'] | null> {
  return (await db.selectFrom('mailServer').selectAll().executeTakeFirst()) ?? null;
}

export function hasMailServer(db: Db): Promise<boolean> {
  return hasRows(db.selectFrom('mailServer'));
}

/** What a record of a mailing adds while there is no server, so that it never says more than happened. */
export async function unsentNote(root: Db): Promise<string> {
  return (await hasMailServer(root)) ? '' : ' (not sent: there is no mail server)';
}

/** Fills in a password that was left empty, but never for another host or user, which would hand it to them. */
export async function withSavedPassword(
  db: Db,
  secrets: Secrets,
  input: MailServerInput,
): Promise<MailServerInput> {
  const saved = await findMailServer(db);
  const isSameAccount =
    saved?.host === input.host && saved.port === input.port && saved.username === input.username;
  return isSameAccount && !input.password
    ? { ...input, password: secrets.decrypt(saved.encryptedPassword) }
    : input;
}
