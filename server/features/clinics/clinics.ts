import type { SelectQueryBuilder } from 'kysely';
import { addressProblems } from '#shared/clinics/address.ts';
import type { Clinic, ClinicDetails } from '#shared/clinics/contract.ts';
import { searchTextOf } from '#shared/values/text.ts';
import { type Db, newId } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { found, refuseIfAny } from '../../refusal.ts';
import { openRegister } from '../drugbook/register-head.ts';
import { readInstallation } from '../installation/installation.ts';
import { requireOrganization } from '../organizations/organizations.ts';

export function selectClinics(db: Db): SelectQueryBuilder<Tables, 'clinics' | 'organizations', Clinic> {
  return db
    .selectFrom('clinics')
    .innerJoin('organizations', 'organizations.id', 'clinics.organizationId')
    .selectAll('clinics')
    .select('organizations.name as organizationName');
}

export async function readClinic(db: Db, id: string): Promise<Clinic> {
  return found(await selectClinics(db).where('clinics.id', '=', id).executeTakeFirst(), 'clinic');
}

/** The details as columns, once they are known to suit the installation's region. */
export async function checkedColumns(
  db: Db,
  details: ClinicDetails,
): Promise<ClinicDetails & { searchText: string }> {
  refuseIfAny(addressProblems((await readInstallation(db)).region, details));
  return {
    ...details,
    searchText: searchTextOf(details.name, details.suburb, details.state, details.postcode),
  };
}

export async function addClinic(
  tx: Db,
  { organizationId, ...details }: ClinicDetails & { organizationId: string },
  now: string,
): Promise<string> {
  await requireOrganization(tx, organizationId);
  const id = newId();
  await tx
    .insertInto('clinics')
    .values({ id, organizationId, ...(await checkedColumns(tx, details)), createdAt: now })
    .execute();
  await openRegister(tx, id, now);
  return id;
}
