import {
  changePassword,
  lockSession,
  myDetails,
  recoverAccount,
  refreshSession,
  signIn,
  signOut,
  switchWorkspace,
  unlockSession,
} from '#shared/auth/contract.ts';
import { ROLES } from '#shared/access/roles.ts';
import { fullName } from '#shared/values/text.ts';
import type { RootChange } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { anyone, signedIn, signedInDespite } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { found, invalid } from '../../refusal.ts';
import { checkSecret, spendSecret, type Ticket } from '../embedding/secrets.ts';
import { announce } from '../live/announce.ts';
import { describeDevice } from '../security/devices.ts';
import { spendSecondStep, stopTwoStepFor } from '../security/two-step.ts';
import { type Actor, authenticate } from './actor.ts';
import {
  type Account,
  checkPassword,
  checkRecoveryCode,
  issueRecoveryCode,
  lockUnchanged,
  requireOwnPassword,
  setPassword,
} from './credentials.ts';
import { describeActor } from './details.ts';
import { hashPassword } from './passwords.ts';
import { endSession, findRenewable, type NewSession, renewSession, startSession } from './sessions.ts';
import { checkSignIn, invalidLogin } from './sign-in.ts';

async function changeSession(
  change: RootChange & { actor: Actor },
  columns: { isLocked: boolean } | { membershipId: string },
): Promise<{ id: string }> {
  const { root, actor } = change;
  await root.updateTable('sessions').set(columns).where('id', '=', actor.sessionId).execute();
  await announce(change, 'access', [actor.id]);
  return { id: actor.sessionId };
}

/** Makes sure that what `prepare` checked still holds, and answers the sign-in that it earns. */
async function spendProof(
  tx: Db,
  proof: { account: Account } | { ticket: Ticket },
  asked: Omit<NewSession, 'userId'>,
): Promise<NewSession> {
  if ('account' in proof) {
    if (!(await lockUnchanged(tx, proof.account))) throw invalidLogin();
    return { ...asked, userId: proof.account.id };
  }
  await spendSecret(tx, proof.ticket);
  const { userId, membershipId, siteId: embedSiteId, siteName } = proof.ticket;
  const device = `${asked.device}, inside ${siteName}`;
  return { ...asked, userId, membershipId, embedSiteId, device, isRemembered: false };
}

export const authHandlers: Handler[] = [
  handleCommand(signIn, {
    access: anyone,
    async prepare(context) {
      const { secret } = context.input;
      return secret
        ? checkSecret(context, { ...context.input, secret })
        : checkSignIn(context, context.input);
    },
    async run(context, proof) {
      const { tx, input, now, address, userAgent } = context;
      const device = describeDevice(userAgent);
      const session = await spendProof(tx, proof, { isRemembered: input.rememberMe, device, address });
      if (proof.secondStep) await spendSecondStep(tx, session.userId, proof.secondStep);
      const token = await startSession(tx, session, now);
      const rememberMe = session.isRemembered;
      const actor = await authenticate(tx, token.accessToken, now);
      if (!actor) throw invalidLogin();
      return { user: await describeActor(context, tx, actor), firstName: actor.firstName, rememberMe, token };
    },
    audit: (_, { user }, proof) => ({
      summary: 'ticket' in proof ? `Signed in through ${proof.ticket.siteName}` : 'Signed in',
      by: { id: user.id, name: fullName(user) },
      organizationId: user.organizations[0]?._id,
    }),
  }),

  handleCommand(refreshSession, {
    access: anyone,
    prepare: ({ services, input, now }) => findRenewable(services.database, input.refreshToken ?? '', now),
    run: async ({ tx, now }, session) => ({
      ...(await renewSession(tx, session, now)),
      rememberMe: session.isRemembered,
    }),
    audit: (_, __, session) => ({ summary: 'Renewed a sign-in', recordId: session.userId }),
  }),

  handleCommand(signOut, {
    access: signedInDespite('locked', 'twoStepSetup'),
    async run({ tx, actor }) {
      await endSession(tx, actor.sessionId);
      return { id: actor.sessionId };
    },
    audit: () => ({ summary: 'Signed out' }),
  }),

  handleQuery(myDetails, {
    access: signedInDespite('locked', 'twoStepSetup'),
    run: (context) => describeActor(context, context.services.database.read, context.actor),
  }),

  handleCommand(switchWorkspace, {
    access: signedInDespite('twoStepSetup'),
    async run(context) {
      const { root, actor, input, now } = context;
      const chosen = await root
        .updateTable('memberships')
        .set({ lastUsedAt: now })
        .where((post) => post.and({ id: input.workspaceId, userId: actor.id }))
        .returningAll()
        .executeTakeFirst();
      const post = found(chosen, 'workspace');
      await changeSession(context, { membershipId: post.id });
      return post;
    },
    audit: (_, { role, organizationId }) => ({
      summary: `Switched workspace to ${ROLES[role].label}`,
      organizationId,
    }),
  }),

  handleCommand(lockSession, {
    access: signedIn,
    run: (context) => changeSession(context, { isLocked: true }),
    audit: () => ({ summary: 'Locked their screen' }),
  }),

  handleCommand(unlockSession, {
    access: signedInDespite('locked'),
    prepare: requireOwnPassword,
    run: (context) => changeSession(context, { isLocked: false }),
    audit: () => ({ summary: 'Unlocked their screen' }),
  }),

  handleCommand(changePassword, {
    access: signedIn,
    prepare: async (context) => ({
      account: await checkPassword(context, context.actor.email, context.input.currentPassword),
      passwordHash: await hashPassword(context.input.newPassword),
    }),
    async run({ tx, root, now, actor }, { account, passwordHash }) {
      if (!account || !(await lockUnchanged(tx, account)))
        throw invalid({ currentPassword: 'This is not your current password.' });
      await setPassword({ root, now }, actor.id, passwordHash, actor.sessionId);
      return { id: actor.id };
    },
    audit: ({ actor }) => ({ summary: 'Changed their password', recordId: actor.id }),
  }),

  handleCommand(recoverAccount, {
    access: anyone,
    prepare: async (context) => ({
      account: await checkRecoveryCode(context, context.input.email, context.input.recoveryCode),
      passwordHash: await hashPassword(context.input.password),
    }),
    async run({ tx, root, now }, { account, passwordHash }) {
      if (!account || !(await lockUnchanged(tx, account))) {
        throw invalid({ recoveryCode: 'This code does not go with that email address.' });
      }
      await setPassword({ root, now }, account.id, passwordHash);
      await stopTwoStepFor(root, account.id);
      return { id: account.id, recoveryCode: await issueRecoveryCode(tx, account.id) };
    },
    audit: (_, { id }, { account }) => ({
      summary: 'Set a new password with a recovery code',
      recordId: id,
      by: account,
    }),
  }),
];
