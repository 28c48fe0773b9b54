import {
  beginTwoStep,
  confirmTwoStep,
  getSecurity,
  replaceRecoveryCodes,
  signOutDevice,
  stopTwoStep,
} from '#shared/security/contract.ts';
import type { Db } from '../../db/database.ts';
import { signedIn, signedInDespite } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, found } from '../../refusal.ts';
import { requireOwnPassword } from '../auth/credentials.ts';
import { endSessions } from '../auth/sessions.ts';
import { needsTwoStep, postsOf } from '../auth/standing.ts';
import { announce } from '../live/announce.ts';
import { hasTwoStep, issueTwoStepCodes, newKey, stepOf, stopTwoStepFor, wrongCode } from './two-step.ts';

async function isTwoStepRequired(root: Db, userId: string): Promise<boolean> {
  for (const post of await postsOf(root, userId)) if (await needsTwoStep(root, post)) return true;
  return false;
}

async function requireTwoStepOn(db: Db, userId: string): Promise<void> {
  if (!(await hasTwoStep(db, userId))) throw conflict('two_step_off', 'Two-step sign-in is not on.');
}

export const securityHandlers: Handler[] = [
  handleQuery(getSecurity, {
    access: signedInDespite('twoStepSetup'),
    async run({ db, actor, now, services }) {
      const codes = await db
        .selectFrom('twoStepCodes')
        .select('hash')
        .where('userId', '=', actor.id)
        .execute();
      const sessions = await db
        .selectFrom('sessions')
        .selectAll()
        .where('userId', '=', actor.id)
        .where('expiresAt', '>', now)
        .orderBy('lastSeenAt', 'desc')
        .execute();
      return {
        hasTwoStep: await hasTwoStep(db, actor.id),
        isTwoStepRequired: await isTwoStepRequired(services.database.read, actor.id),
        recoveryCodesLeft: codes.length,
        devices: sessions.map((session) => ({ ...session, isCurrent: session.id === actor.sessionId })),
      };
    },
  }),

  handleCommand(signOutDevice, {
    access: signedIn,
    async run(context) {
      const { tx, actor, input } = context;
      const ended = await tx
        .deleteFrom('sessions')
        .where((session) => session.and({ id: input.id, userId: actor.id }))
        .returning(['id', 'device'])
        .executeTakeFirst();
      await announce(context, 'access', [actor.id]);
      return found(ended, 'sign-in');
    },
    audit: (_, { device }) => ({ summary: `Signed out their ${device}` }),
  }),

  handleCommand(beginTwoStep, {
    access: signedInDespite('twoStepSetup'),
    prepare: requireOwnPassword,
    async run({ root, actor, services }) {
      if (await hasTwoStep(root, actor.id)) throw conflict('two_step_on', 'Two-step sign-in is already on.');
      const made = newKey(actor.email);
      await stopTwoStepFor(root, actor.id);
      await root
        .insertInto('twoStepKeys')
        .values({ userId: actor.id, encryptedKey: services.secrets.encrypt(made.key), isConfirmed: false })
        .execute();
      return made;
    },
    audit: ({ actor }) => ({ summary: 'Began setting up two-step sign-in', recordId: actor.id }),
  }),

  handleCommand(confirmTwoStep, {
    access: signedInDespite('twoStepSetup'),
    async run(context) {
      const { root, actor, input, now, services } = context;
      const key = await root
        .selectFrom('twoStepKeys')
        .select('encryptedKey')
        .where((row) => row.and({ userId: actor.id, isConfirmed: false }))
        .executeTakeFirst();
      if (!key) throw conflict('not_begun', 'Start setting up two-step sign-in again.');
      const lastStep = stepOf(services.secrets.decrypt(key.encryptedKey), input.code, now);
      if (lastStep === undefined) throw wrongCode();

      await root
        .updateTable('twoStepKeys')
        .set({ isConfirmed: true, lastStep })
        .where('userId', '=', actor.id)
        .execute();
      await endSessions(context, actor.id, actor.sessionId);
      return { recoveryCodes: await issueTwoStepCodes(root, actor.id) };
    },
    audit: ({ actor }) => ({ summary: 'Switched two-step sign-in on', recordId: actor.id }),
  }),

  handleCommand(replaceRecoveryCodes, {
    access: signedIn,
    prepare: requireOwnPassword,
    async run({ root, actor }) {
      await requireTwoStepOn(root, actor.id);
      return { recoveryCodes: await issueTwoStepCodes(root, actor.id) };
    },
    audit: ({ actor }) => ({ summary: 'Replaced their recovery codes', recordId: actor.id }),
  }),

  handleCommand(stopTwoStep, {
    access: signedIn,
    prepare: requireOwnPassword,
    async run({ root, actor }) {
      await requireTwoStepOn(root, actor.id);
      if (await isTwoStepRequired(root, actor.id))
        throw conflict('two_step_required', 'One of your workspaces requires two-step sign-in.');
      await stopTwoStepFor(root, actor.id);
      return { id: actor.id };
    },
    audit: ({ actor }) => ({ summary: 'Switched two-step sign-in off', recordId: actor.id }),
  }),
];
