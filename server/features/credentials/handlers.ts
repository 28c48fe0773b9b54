import { MESSAGES } from '#shared/constants.ts';
import {
  listCredentials,
  removeCredential,
  reviewProfile,
  saveCredential,
  withdrawChange,
} from '#shared/credentials/contract.ts';
import { CREDENTIAL_LABELS, credentialProblems } from '#shared/credentials/rules.ts';
import { compactIdentifier } from '#shared/values/identifiers.ts';
import { type Db, newId } from '../../db/database.ts';
import { hasRows } from '../../db/lists.ts';
import { holding, requirePermissions, signedIn } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, found, notFound, refuseIfAny } from '../../refusal.ts';
import type { Actor } from '../auth/actor.ts';
import { readInstallation } from '../installation/installation.ts';
import { notify } from '../notifications/notify.ts';
import { touchUser } from '../people/accounts.ts';
import { type Managing, requireAction } from '../people/authority.ts';
import { findPerson, noteAbout } from '../people/directory.ts';
import { applyEdit, editOf, isPractitioner, propose, readPending } from './changes.ts';
import { describeCredentials } from './describing.ts';

function findSelfOrStaff(db: Db, actor: Actor, id: string): ReturnType<typeof findPerson> {
  if (id !== actor.id) requirePermissions(actor, ['Staff']);
  return findPerson(db, { id });
}

async function findEditable(managing: Managing, id: string): ReturnType<typeof findPerson> {
  const person = await findSelfOrStaff(managing.tx, managing.actor, id);
  if (id !== managing.actor.id) await requireAction(managing, id, 'editDetails');
  return person;
}

/** Whether a credential or a waiting change of this person holds the value. */
async function isTheirs(
  tx: Db,
  userId: string,
  column: 'id' | 'documentId',
  value: string,
): Promise<boolean> {
  const pending = await readPending(tx, userId);
  return (
    pending.some((row) => row[column === 'id' ? 'credentialId' : column] === value) ||
    hasRows(tx.selectFrom('credentials').where('userId', '=', userId).where(column, '=', value))
  );
}

const verb = (awaitsReview: boolean, done: string): string => (awaitsReview ? 'Proposed a change to' : done);

export const credentialHandlers: Handler[] = [
  handleQuery(listCredentials, {
    access: signedIn,
    run: async (context) =>
      describeCredentials(
        context,
        context.db,
        await findSelfOrStaff(context.db, context.actor, context.input.userId),
      ),
  }),

  handleCommand(saveCredential, {
    access: signedIn,
    async run(context) {
      const { tx, root, actor } = context;
      const { userId, id, ...details } = context.input;
      const person = await findEditable(context, userId);
      if (id && !(await isTheirs(tx, userId, 'id', id))) throw notFound('credential');
      const { documentId, kind } = details;
      if (documentId && !(await isTheirs(tx, userId, 'documentId', documentId))) {
        const upload = tx
          .selectFrom('files')
          .where((file) => file.and({ id: documentId, uploadedById: actor.id, isDiscarded: false }));
        if (!(await hasRows(upload))) throw notFound('document');
      }
      if (!(await isPractitioner(root, userId)))
        throw conflict('not_a_practitioner', 'Only practitioners carry credentials.');
      refuseIfAny(credentialProblems((await readInstallation(tx)).region, details));

      const number = kind === 'registration' ? compactIdentifier(details.number) : details.number;
      return {
        ...(await propose(context, person, {
          credentialId: id ?? newId(),
          proposed: { ...details, number },
        })),
        person,
      };
    },
    audit: ({ input }, { awaitsReview, person }) =>
      noteAbout(
        person,
        `${verb(awaitsReview, 'Saved')} the ${CREDENTIAL_LABELS[input.kind].toLowerCase()} of ${person.name}`,
      ),
  }),

  handleCommand(removeCredential, {
    access: signedIn,
    async run(context) {
      const { userId, id } = context.input;
      const person = await findEditable(context, userId);
      if (!(await hasRows(context.tx.selectFrom('credentials').where((row) => row.and({ id, userId })))))
        throw notFound('credential');
      return { ...(await propose(context, person, { credentialId: id, proposed: null })), person };
    },
    audit: (_, { awaitsReview, person }) =>
      noteAbout(person, `${verb(awaitsReview, 'Removed')} a credential of ${person.name}`),
  }),

  handleCommand(withdrawChange, {
    access: signedIn,
    async run(context) {
      const { userId, id } = context.input;
      const person = await findEditable(context, userId);
      await touchUser(context, userId);
      const withdrawn = await context.root
        .deleteFrom('profileChanges')
        .where((row) => row.and({ id, userId, status: 'pending' }))
        .returning('id')
        .executeTakeFirst();
      return { ...found(withdrawn, 'change'), person };
    },
    audit: (_, { person }) => noteAbout(person, `Took back a change to the profile of ${person.name}`),
  }),

  handleCommand(reviewProfile, {
    access: holding('Review'),
    async run(context) {
      const {
        tx,
        root,
        now,
        input: { uid, action, changeIds },
      } = context;
      const person = await findPerson(tx, { id: uid });
      await touchUser(context, uid);
      const pending = await readPending(root, uid);
      const ids = pending.map(({ id }) => id);
      if (ids.length === 0)
        throw conflict('nothing_to_review', 'No change is waiting. Someone may have decided it already.');
      if (changeIds && new Set(changeIds).symmetricDifference(new Set(ids)).size > 0)
        throw conflict('stale', 'The changes are no longer those that you saw. Look at them again.');

      const isApproved = action === 'approve';
      const reason = context.input.reason || MESSAGES.noReason;
      if (isApproved) for (const row of pending) await applyEdit(context, uid, editOf(row));
      await root
        .updateTable('profileChanges')
        .set({
          status: isApproved ? 'approved' : 'rejected',
          reason,
          decidedAt: now,
          ...(!isApproved && { documentId: null }),
        })
        .where('id', 'in', ids)
        .execute();
      await notify(
        context,
        [{ userId: uid }],
        isApproved ? 'reviewApproved' : 'reviewRejected',
        { reason },
        'credentials',
      );
      return person;
    },
    audit: ({ input }, person) =>
      noteAbout(
        person,
        `${input.action === 'approve' ? 'Approved' : 'Rejected'} the profile changes of ${person.name}`,
      ),
  }),
];
