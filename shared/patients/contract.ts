import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { AtClinic, Name, Phone, PlainDate } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';

export const PatientDetails = z.object({
  firstName: Name,
  lastName: Name,
  birthDate: PlainDate,
  phone: Phone.default(''),
});
export type PatientDetails = z.infer<typeof PatientDetails>;

export const Patient = PatientDetails.extend({ id: z.uuid() });
export type Patient = z.infer<typeof Patient>;

export const searchPatients = query({
  summary: "Find a clinic's patients by name or phone, whatever the accents and case",
  path: '/api/v1/doctors/patients/searchPatientByName',
  input: listInput(['name']).extend(AtClinic.shape),
  result: pageOf(Patient),
});

export const registerPatient = command({
  summary: 'Register a patient at a clinic',
  path: '/api/v1/doctors/patients/createPatientByDoctor',
  input: PatientDetails.extend(AtClinic.shape),
  result: Patient,
});
