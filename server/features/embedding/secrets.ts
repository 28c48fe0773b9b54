/** The single-use secrets by which a listed site signs an owner in to its frame. Only hashes are stored. */
import { OWNER_ROLES } from '#shared/access/roles.ts';
import { EMBED_SECRET_MS } from '#shared/constants.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import type { RootChange } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { type Refusal, refuse } from '../../refusal.ts';
import { randomToken, sha256 } from '../../services/secrets.ts';
import type { Guesser } from '../auth/guessing.ts';
import { needsTwoStep } from '../auth/standing.ts';
import { hasAgreementToSign } from '../profile/agreement.ts';
import { checkSecondStep, hasTwoStep, type SecondStep } from '../security/two-step.ts';

type Site = Tables['embedSites'];

const spentSecret = (): Refusal =>
  refuse(
    401,
    'invalid_login',
    'This sign-in has been used or has expired. Reload the page to get a new one.',
  );

const notReady = (step: string): Refusal =>
  refuse(403, 'not_ready', `This owner must first sign in to Viridian itself and ${step}.`);

/** The site vouches for an address, so the account must be known to belong to that address. */
async function findOwner(root: Db, site: Site, email: string): Promise<{ id: string; userId: string }> {
  const posts = root
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .innerJoin('organizations', 'organizations.id', 'memberships.organizationId')
    .select(['memberships.id', 'userId', 'role', 'organizationId', 'isEmailVerified', 'isPasswordGiven'])
    .where('users.email', '=', email)
    .where('role', '=', OWNER_ROLES.business)
    .where('organizations.closedAt', 'is', null)
    .orderBy('lastUsedAt', (order) => order.desc().nullsLast())
    .orderBy('memberships.id');
  const post = await (
    site.organizationId ? posts.where('organizationId', '=', site.organizationId) : posts
  ).executeTakeFirst();
  if (!post) throw refuse(404, 'not_found', 'No owner that this site may sign in has that address.');

  if (!post.isEmailVerified || post.isPasswordGiven) throw notReady('confirm their address');
  if ((await needsTwoStep(root, post)) && !(await hasTwoStep(root, post.userId)))
    throw notReady('set up two-step sign-in');
  if (await hasAgreementToSign(root, post.userId)) throw notReady('accept the agreement');
  return post;
}

export async function mintSecret(
  { root, now }: RootChange,
  { siteKey, email }: { siteKey: string; email: string },
): Promise<{ site: Site; userId: string; secret: string; expiresAt: string }> {
  const site = await root
    .updateTable('embedSites')
    .set({ lastUsedAt: now })
    .where('keyHash', '=', sha256(siteKey))
    .returningAll()
    .executeTakeFirst();
  if (!site)
    throw refuse(401, 'invalid_key', "This is no listed site's key. Ask a super admin for a new one.");

  const { id: membershipId, userId } = await findOwner(root, site, email);
  const [secret, expiresAt] = [randomToken(), addMilliseconds(now, EMBED_SECRET_MS)];
  await root
    .insertInto('embedSecrets')
    .values({ hash: sha256(secret), siteId: site.id, userId, membershipId, expiresAt })
    .execute();
  return { site, userId, secret, expiresAt };
}

export interface Ticket {
  hash: string;
  userId: string;
  membershipId: string;
  siteId: string;
  siteName: string;
}

/** It belongs in `prepare`. A secret stands in for the password only, so a second step is still asked for. */
export async function checkSecret(
  guesser: Guesser,
  { userId, secret, code }: { userId?: string; secret: string; code: string },
): Promise<{ ticket: Ticket; secondStep: SecondStep | undefined }> {
  const { database, clock } = guesser.services;
  const ticket = await database.read
    .selectFrom('embedSecrets')
    .innerJoin('embedSites', 'embedSites.id', 'siteId')
    .select(['hash', 'userId', 'membershipId', 'siteId', 'embedSites.name as siteName'])
    .where('hash', '=', sha256(secret))
    .where('expiresAt', '>', clock())
    .executeTakeFirst();
  if (!ticket || ticket.userId !== userId) throw spentSecret();
  return { ticket, secondStep: await checkSecondStep(guesser, ticket.userId, code) };
}

/** Of two requests with one secret, only the one that deletes it goes on. */
export async function spendSecret(root: Db, { hash }: Ticket): Promise<void> {
  const spent = await root.deleteFrom('embedSecrets').where('hash', '=', hash).returning('hash').execute();
  if (spent.length === 0) throw spentSecret();
}
