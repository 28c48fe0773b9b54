/** Single-use links. Only a token's hash is stored. */
import type { Acknowledged } from '#shared/links/contract.ts';
import { type HandOver, type LinkPurpose, LINKS } from '#shared/links/links.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import type { RootChange } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { type Refusal, refuse } from '../../refusal.ts';
import { randomToken, sha256 } from '../../services/secrets.ts';
import { hasMailServer } from '../mail/mail-server.ts';
import { type MailName, type MailValues, publicLink, sendMail } from '../mail/outbox.ts';

export type Link = Tables['links'];
export type LinkTarget = Pick<Link, 'purpose' | 'subjectId' | 'email'>;

export const spentLink = (): Refusal =>
  refuse(419, 'expired', 'This link has expired or has been used. Ask for a new one.');

export async function issueLink(
  { root, now }: RootChange,
  link: LinkTarget & Pick<Link, 'provesAddress'>,
): Promise<{ token: string; address: string }> {
  const { prefix, lifeMs } = LINKS[link.purpose];
  const token = randomToken();
  await root
    .insertInto('links')
    .values({ ...link, hash: sha256(token), expiresAt: addMilliseconds(now, lifeMs) })
    .execute();
  return { token, address: (await publicLink(root, prefix + token)) || prefix + token };
}

export async function mailLink<Name extends MailName>(
  change: RootChange,
  target: LinkTarget,
  name: Name,
  valuesWith: (link: { link: string; life: string }) => MailValues<Name>,
): Promise<void> {
  const { token, address } = await issueLink(change, { ...target, provesAddress: true });
  const link = address.startsWith('/')
    ? `Choose "I have a link" on the sign-in page, and paste this:\n${address}`
    : address;
  await sendMail(change, target.email, name, valuesWith({ link, life: LINKS[target.purpose].life }), {
    secret: token,
  });
}

/**
 * With no mail server, makes a second link for the caller to pass on. That one shows that its holder
 * owns the address only when a super admin vouches for them.
 */
export async function handOver(
  change: RootChange,
  target: LinkTarget,
  { mayCopy, vouches }: { mayCopy: boolean; vouches: boolean },
): Promise<HandOver> {
  if (await hasMailServer(change.root)) return { isMailed: true, link: null };
  const copy = mayCopy ? await issueLink(change, { ...target, provesAddress: vouches }) : undefined;
  return { isMailed: false, link: copy?.address ?? null };
}

export async function acknowledge(root: Db, email: string): Promise<Acknowledged> {
  return { email, isMailed: await hasMailServer(root) };
}

export async function readLink(
  root: Db,
  token: string,
  purposes: readonly LinkPurpose[],
  now: string,
): Promise<Link> {
  const link = await root
    .selectFrom('links')
    .selectAll()
    .where('hash', '=', sha256(token))
    .where('purpose', 'in', purposes)
    .where('expiresAt', '>', now)
    .executeTakeFirst();
  if (!link) throw spentLink();
  return link;
}

/** Of two requests with one link, only the one that deletes it goes on. */
export async function spendLink(
  { root, now }: RootChange,
  token: string,
  purposes: readonly LinkPurpose[],
): Promise<Link> {
  const link = await readLink(root, token, purposes, now);
  const { numDeletedRows } = await root
    .deleteFrom('links')
    .where('hash', '=', link.hash)
    .executeTakeFirstOrThrow();
  if (numDeletedRows === 0n) throw spentLink();
  return link;
}

export async function revokeLinks(root: Db, subjectId: string): Promise<void> {
  await root.deleteFrom('links').where('subjectId', '=', subjectId).execute();
}
