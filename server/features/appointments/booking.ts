import { PRACTITIONER_ROLES } from '#shared/access/role-groups.ts';
import type { Named } from '#shared/api/fields.ts';
import type { Slot } from '#shared/appointments/contract.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import type { OpeningDay } from '#shared/clinics/hours.ts';
import { DURATION } from '#shared/constants.ts';
import { addMilliseconds, dateIn, formatTime } from '#shared/values/dates.ts';
import { fullName } from '#shared/values/text.ts';
import type { RootChange } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { conflict, found, invalid } from '../../refusal.ts';
import type { Visit } from '../visits/visits.ts';

export async function readPractitioners(db: Db, clinicId: string): Promise<Named[]> {
  const posts = db
    .selectFrom('memberships')
    .innerJoin('membershipClinics as site', 'site.membershipId', 'memberships.id')
    .select('memberships.userId')
    .where('site.clinicId', '=', clinicId)
    .where('role', 'in', PRACTITIONER_ROLES);
  const people = await db
    .selectFrom('users')
    .select(['id', 'firstName', 'lastName'])
    .where('id', 'in', posts)
    .orderBy('searchText')
    .execute();
  return people.map((person) => ({ id: person.id, name: fullName(person) }));
}

export async function readPractitioner(
  db: Db,
  clinicId: string,
  id: string,
): Promise<Pick<Visit, 'practitionerId' | 'practitionerName'>> {
  const { name } = found(
    (await readPractitioners(db, clinicId)).find((each) => each.id === id),
    'practitioner',
  );
  return { practitionerId: id, practitionerName: name };
}

export function readHours(db: Db, clinicId: string): Promise<OpeningDay[]> {
  return db
    .selectFrom('openingHours')
    .selectAll()
    .where('clinicId', '=', clinicId)
    .orderBy('weekday')
    .execute();
}

export const endOf = (startsAt: string, minutes: number): string =>
  addMilliseconds(startsAt, minutes * DURATION.minute);

/**
 * Takes a time for a booking, or says who has it. A walk-in waits their turn and holds no time, and a visit
 * that is over frees what it did not use.
 */
export async function claimSlot(
  { root, now, clinic }: RootChange & { clinic: Clinic },
  { practitionerId, startsAt, minutes }: Slot,
  { id, patientId }: { id: string; patientId: string },
): Promise<Pick<Visit, 'practitionerId' | 'practitionerName' | 'startsAt' | 'endsAt'>> {
  const { timeZone } = clinic;
  const practitioner = await readPractitioner(root, clinic.id, practitionerId);
  if (dateIn(startsAt, timeZone) < dateIn(now, timeZone)) throw invalid({ startsAt: 'This day has passed.' });
  // Two clinics can book one practitioner, and each holds only its own lock.
  await root
    .updateTable('users')
    .set((row) => ({ version: row.ref('version') }))
    .where('id', '=', practitionerId)
    .execute();

  const endsAt = endOf(startsAt, minutes);
  const clash = await root
    .selectFrom('visits')
    .selectAll()
    .where((row) => row('practitionerId', '=', practitionerId).or('patientId', '=', patientId))
    .where('status', 'in', ['booked', 'checkedIn'])
    .where('isWalkIn', '=', false)
    .where('id', '!=', id)
    .where('startsAt', '<', endsAt)
    .where('endsAt', '>', startsAt)
    .orderBy('startsAt')
    .executeTakeFirst();
  if (!clash) return { ...practitioner, startsAt, endsAt };
  const who = clash.practitionerId === practitionerId ? practitioner.practitionerName : 'This patient';
  const where = clash.clinicId === clinic.id ? '' : ' at another clinic';
  throw conflict(
    'double_booked',
    `${who} is booked${where} from ${formatTime(clash.startsAt, timeZone)} to ${formatTime(clash.endsAt, timeZone)}.`,
    'startsAt',
  );
}
