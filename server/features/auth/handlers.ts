import {
  changePassword,
  myDetails,
  recoverAccount,
  refreshSession,
  signIn,
  signOut,
} from '#shared/auth/contract.ts';
import { MESSAGES } from '#shared/constants.ts';
import { fullName } from '#shared/values/text.ts';
import { anyone, signedIn } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { invalid, type Refusal, refuse } from '../../refusal.ts';
import { authenticate, describeActor } from './actor.ts';
import {
  changeOwnPassword,
  checkPassword,
  checkRecoveryCode,
  issueRecoveryCode,
  lockUnchanged,
  resetPassword,
} from './credentials.ts';
import { hashPassword } from './passwords.ts';
import { endSession, findRenewable, renewSession, startSession } from './sessions.ts';

const invalidLogin = (): Refusal => refuse(401, 'invalid_login', MESSAGES.invalidLogin);

export const authHandlers: Handler[] = [
  handleCommand(signIn, {
    access: anyone,
    prepare: (context) => checkPassword(context, context.input.email, context.input.password),
    async run({ tx, input: { rememberMe }, now }, account) {
      if (!account || !(await lockUnchanged(tx, account))) throw invalidLogin();
      const token = await startSession(tx, account.id, rememberMe, now);
      const actor = await authenticate(tx, token.accessToken, now);
      if (!actor) throw invalidLogin();
      return { user: await describeActor(tx, actor), firstName: actor.firstName, rememberMe, token };
    },
    audit: (_, { user }) => ({ summary: 'Signed in', by: { id: user.id, name: fullName(user) } }),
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
    access: signedIn,
    async run({ tx, actor }) {
      await endSession(tx, actor.sessionId);
      return { id: actor.sessionId };
    },
    audit: () => ({ summary: 'Signed out' }),
  }),

  handleQuery(myDetails, {
    access: signedIn,
    run: ({ db, actor }) => describeActor(db, actor),
  }),

  handleCommand(changePassword, {
    access: signedIn,
    prepare: async (context) => ({
      account: await checkPassword(context, context.actor.email, context.input.currentPassword),
      passwordHash: await hashPassword(context.input.newPassword),
    }),
    async run({ tx, actor }, { account, passwordHash }) {
      if (!account || !(await lockUnchanged(tx, account)))
        throw invalid({ currentPassword: 'This is not your current password.' });
      await changeOwnPassword(tx, actor, passwordHash);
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
    async run({ tx }, { account, passwordHash }) {
      if (!account || !(await lockUnchanged(tx, account))) {
        throw invalid({ recoveryCode: 'This code does not go with that email address.' });
      }
      await resetPassword(tx, account.id, passwordHash);
      return { id: account.id, recoveryCode: await issueRecoveryCode(tx, account.id) };
    },
    audit: (_, { id }, { account }) => ({
      summary: 'Set a new password with a recovery code',
      recordId: id,
      by: account,
    }),
  }),
];
