import type { Patient, PatientDetails } from '#shared/patients/contract.ts';
import { fullName, searchTextOf } from '#shared/values/text.ts';
import { type Db, newId } from '../../db/database.ts';
import { found } from '../../refusal.ts';

export function addPatient(
  tx: Db,
  patient: PatientDetails & { clinicId: string },
  now: string,
): Promise<Patient> {
  const searchText = searchTextOf(fullName(patient), patient.phone.replace(/\D/g, ''));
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
