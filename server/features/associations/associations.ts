import type { SelectQueryBuilder } from 'kysely';
import type { Named } from '#shared/api/fields.ts';
import type { AssociationRequest } from '#shared/associations/contract.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import type { RootWork } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { conflict } from '../../refusal.ts';
import type { Actor } from '../auth/actor.ts';
import { changeClinic } from '../clinics/ownership.ts';
import { notify } from '../notifications/notify.ts';
import { accountHoldersOf } from '../notifications/recipients.ts';
import { claimOrganization, readOrganization } from '../organizations/organizations.ts';

type Request = AssociationRequest & { franchiseId: string };

export function selectRequests(
  db: Db,
): SelectQueryBuilder<Tables, 'associationRequests' | 'organizations', Request> {
  return db
    .selectFrom('associationRequests')
    .innerJoin('organizations', 'organizations.id', 'associationRequests.franchiseId')
    .selectAll('associationRequests')
    .select('organizations.name as franchiseName')
    .orderBy('associationRequests.id');
}

/** The requests that a person can answer in their present workspace. */
export async function readRequestsFor(root: Db, actor: Actor): Promise<Request[]> {
  const mayAnswer =
    actor.isEmailVerified && actor.reach !== 'network' && actor.permissions.includes('Business');
  return mayAnswer ? selectRequests(root).where('email', '=', actor.email).execute() : [];
}

/** The franchise that owns a clinic, or else the one that it is associated with. */
export async function franchiseOf(db: Db, clinic: Clinic): Promise<Named | null> {
  const organization = await readOrganization(db, clinic.franchiseId ?? clinic.organizationId);
  return organization.kind === 'franchise' ? organization : null;
}

async function tellBothSides(
  work: RootWork,
  clinic: Clinic,
  franchise: Named,
  change: 'joined' | 'left',
): Promise<void> {
  const holders = [
    ...(await accountHoldersOf(work.root, franchise.id)),
    ...(await accountHoldersOf(work.root, clinic.organizationId, [clinic.id])),
  ];
  const values = { clinic: clinic.name, franchise: franchise.name, change, person: work.actor.name };
  await notify(
    work,
    holders.filter(({ userId }) => userId !== work.actor.id),
    'associationChanged',
    values,
    'associations',
  );
}

export async function associate(work: RootWork, clinic: Clinic, franchiseId: string): Promise<Named> {
  const franchise = await claimOrganization(work.root, franchiseId, 'franchise');
  const present = await franchiseOf(work.root, clinic);
  if (present) throw conflict('already_associated', `${clinic.name} is already part of ${present.name}.`);
  await changeClinic(work, clinic, { franchiseId });
  await tellBothSides(work, clinic, franchise, 'joined');
  return franchise;
}

export async function dissociate(work: RootWork, clinic: Clinic): Promise<Named> {
  if (!clinic.franchiseId)
    throw conflict('not_associated', `${clinic.name} is not associated with a franchise.`);
  const franchise = await readOrganization(work.root, clinic.franchiseId);
  await changeClinic(work, clinic, { franchiseId: null });
  await tellBothSides(work, clinic, franchise, 'left');
  return franchise;
}
