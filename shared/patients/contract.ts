import { z } from 'zod';
import { command, download, query } from '../api/call.ts';
import { AtClinic, ById, Id, Named, optionalText, PlainDate, Version } from '../api/fields.ts';
import { csvOf, listInput, pageOf } from '../api/lists.ts';
import { SignedFormSummary } from '../consent/form.ts';
import { Script } from '../scripts/script.ts';
import { Patient, PatientDetails } from './patient.ts';

export const ListedPatient = Patient.extend({
  clinicName: z.string(),
  lastTreatedOn: z.iso.date().nullable(),
});
export type ListedPatient = z.infer<typeof ListedPatient>;

export const PatientSearch = listInput(['name', 'birthDate', 'createdAt']).extend({
  clinicId: Id.optional(),
  organizationId: Id.optional(),
});
export type PatientSearch = z.infer<typeof PatientSearch>;

export const searchPatients = query({
  summary: 'Find patients by name, phone, date of birth, email or number, whatever the accents and case',
  path: '/api/v1/admins/patientList',
  aliases: [
    '/api/v1/doctors/patients',
    '/api/v1/doctors/patients/searchPatientByName',
    '/api/v1/doctors/patients/list-filter/emr',
    '/api/v1/nurses/patients/webPortal',
    '/api/v1/franchises/patient-list',
    '/api/v1/organization/:organizationId/patients',
  ],
  input: PatientSearch,
  result: pageOf(ListedPatient),
});

export const patientsCsv = csvOf(searchPatients, [
  { method: 'POST', path: '/api/v1/admins/patient-export-csv' },
]);

export const Likeness = AtClinic.extend({
  firstName: optionalText(120).default(''),
  lastName: optionalText(120).default(''),
  birthDate: PlainDate.optional(),
  phone: optionalText(30).default(''),
});
export type Likeness = z.infer<typeof Likeness>;

export const findDuplicates = query({
  summary: "The clinic's patients who may be this same person",
  path: '/api/v1/patients/duplicates',
  input: Likeness,
  result: z.object({ patients: z.array(Patient) }),
});

export const registerPatient = command({
  summary: 'Register a patient at a clinic',
  path: '/api/v1/doctors/patients/createPatientByDoctor',
  idempotent: 'optional',
  input: PatientDetails.extend(AtClinic.shape),
  result: Patient,
});

export const getPatient = query({
  summary: "A patient's details. The id of a merged record answers the one that was kept",
  path: '/api/v1/patientDetail/:id',
  input: ById,
  result: Patient,
});

export const TimelineEvent = z.object({
  id: z.string(),
  at: z.iso.datetime(),
  summary: z.string(),
  byName: z.string(),
  visitId: z.uuid().nullable(),
});
export type TimelineEvent = z.infer<typeof TimelineEvent>;

export const PatientRecord = z.object({
  patient: Patient,
  clinic: Named.extend({ timeZone: z.string() }),
  timeline: z.array(TimelineEvent).describe('The latest first.'),
  scripts: z.array(Script),
  signedForms: z.array(SignedFormSummary),
  duplicates: z.array(Patient),
  openVisitId: z.uuid().nullable().describe('The visit that they are checked in for.'),
  hasFilesTab: z.boolean().describe('The flag `web-patient-documents`.'),
  outsideFormUrl: z.string().describe('The flag `fresh-health-form-url`.'),
});
export type PatientRecord = z.infer<typeof PatientRecord>;

export const getPatientRecord = query({
  summary: "A patient's details, timeline, scripts and signed forms",
  path: '/api/v1/patientAllDetails/:id',
  input: ById,
  result: PatientRecord,
});

export const updatePatient = command({
  summary: "Change a patient's details. What is left out stays",
  method: 'PUT',
  path: '/api/v1/patients/update',
  aliases: ['/api/v1/doctors/patients/update'],
  input: z.object({
    id: Id,
    version: Version,
    firstName: PatientDetails.shape.firstName.optional(),
    lastName: PatientDetails.shape.lastName.optional(),
    birthDate: PlainDate.optional(),
    gender: PatientDetails.shape.gender.unwrap().optional(),
    phone: PatientDetails.shape.phone.unwrap().optional(),
    email: PatientDetails.shape.email.unwrap().optional(),
    street: PatientDetails.shape.street.unwrap().optional(),
    suburb: PatientDetails.shape.suburb.unwrap().optional(),
    state: PatientDetails.shape.state.unwrap().optional(),
    postcode: PatientDetails.shape.postcode.unwrap().optional(),
    number: PatientDetails.shape.number.unwrap().optional(),
    allergies: PatientDetails.shape.allergies.unwrap().optional(),
    medications: PatientDetails.shape.medications.unwrap().optional(),
    medicalHistory: PatientDetails.shape.medicalHistory.unwrap().optional(),
  }),
  result: Patient,
});

export const setPhotoConsent = command({
  summary: 'Record that a patient allows their photos in marketing, or has withdrawn that',
  path: '/api/v1/patients/:id/photo-consent',
  input: ById.extend({ isGiven: z.boolean() }),
  result: Patient,
});

export const mergePatients = command({
  summary: "Move everything of a duplicate's to this patient. Drug book entries keep the name that they have",
  path: '/api/v1/patients/:id/merge',
  input: ById.extend({ duplicateId: Id }),
  result: Patient,
});

export const patientPdf = download({
  summary: "A patient's whole record",
  path: '/api/v1/patients/:id/pdf',
  input: ById,
  contentType: 'application/pdf',
});
