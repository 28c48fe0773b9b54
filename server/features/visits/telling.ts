import { OWNING_ROLES } from '#shared/access/role-groups.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import type { RootChange } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { announce } from '../live/announce.ts';
import type { Recipient } from '../notifications/notify.ts';
import { type Addressee, selectAddressees } from '../notifications/recipients.ts';

/** Everyone who works at a clinic or runs it. */
function postsAt(root: Db, { id, organizationId, franchiseId }: Clinic): Promise<Addressee[]> {
  const placed = root.selectFrom('membershipClinics').select('membershipId').where('clinicId', '=', id);
  const above = franchiseId ? [organizationId, franchiseId] : [organizationId];
  return selectAddressees(root)
    .where((post) =>
      post.or([
        post('memberships.id', 'in', placed),
        post('memberships.organizationId', 'in', above).and('memberships.role', 'in', OWNING_ROLES),
      ]),
    )
    .execute();
}

/** Someone's post at the clinic. Once they have left it, they are told nothing more of it. */
export async function postOf(root: Db, clinic: Clinic, userId: string | null): Promise<Recipient[]> {
  return (await postsAt(root, clinic)).filter((post) => post.userId === userId);
}

/** Refreshes today's list, the calendar, open visits and the doctors' queue. */
export async function announceVisits(
  change: RootChange & { clinic: Clinic },
  exceptUserId?: string,
): Promise<void> {
  const people = (await postsAt(change.root, change.clinic)).map(({ userId }) => userId);
  await announce(
    change,
    'visits',
    people.filter((userId) => userId !== exceptUserId),
  );
}
