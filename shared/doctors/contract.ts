import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { AtClinic, Id, Named, Saved } from '../api/fields.ts';
import { ClinicIds, Duty } from '../people/person.ts';

const OfDoctor = z.object({ doctorId: Id });

export const ClinicDoctor = Named.extend({ duties: z.array(Duty), isRegistered: z.boolean() });
export type ClinicDoctor = z.infer<typeof ClinicDoctor>;

const Doctors = z.object({ doctors: z.array(ClinicDoctor) });
const Clinics = z.object({ clinics: z.array(Named) });

export const setDoctorRoles = command({
  summary: 'Make a doctor a medical director or an EMR doctor. Switching one off ends its duties',
  path: '/api/v1/doctors/toggleDoctorRoles',
  input: OfDoctor.extend({ isMedicalDirector: z.boolean().optional(), isEmrDoctor: z.boolean().optional() }),
  result: Saved,
});

export const getOversight = query({
  summary: "A clinic's doctors, and the one who oversees it",
  path: '/api/v1/doctor-oversights/:clinicId/assignment',
  input: AtClinic,
  result: Doctors.extend({ overseer: ClinicDoctor.nullable() }),
});

export const setOversight = command({
  summary: 'Choose the doctor who oversees a clinic',
  path: '/api/v1/doctor-oversights/:clinicId/assignment',
  input: AtClinic.extend({ doctorId: Id.nullable() }),
  result: Saved,
});

export const listAuthorizingDoctors = query({
  summary: "A clinic's doctors whose registration is current",
  path: '/api/v1/authorizingDoctors',
  input: AtClinic,
  result: Doctors,
});

export const listNurseDoctors = query({
  summary: "The doctors of a nurse's clinics",
  path: '/api/v1/doctors/userManagement/nurseDoctors',
  input: z.object({ nurseId: Id }),
  result: Doctors,
});

export const listSupervised = query({
  summary: 'The nurses of the clinics that a doctor oversees or directs',
  path: '/api/v1/doctors/supervisedUsers',
  input: OfDoctor,
  result: z.object({ nurses: z.array(Named) }),
});

export const listDutyClinics = query({
  summary: 'The clinics where a doctor has a duty',
  path: '/api/v1/doctors/:doctorId/duties/:duty',
  aliases: [
    { path: '/api/v1/doctors/directorAssignedClinic', preset: { duty: 'director' } },
    { path: '/api/v1/doctors/emr-doctor/:doctorId/clinics/list', preset: { duty: 'emr' } },
  ],
  input: OfDoctor.extend({ duty: Duty }),
  result: Clinics,
});

export const assignDirector = command({
  summary: 'Make a medical director the director of these clinics, in place of any other',
  path: '/api/v1/doctors/assignDirectorsClinic',
  input: OfDoctor.extend({ clinicIds: ClinicIds.min(1) }),
  result: Saved,
});

export const removeDirector = command({
  summary: 'Leave a clinic without a medical director',
  method: 'DELETE',
  path: '/api/v1/doctors/directorAssignedClinic',
  input: z.object({ assignedClinicId: Id }),
  result: Saved,
});

export const addEmrDoctors = command({
  summary: 'Put EMR doctors on call for a clinic',
  method: 'PUT',
  path: '/api/v1/doctors/userManagement/emr-doctors/assign/:clinicId',
  input: AtClinic.extend({ userIds: z.array(Id).min(1).max(200) }),
  result: Saved,
});

export const setEmrClinics = command({
  summary: 'Set the clinics that an EMR doctor is on call for',
  method: 'PUT',
  path: '/api/v1/doctors/userManagement/emr-doctors/assign/clinics/:userId',
  input: z.object({ userId: Id, clinicIds: ClinicIds }),
  result: Saved,
});

export const removeEmrDoctor = command({
  summary: 'Take an EMR doctor off call for a clinic',
  method: 'PUT',
  path: '/api/v1/doctors/userManagement/remove/emr-doctor/:clinicId',
  input: AtClinic.extend({ userId: Id }),
  result: Saved,
});
