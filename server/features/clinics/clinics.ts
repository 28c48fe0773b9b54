import type { SelectQueryBuilder } from 'kysely';
import { type Address, addressProblems } from '#shared/clinics/address.ts';
import type { Clinic, ClinicDetails } from '#shared/clinics/contract.ts';
import { dateIn } from '#shared/values/dates.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { RootChange } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { conflict, found, notFound, refuseIfAny } from '../../refusal.ts';
import { openRegister } from '../drugbook/register-head.ts';
import { readInstallation } from '../installation/installation.ts';
import { announceTo } from '../organizations/members.ts';
import { claimOrganization } from '../organizations/organizations.ts';
import { restateSalesTax } from '../sales-tax/rates.ts';
import { tellOfClinic } from '../hubspot/telling.ts';

export type Clinics = SelectQueryBuilder<Tables, 'clinics' | 'organizations', Clinic>;

export function selectClinics(db: Db): Clinics {
  return db
    .selectFrom('clinics')
    .innerJoin('organizations', 'organizations.id', 'clinics.organizationId')
    .selectAll('clinics')
    .select((clinic) => [
      'organizations.name as organizationName',
      clinic
        .selectFrom('organizations as franchise')
        .select('franchise.name')
        .whereRef('franchise.id', '=', 'clinics.franchiseId')
        .as('franchiseName'),
      clinic
        .selectFrom('accountLevels')
        .select('accountLevels.name')
        .whereRef('accountLevels.id', '=', 'clinics.accountLevelId')
        .as('accountLevelName'),
    ]);
}

export async function readClinic(db: Db, id: string): Promise<Clinic> {
  return found(await selectClinics(db).where('clinics.id', '=', id).executeTakeFirst(), 'clinic');
}

export function requireOpen(clinic: Clinic): Clinic {
  if (clinic.closedAt) throw conflict('clinic_closed', `${clinic.name} is closed. Reopen it first.`);
  return clinic;
}

export async function readOpenClinics(db: Db, ids: readonly string[]): Promise<Clinic[]> {
  if (ids.length === 0) return [];
  const clinics = await selectClinics(db)
    .where('clinics.id', 'in', ids)
    .orderBy('clinics.searchText')
    .execute();
  if (clinics.length < new Set(ids).size) throw notFound('clinic');
  return clinics.map(requireOpen);
}

/** Makes changes to a clinic take turns, by updating its row to what it already is. */
export async function lockClinic(tx: Db, id: string): Promise<void> {
  await tx
    .updateTable('clinics')
    .set((row) => ({ version: row.ref('version') }))
    .where('id', '=', id)
    .execute();
}

export async function claimClinic(tx: Db, id: string): Promise<Clinic> {
  await lockClinic(tx, id);
  return readClinic(tx, id);
}

/** Today, for what belongs to no one clinic: by the clock of the first clinic within reach. */
export async function todayOf(db: Db, now: string): Promise<string> {
  const first = await db.selectFrom('clinics').select('timeZone').orderBy('id').limit(1).executeTakeFirst();
  return dateIn(now, first?.timeZone ?? 'UTC');
}

export async function checkAddress(db: Db, address: Address, within?: string): Promise<void> {
  refuseIfAny(addressProblems((await readInstallation(db)).region, address), within);
}

export function clinicColumns<Details extends Address & { name: string }>(
  details: Details,
): Details & { searchText: string } {
  return {
    ...details,
    searchText: searchTextOf(details.name, details.suburb, details.state, details.postcode),
  };
}

/** A clinic may start with no street address, for its account holder to complete. */
export async function addClinic(
  change: RootChange,
  clinic: ClinicDetails & { organizationId: string },
): Promise<string> {
  const { root, now } = change;
  await claimOrganization(root, clinic.organizationId);
  if (clinic.street !== '') await checkAddress(root, clinic);
  const id = newId();
  await root
    .insertInto('clinics')
    .values({ id, ...clinicColumns(clinic), ownSalesTaxRate: clinic.salesTaxRate || null, createdAt: now })
    .execute();
  await restateSalesTax(change, id);
  await openRegister(root, id, now);
  await tellOfClinic(change, id);
  await announceTo(change, clinic.organizationId);
  return id;
}
