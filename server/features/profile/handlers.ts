import {
  acceptAgreement,
  claimEmail,
  getAgreement,
  getProfile,
  updateProfile,
  uploadProfilePhoto,
} from '#shared/profile/contract.ts';
import { claimVersion } from '../../db/versions.ts';
import { signedIn } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { requireOwnPassword } from '../auth/credentials.ts';
import { ration } from '../auth/guessing.ts';
import { isPractitioner, proposeName } from '../credentials/changes.ts';
import { describeFile, receiveFile } from '../files/files.ts';
import { acknowledge, mailLink } from '../links/links.ts';
import { sendMail } from '../mail/outbox.ts';
import { findUser, readUser } from '../people/accounts.ts';
import { findAgreement, recordAcceptance, requireCurrentAgreement } from './agreement.ts';

export const profileHandlers: Handler[] = [
  handleQuery(getProfile, {
    access: signedIn,
    async run(context) {
      const { db, actor, services } = context;
      const user = await readUser(db, actor.id);
      const photo = await db
        .selectFrom('files')
        .select(['id', 'name'])
        .where('id', '=', user.photoId)
        .executeTakeFirst();
      return {
        ...user,
        photo: photo ? describeFile(context, photo) : null,
        isPractitioner: await isPractitioner(services.database.read, actor.id),
      };
    },
  }),

  handleCommand(updateProfile, {
    access: signedIn,
    async run(context) {
      const {
        tx,
        actor: { id },
        input,
      } = context;
      await claimVersion(tx, 'users', { id, version: input.version });
      const user = await readUser(tx, id);
      await tx
        .updateTable('users')
        .set({ phone: input.phone ?? user.phone })
        .where('id', '=', id)
        .execute();
      return proposeName(context, user, input);
    },
    audit: (_, { id }) => ({ summary: 'Changed their profile', recordId: id }),
  }),

  handleCommand(uploadProfilePhoto, {
    access: signedIn,
    prepare: (context) => receiveFile(context, 'photo'),
    async run(context, file) {
      await context.tx
        .updateTable('users')
        .set({ photoId: file.id })
        .where('id', '=', context.actor.id)
        .execute();
      return describeFile(context, file);
    },
    audit: ({ actor }) => ({ summary: 'Changed their photo', recordId: actor.id }),
  }),

  handleCommand(claimEmail, {
    access: signedIn,
    async prepare(context) {
      await requireOwnPassword(context);
      await ration(context, context.input.email);
    },
    async run(context) {
      const {
        root,
        actor,
        input: { email },
      } = context;
      const holder = await findUser(root, email);
      if (holder && holder.id !== actor.id) await sendMail(context, email, 'alreadyRegistered', {});
      else {
        const target = { purpose: 'verifyEmail', subjectId: actor.id, email } as const;
        await mailLink(context, target, 'verifyEmail', (link) => ({ ...link, firstName: actor.firstName }));
      }
      return acknowledge(root, email);
    },
    audit: ({ actor, input }) => ({
      summary: `Asked to confirm the address ${input.email}`,
      recordId: actor.id,
    }),
  }),

  handleQuery(getAgreement, {
    access: signedIn,
    async run({ db, actor }) {
      const agreement = await findAgreement(db);
      const acceptance = await db
        .selectFrom('agreementAcceptances')
        .selectAll()
        .where('userId', '=', actor.id)
        .where('agreementId', '=', agreement?.id ?? null)
        .executeTakeFirst();
      return { agreement, acceptance: acceptance ?? null };
    },
  }),

  handleCommand(acceptAgreement, {
    access: signedIn,
    async run(context) {
      const { tx, actor, input } = context;
      await requireCurrentAgreement(tx, input.agreementId);
      await recordAcceptance(context, { ...input, userId: actor.id });
      return { id: input.agreementId };
    },
    audit: ({ input }, { id }) => ({
      summary: `Accepted the agreement, signing as ${input.signedName}`,
      recordId: id,
    }),
  }),
];
