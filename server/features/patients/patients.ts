import type { Patient, PatientDetails } from '#shared/patients/contract.ts';
import { fullName, searchTextOf } from '#shared/values/text.ts';
import { type Db, newId } from '../../db/database.ts';
import { conflict, found } from '../../refusal.ts';

type NewPatient = PatientDetails & { clinicId: string };

const searchTextFor = (patient: PatientDetails): string =>
  searchTextOf(fullName(patient), patient.phone, patient.phone.replace(/\D/g, ''));

/** Two people can share a name and a birthday. A phone number then tells them apart. */
export async function refuseDuplicate(db: Db, patient: NewPatient): Promise<void> {
  const { clinicId, birthDate } = patient;
  const twin = await db
    .selectFrom('patients')
    .select('id')
    .where((row) => row.and({ clinicId, birthDate, searchText: searchTextFor(patient) }))
    .executeTakeFirst();
  if (twin)
    throw conflict(
      'duplicate',
      `${fullName(patient)}, with this date of birth, is already a patient here. Search for them, or if this is someone else, enter their own phone number.`,
    );
}

export function addPatient(tx: Db, patient: NewPatient, now: string): Promise<Patient> {
  const searchText = searchTextFor(patient);
  return tx
    .insertInto('patients')
    .values({ id: newId(), ...patient, searchText, createdAt: now })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function readPatient(db: Db, clinicId: string, id: string): Promise<Patient> {
  return found(
    await db
      .selectFrom('patients')
      .selectAll()
      .where((row) => row.and({ id, clinicId }))
      .executeTakeFirst(),
    'patient',
  );
}
