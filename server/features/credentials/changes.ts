/** Changes to a practitioner's name and credentials. They wait for review, unless a reviewer makes them. */
import type { Selectable } from 'kysely';
import { z } from 'zod';
import { ROLES } from '#shared/access/roles.ts';
import { CredentialDetails, type Proposal } from '#shared/credentials/contract.ts';
import { Identity } from '#shared/people/person.ts';
import type { Person, RootChange, RootWork } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { holdsInAnyPost, postsOf } from '../auth/standing.ts';
import { notify } from '../notifications/notify.ts';
import { networkHoldersOf } from '../notifications/recipients.ts';
import { renameUser, touchUser, type UserRow } from '../people/accounts.ts';

export type ChangeRow = Selectable<Tables['profileChanges']>;

const Name = Identity.omit({ email: true }).extend({ lastName: z.string() });

export type Edit =
  | { credentialId: null; proposed: z.infer<typeof Name> }
  | { credentialId: string; proposed: CredentialDetails | null };

export function editOf({ credentialId, proposed }: ChangeRow): Edit {
  const parsed: unknown = JSON.parse(proposed);
  return credentialId === null
    ? { credentialId, proposed: Name.parse(parsed) }
    : { credentialId, proposed: CredentialDetails.nullable().parse(parsed) };
}

export function readPending(db: Db, userId: string): Promise<ChangeRow[]> {
  return db
    .selectFrom('profileChanges')
    .selectAll()
    .where((row) => row.and({ userId, status: 'pending' }))
    .orderBy('id')
    .execute();
}

export async function applyEdit(change: RootChange, userId: string, edit: Edit): Promise<void> {
  if (edit.credentialId === null) return renameUser(change, userId, edit.proposed);
  const { root } = change;
  const id = edit.credentialId;
  const old = await root.deleteFrom('credentials').where('id', '=', id).returningAll().executeTakeFirst();
  if (!edit.proposed) return;
  // A new expiry date starts the warnings again.
  const warnedAtDays = old?.expiresOn === edit.proposed.expiresOn ? old.warnedAtDays : null;
  await root
    .insertInto('credentials')
    .values({ id, userId, ...edit.proposed, warnedAtDays })
    .execute();
}

/** A later edit of the same thing takes the place of one that still waits. */
async function dropSuperseded(change: RootChange, userId: string, { credentialId }: Edit): Promise<void> {
  await touchUser(change, userId);
  await change.root
    .deleteFrom('profileChanges')
    .where((row) => row.and({ userId, status: 'pending' }))
    .where('credentialId', credentialId ? '=' : 'is', credentialId)
    .execute();
}

export async function sendToReview(
  change: RootChange,
  person: Person,
  edit: Edit,
  proposedByName: string,
): Promise<void> {
  const { root, now } = change;
  const isFirst = (await readPending(root, person.id)).length === 0;
  await dropSuperseded(change, person.id, edit);
  await root
    .insertInto('profileChanges')
    .values({
      id: newId(),
      userId: person.id,
      credentialId: edit.credentialId,
      proposed: JSON.stringify(edit.proposed),
      documentId: edit.credentialId === null ? null : edit.proposed?.documentId,
      status: 'pending',
      proposedByName,
      createdAt: now,
    })
    .execute();
  if (!isFirst) return;
  const reviewers = await networkHoldersOf(root, 'Review');
  await notify(
    change,
    reviewers,
    'reviewWaiting',
    { person: person.name },
    `staff/${person.id}/profile-update-review`,
  );
}

export async function propose(work: RootWork, person: Person, edit: Edit): Promise<Proposal> {
  const awaitsReview = !(await holdsInAnyPost(work.root, work.actor.id, 'Review'));
  if (awaitsReview) await sendToReview(work, person, edit, work.actor.name);
  else {
    await dropSuperseded(work, person.id, edit);
    await applyEdit(work, person.id, edit);
  }
  return { id: edit.credentialId ?? person.id, awaitsReview };
}

export async function isPractitioner(root: Db, userId: string): Promise<boolean> {
  return (await postsOf(root, userId)).some(({ role }) => ROLES[role].isPractitioner);
}

export async function proposeName(
  work: RootWork,
  person: UserRow,
  { firstName, lastName }: z.infer<typeof Name>,
): Promise<Proposal> {
  const isChanged = firstName !== person.firstName || lastName !== person.lastName;
  if (isChanged && (await isPractitioner(work.root, person.id)))
    return propose(work, person, { credentialId: null, proposed: { firstName, lastName } });
  await renameUser(work, person.id, { firstName, lastName });
  return { id: person.id, awaitsReview: false };
}
