import {
  addEmrDoctors,
  assignDirector,
  getOversight,
  listAuthorizingDoctors,
  listDutyClinics,
  listNurseDoctors,
  listSupervised,
  removeDirector,
  removeEmrDoctor,
  setDoctorRoles,
  setEmrClinics,
  setOversight,
} from '#shared/doctors/contract.ts';
import type { Db } from '../../db/database.ts';
import { atClinic, holding, memberOrHolding, requirePermissions, signedIn } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, notFound } from '../../refusal.ts';
import type { Actor } from '../auth/actor.ts';
import { readClinic, readOpenClinics } from '../clinics/clinics.ts';
import { touchUser, type UserRow } from '../people/accounts.ts';
import { readPosts } from '../people/describing.ts';
import { findPerson } from '../people/directory.ts';
import { assignDuty, endDuties, readDoctors, readDutyClinics, readStaff } from './duties.ts';

const QUALIFIES = { isMedicalDirector: 'a medical director', isEmrDoctor: 'an EMR doctor' } as const;

async function readDoctor(db: Db, id: string, mark?: keyof typeof QUALIFIES): Promise<UserRow> {
  const doctor = await findPerson(db, { id, userType: 'doctor' });
  if (mark && !doctor[mark]) throw conflict('not_qualified', `Make ${doctor.name} ${QUALIFIES[mark]} first.`);
  return doctor;
}

function requireSelfOrStaff(actor: Actor, userId: string): void {
  if (userId !== actor.id) requirePermissions(actor, ['Staff']);
}

export const doctorHandlers: Handler[] = [
  handleCommand(setDoctorRoles, {
    access: holding('Network'),
    async run(context) {
      const { tx, input } = context;
      const doctor = await readDoctor(tx, input.doctorId);
      const {
        doctorId,
        isMedicalDirector = doctor.isMedicalDirector,
        isEmrDoctor = doctor.isEmrDoctor,
      } = input;
      await touchUser(context, doctorId);
      await tx
        .updateTable('users')
        .set({ isMedicalDirector, isEmrDoctor })
        .where('id', '=', doctorId)
        .execute();
      if (!isMedicalDirector) await endDuties(context, { duty: 'director', doctorId });
      if (!isEmrDoctor) await endDuties(context, { duty: 'emr', doctorId });
      const marks = [isMedicalDirector && QUALIFIES.isMedicalDirector, isEmrDoctor && QUALIFIES.isEmrDoctor];
      return { ...doctor, marks: marks.filter(Boolean).join(' and ') };
    },
    audit: (_, { id, name, marks }) => ({
      summary: `Made ${name} ${marks || 'neither a medical director nor an EMR doctor'}`,
      recordId: id,
    }),
  }),

  handleQuery(getOversight, {
    access: memberOrHolding('Clinic'),
    async run({ db, input, now }) {
      const doctors = await readDoctors(db, [(await readClinic(db, input.clinicId)).id], now);
      return { doctors, overseer: doctors.find(({ duties }) => duties.includes('oversight')) ?? null };
    },
  }),

  handleCommand(setOversight, {
    access: atClinic('Staff'),
    async run(context) {
      const {
        tx,
        clinic,
        input: { doctorId },
      } = context;
      const doctor = doctorId === null ? undefined : await readDoctor(tx, doctorId);
      if (doctor) await assignDuty(context, doctor.id, clinic, 'oversight');
      else await endDuties(context, { duty: 'oversight', clinicId: clinic.id });
      return { ...clinic, doctor };
    },
    audit: (_, { id, name, doctor }) => ({
      summary: `Set the overseeing doctor of ${name} to ${doctor?.name ?? 'nobody'}`,
      recordId: id,
      clinicId: id,
    }),
  }),

  handleQuery(listAuthorizingDoctors, {
    access: memberOrHolding('Clinic'),
    async run({ db, input, now }) {
      const doctors = await readDoctors(db, [(await readClinic(db, input.clinicId)).id], now);
      return { doctors: doctors.filter(({ isRegistered }) => isRegistered) };
    },
  }),

  handleQuery(listNurseDoctors, {
    access: signedIn,
    async run({ db, actor, input: { nurseId }, now }) {
      requireSelfOrStaff(actor, nurseId);
      await findPerson(db, { id: nurseId, userType: 'nurse' });
      const clinics = (await readPosts(db, [nurseId])).flatMap((post) => post.clinics);
      return {
        doctors: await readDoctors(
          db,
          clinics.map(({ id }) => id),
          now,
        ),
      };
    },
  }),

  handleQuery(listSupervised, {
    access: signedIn,
    async run({ db, actor, input: { doctorId } }) {
      requireSelfOrStaff(actor, doctorId);
      await readDoctor(db, doctorId);
      const clinics = await readDutyClinics(db, doctorId, ['oversight', 'director']);
      return {
        nurses: await readStaff(
          db,
          clinics.map(({ id }) => id),
          ['nurse'],
        ),
      };
    },
  }),

  handleQuery(listDutyClinics, {
    access: signedIn,
    async run({ db, actor, input: { doctorId, duty } }) {
      requireSelfOrStaff(actor, doctorId);
      await readDoctor(db, doctorId);
      return { clinics: await readDutyClinics(db, doctorId, [duty]) };
    },
  }),

  handleCommand(assignDirector, {
    access: holding('Network'),
    async run(context) {
      const doctor = await readDoctor(context.tx, context.input.doctorId, 'isMedicalDirector');
      const clinics = await readOpenClinics(context.tx, context.input.clinicIds);
      for (const clinic of clinics) await assignDuty(context, doctor.id, clinic, 'director');
      return { ...doctor, clinics };
    },
    audit: (_, { id, name, clinics }) =>
      clinics.map((clinic) => ({
        summary: `Made ${name} the medical director of ${clinic.name}`,
        recordId: id,
        clinicId: clinic.id,
      })),
  }),

  handleCommand(removeDirector, {
    access: holding('Network'),
    async run(context) {
      const clinic = await readClinic(context.tx, context.input.assignedClinicId);
      if ((await endDuties(context, { duty: 'director', clinicId: clinic.id })) === 0)
        throw notFound('medical director');
      return clinic;
    },
    audit: (_, { id, name }) => ({
      summary: `Removed the medical director of ${name}`,
      recordId: id,
      clinicId: id,
    }),
  }),

  handleCommand(addEmrDoctors, {
    access: atClinic('Network'),
    async run(context) {
      const doctors: UserRow[] = [];
      for (const id of context.input.userIds) doctors.push(await readDoctor(context.tx, id, 'isEmrDoctor'));
      for (const { id } of doctors) await assignDuty(context, id, context.clinic, 'emr');
      return { ...context.clinic, doctors };
    },
    audit: (_, { id, name, doctors }) => ({
      summary: `Put ${doctors.map((doctor) => doctor.name).join(', ')} on call for ${name}`,
      recordId: id,
      clinicId: id,
    }),
  }),

  handleCommand(setEmrClinics, {
    access: holding('Network'),
    async run(context) {
      const {
        tx,
        input: { userId: doctorId, clinicIds },
      } = context;
      const doctor = await readDoctor(tx, doctorId, 'isEmrDoctor');
      const clinics = await readOpenClinics(tx, clinicIds);
      const before = await readDutyClinics(tx, doctorId, ['emr']);
      for (const clinic of clinics) await assignDuty(context, doctorId, clinic, 'emr');
      const left = before.filter(({ id }) => !clinicIds.includes(id));
      for (const { id } of left) await endDuties(context, { duty: 'emr', doctorId, clinicId: id });
      return {
        ...doctor,
        left,
        joined: clinics.filter((clinic) => !before.some(({ id }) => id === clinic.id)),
      };
    },
    audit: (_, { id: recordId, name, joined, left }) => [
      ...joined.map((clinic) => ({
        summary: `Put ${name} on call for ${clinic.name}`,
        recordId,
        clinicId: clinic.id,
      })),
      ...left.map((clinic) => ({
        summary: `Took ${name} off call for ${clinic.name}`,
        recordId,
        clinicId: clinic.id,
      })),
    ],
  }),

  handleCommand(removeEmrDoctor, {
    access: atClinic('Network'),
    async run(context) {
      const doctor = await readDoctor(context.tx, context.input.userId);
      const ended = await endDuties(context, {
        duty: 'emr',
        doctorId: doctor.id,
        clinicId: context.clinic.id,
      });
      if (ended === 0) throw notFound('EMR doctor');
      return doctor;
    },
    audit: ({ clinic }, { id, name }) => ({
      summary: `Took ${name} off call for ${clinic.name}`,
      recordId: id,
      clinicId: clinic.id,
    }),
  }),
];
