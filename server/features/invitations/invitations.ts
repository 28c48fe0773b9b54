import type { Selectable } from 'kysely';
import { Permissions } from '#shared/access/permissions.ts';
import { mayAppoint, permissionsOf, type Role, ROLES } from '#shared/access/roles.ts';
import type { Invitation, InvitationStatus } from '#shared/invitations/contract.ts';
import { type HandOver, LINKS } from '#shared/links/links.ts';
import type { Added } from '#shared/people/contract.ts';
import type { Identity } from '#shared/people/person.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { Person, RootChange } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { conflict, found } from '../../refusal.ts';
import { permissionsOfPost, postsOf, reachOf } from '../auth/standing.ts';
import { readInstallation } from '../installation/installation.ts';
import { handOver, mailLink, revokeLinks } from '../links/links.ts';
import { notify } from '../notifications/notify.ts';
import { findUser, identityColumns, readUser } from '../people/accounts.ts';
import { type Managing, mayStandIn, vouches } from '../people/authority.ts';
import { givePosts, type Placement } from '../people/posts.ts';

type Row = Selectable<Tables['invitations']>;
export type InvitationRecord = Row & Invitation;

export async function withClinics(db: Db, rows: Row[]): Promise<InvitationRecord[]> {
  if (rows.length === 0) return [];
  const sites = await db
    .selectFrom('invitationClinics')
    .innerJoin('clinics', 'clinics.id', 'invitationClinics.clinicId')
    .select(['invitationId', 'clinics.id', 'clinics.name'])
    .where(
      'invitationId',
      'in',
      rows.map(({ id }) => id),
    )
    .orderBy('clinics.searchText')
    .execute();
  const sitesOf = Map.groupBy(sites, (site) => site.invitationId);
  return rows.map((row) => ({ ...row, clinics: sitesOf.get(row.id) ?? [] }));
}

export async function readInvitation(db: Db, id: string): Promise<InvitationRecord> {
  const [invitation] = await withClinics(
    db,
    await db.selectFrom('invitations').selectAll().where('id', '=', id).execute(),
  );
  return found(invitation, 'invitation');
}

export function placementOf({
  role,
  organizationId,
  clinics,
  permissions,
}: InvitationRecord): Required<Placement> {
  return {
    role,
    organizationId,
    clinicIds: clinics.map(({ id }) => id),
    permissions: Permissions.parse(JSON.parse(permissions)),
  };
}

async function placeOf(root: Db, { organizationId, clinicIds = [] }: Placement): Promise<string> {
  const [clinicId, ...others] = clinicIds;
  const organizations = root.selectFrom('organizations').select('name');
  const clinic = root.selectFrom('clinics').where('id', '=', clinicId ?? null);
  const place = await (
    clinicId && others.length === 0
      ? clinic.select('name')
      : organizations.where('id', '=', organizationId ?? clinic.select('organizationId'))
  ).executeTakeFirst();
  return place?.name ?? (await readInstallation(root)).seller.name;
}

/** Sends an invitation's link, in place of any earlier one, and starts its time again. */
export async function sendLinkOf(managing: Managing, id: string): Promise<HandOver> {
  const { root, actor, now } = managing;
  const { email, firstName, place, role, permissions } = await root
    .updateTable('invitations')
    .set({
      invitedById: actor.id,
      invitedByName: actor.name,
      expiresAt: addMilliseconds(now, LINKS.invitation.lifeMs),
    })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const values = { firstName, place, invitedBy: actor.name, role: ROLES[role].label };
  const target = { purpose: 'invitation', subjectId: id, email } as const;
  await revokeLinks(root, id);
  await mailLink(managing, target, 'invitation', (link) => ({ ...link, ...values }));

  const invitee = await findUser(root, email);
  if (invitee?.isEmailVerified)
    await notify(managing, [{ userId: invitee.id }], 'invitation', values, `join-requests/${id}`);
  const opened = permissionsOf(role, Permissions.parse(JSON.parse(permissions)));
  // Using the link shows whether the address has an account, which only the network may know.
  const mayCopy = actor.reach === 'network' && mayStandIn(actor, opened);
  return handOver(managing, target, { mayCopy, vouches: vouches(actor) });
}

export async function invite(managing: Managing, identity: Identity, placement: Placement): Promise<Added> {
  const { root, actor, now } = managing;
  const { role, organizationId, permissions = [], clinicIds = [] } = placement;
  const [id, place, columns] = [newId(), await placeOf(root, placement), identityColumns(identity)];
  await root
    .insertInto('invitations')
    .values({
      id,
      ...columns,
      searchText: `${columns.searchText}\n${searchTextOf(place)}`,
      role,
      organizationId,
      place,
      permissions: JSON.stringify(permissions),
      invitedById: actor.id,
      invitedByName: actor.name,
      status: 'pending',
      expiresAt: now,
      createdAt: now,
    })
    .execute();
  for (const clinicId of new Set(clinicIds))
    await root.insertInto('invitationClinics').values({ invitationId: id, clinicId }).execute();
  return { id, outcome: 'invited', ...(await sendLinkOf(managing, id)) };
}

export const alreadyAnswered = (): Error =>
  conflict('not_pending', 'This invitation has already been answered or withdrawn.');

export async function closeInvitation(root: Db, id: string, status: InvitationStatus): Promise<void> {
  const { numUpdatedRows } = await root
    .updateTable('invitations')
    .set({ status })
    .where((row) => row.and({ id, status: 'pending' }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw alreadyAnswered();
  await revokeLinks(root, id);
}

/** An invitation carries its sender's authority, so it is good only while they could still send it. */
export async function isStillBacked(root: Db, invitation: InvitationRecord): Promise<boolean> {
  const { role, clinicIds, permissions } = placementOf(invitation);
  for (const post of await postsOf(root, invitation.invitedById)) {
    const [held, reach] = [await permissionsOfPost(root, post), await reachOf(root, post)];
    const reaches = reach === 'network' || clinicIds.every((id) => reach.clinicIds.includes(id));
    if (reaches && mayAppoint(held, role) && permissions.every((permission) => held.includes(permission)))
      return true;
  }
  return false;
}

export async function answerInvitation(
  change: RootChange,
  invitation: InvitationRecord,
  invitee: Person,
  answer: 'accepted' | 'declined',
): Promise<void> {
  if (answer === 'accepted' && (await readUser(change.root, invitee.id)).isPasswordGiven)
    throw conflict(
      'password_given',
      'Someone else chose your password. Sign in and change it, then accept this invitation.',
    );
  await closeInvitation(change.root, invitation.id, answer);
  if (answer === 'accepted') await givePosts(change, invitee.id, placementOf(invitation));
  const values = { person: invitee.name, answer, place: invitation.place };
  await notify(change, [{ userId: invitation.invitedById }], 'invitationAnswered', values, 'staff');
}

/** For when a clinic or an organisation changes hands or closes, and its open invitations no longer mean what they did. */
export async function withdrawInvitationsTo(
  root: Db,
  place: { clinicId: string } | { organizationId: string; role?: Role },
): Promise<void> {
  const pending = root
    .updateTable('invitations')
    .set({ status: 'withdrawn' })
    .where('status', '=', 'pending');
  await (
    'clinicId' in place
      ? pending.where(
          'id',
          'in',
          root.selectFrom('invitationClinics').select('invitationId').where('clinicId', '=', place.clinicId),
        )
      : pending.where((invitation) => invitation.and(place))
  ).execute();
}
