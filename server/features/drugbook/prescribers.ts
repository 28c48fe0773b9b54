import { fullName } from '#shared/values/text.ts';
import type { Db } from '../../db/database.ts';

const RECENT_ENTRIES = 200;

/** Those named lately come first, then the clinic's own doctors. */
export async function readPrescribers(db: Db, clinicId: string): Promise<string[]> {
  const recent = await db
    .selectFrom('drugEntries')
    .select('prescriberName')
    .where('clinicId', '=', clinicId)
    .orderBy('sequence', 'desc')
    .limit(RECENT_ENTRIES)
    .execute();
  const doctors = await db
    .selectFrom('membershipClinics')
    .innerJoin('memberships', 'memberships.id', 'membershipClinics.membershipId')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select(['users.firstName', 'users.lastName'])
    .where('membershipClinics.clinicId', '=', clinicId)
    .where('memberships.role', '=', 'doctor')
    .orderBy('users.searchText')
    .execute();
  const names = [
    ...recent.map((entry) => entry.prescriberName),
    ...doctors.map((doctor) => `Dr ${fullName(doctor)}`),
  ];
  return [...new Set(names.filter(Boolean))];
}
