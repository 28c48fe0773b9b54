import type { Tokens } from '#shared/auth/tokens.ts';
import { DURATION, SESSION } from '#shared/constants.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import type { RootChange, Services } from '../../context.ts';
import { type Database, type Db, newId } from '../../db/database.ts';
import { type Refusal, refuse } from '../../refusal.ts';
import { randomToken, sha256 } from '../../services/secrets.ts';
import { announce } from '../live/announce.ts';

const SEEN_EVERY_MS = 5 * DURATION.minute;

export interface Session {
  id: string;
  userId: string;
  isRemembered: boolean;
}

const sessionEnded = (): Refusal => refuse(401, 'signed_out', 'This sign-in has ended. Sign in again.');

async function issueTokens(tx: Db, session: Session, now: string): Promise<Tokens> {
  const life = session.isRemembered ? SESSION.rememberedRefreshTokenMs : SESSION.unrememberedRefreshTokenMs;
  const expiresAt = addMilliseconds(now, life);
  const extended = await tx
    .updateTable('sessions')
    .set({ expiresAt })
    .where('id', '=', session.id)
    .executeTakeFirstOrThrow();
  if (extended.numUpdatedRows === 0n) throw sessionEnded();

  const [accessToken, refreshToken] = [randomToken(), randomToken()];
  await tx
    .insertInto('sessionTokens')
    .values([
      {
        sessionId: session.id,
        kind: 'access',
        hash: sha256(accessToken),
        expiresAt: addMilliseconds(now, SESSION.accessTokenMs),
      },
      { sessionId: session.id, kind: 'refresh', hash: sha256(refreshToken), expiresAt },
    ])
    .execute();
  return { accessToken, refreshToken, refreshTokenExpiresIn: life / DURATION.second };
}

export interface NewSession {
  userId: string;
  isRemembered: boolean;
  device: string;
  address: string;
  /** For a sign-in inside another site, which is for one workspace. */
  embedSiteId?: string;
  membershipId?: string;
}

/** Signs a person in to the workspace that they last chose, or else their first. */
export async function startSession(tx: Db, details: NewSession, now: string): Promise<Tokens> {
  const membership = await tx
    .selectFrom('memberships')
    .select('id')
    .where('userId', '=', details.userId)
    .orderBy('lastUsedAt', (order) => order.desc().nullsLast())
    .orderBy('id')
    .executeTakeFirst();
  if (!membership)
    throw refuse(403, 'no_workspace', 'Your access has ended. Ask your administrator to add you again.');

  const session = { id: newId(), ...details };
  await tx
    .insertInto('sessions')
    .values({
      ...session,
      membershipId: details.membershipId ?? membership.id,
      lastSeenAt: now,
      createdAt: now,
      expiresAt: now,
    })
    .execute();
  return issueTokens(tx, session, now);
}

/** Keeps the list of devices current, without a write on every call. */
export async function noteSeen(
  { database, clock }: Services,
  { sessionId, lastSeenAt }: { sessionId: string; lastSeenAt: string },
  address: string,
): Promise<void> {
  const now = clock();
  if (addMilliseconds(lastSeenAt, SEEN_EVERY_MS) > now) return;
  await database.transact((tx) =>
    tx.updateTable('sessions').set({ lastSeenAt: now, address }).where('id', '=', sessionId).execute(),
  );
}

export async function endSessions(change: RootChange, userId: string, keptSessionId?: string): Promise<void> {
  // First, so that a secret which is being used just now has made its sign-in before they all end.
  await change.root.deleteFrom('embedSecrets').where('userId', '=', userId).execute();
  const sessions = change.root.deleteFrom('sessions').where('userId', '=', userId);
  await (keptSessionId ? sessions.where('id', '!=', keptSessionId) : sessions).execute();
  await announce(change, 'access', [userId]);
}

export async function endSession(tx: Db, sessionId: string): Promise<void> {
  await tx.deleteFrom('sessions').where('id', '=', sessionId).execute();
}

/**
 * The session that a refresh token may renew. A token that comes back long after it was rotated has
 * been copied, so the whole session is ended, in a transaction that the refusal does not roll back.
 */
export async function findRenewable(database: Database, refreshToken: string, now: string): Promise<Session> {
  const session = await database.read
    .selectFrom('sessionTokens as token')
    .innerJoin('sessions', 'sessions.id', 'token.sessionId')
    .select(['sessions.id', 'sessions.userId', 'sessions.isRemembered', 'token.rotatedAt'])
    .where('token.hash', '=', sha256(refreshToken))
    .where('token.kind', '=', 'refresh')
    // An embedding site asks for a new sign-in instead.
    .where('sessions.embedSiteId', 'is', null)
    .where('token.expiresAt', '>', now)
    .executeTakeFirst();
  if (!session) throw sessionEnded();

  if (session.rotatedAt && addMilliseconds(session.rotatedAt, SESSION.rotationGraceMs) < now) {
    await database.transact((tx) => endSession(tx, session.id));
    throw sessionEnded();
  }
  return session;
}

/** Every earlier refresh token is rotated, so that a repeat within the grace period cannot start a second line. */
export async function renewSession(tx: Db, session: Session, now: string): Promise<Tokens> {
  const tokens = await issueTokens(tx, session, now);
  await tx
    .updateTable('sessionTokens')
    .set({ rotatedAt: now })
    .where((row) => row.and({ sessionId: session.id, kind: 'refresh' }))
    .where('hash', '!=', sha256(tokens.refreshToken))
    .where('rotatedAt', 'is', null)
    .execute();
  return tokens;
}
