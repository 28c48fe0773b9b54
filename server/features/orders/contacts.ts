/** Whom to tell about a clinic's order. Each takes a connection that is not confined. */
import { NETWORK_ROLES, OWNING_ROLES } from '#shared/access/role-groups.ts';
import type { Db } from '../../db/database.ts';
import { readClinic } from '../clinics/clinics.ts';
import { accountHoldersOf, type Addressee, selectAddressees } from '../notifications/recipients.ts';

/** Nobody, once this person no longer works at the clinic. */
export async function postsAtClinic(root: Db, clinicId: string, userId: string): Promise<Addressee[]> {
  const { organizationId } = await readClinic(root, clinicId);
  const sites = root.selectFrom('membershipClinics').select('membershipId').where('clinicId', '=', clinicId);
  return selectAddressees(root)
    .where('memberships.userId', '=', userId)
    .where((post) =>
      post.or([
        post('memberships.id', 'in', sites),
        post('memberships.organizationId', '=', organizationId).and('memberships.role', 'in', OWNING_ROLES),
      ]),
    )
    .limit(1)
    .execute();
}

export async function accountHoldersAt(root: Db, clinicId: string): Promise<Addressee[]> {
  return accountHoldersOf(root, (await readClinic(root, clinicId)).organizationId, [clinicId]);
}

/** The buyer if they work there, else the clinic's account holders, else the network's admin who ordered for it. */
export async function contactsOf(
  root: Db,
  { clinicId, placedById }: { clinicId: string; placedById: string },
): Promise<Addressee[]> {
  const buyer = await postsAtClinic(root, clinicId, placedById);
  const contacts = buyer.length > 0 ? buyer : await accountHoldersAt(root, clinicId);
  if (contacts.length > 0) return contacts;
  return selectAddressees(root)
    .where('memberships.userId', '=', placedById)
    .where('memberships.role', 'in', NETWORK_ROLES)
    .limit(1)
    .execute();
}

export const emailsOf = (people: Addressee[]): string[] => [...new Set(people.map(({ email }) => email))];
