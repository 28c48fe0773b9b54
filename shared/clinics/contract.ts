import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { ById, Id, Name, Phone, Saved, text, TimeZone, Version } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';

export const ClinicDetails = z.object({
  name: Name,
  street: text(200),
  suburb: text(100),
  state: text(3),
  postcode: text(10),
  timeZone: TimeZone,
  phone: Phone.default(''),
  salesTaxRate: z
    .int('Enter a percentage such as 8.875.')
    .min(0)
    .max(30_000, 'Enter 30% or less.')
    .default(0)
    .describe('Thousandths of a percent. Used in the US region only.'),
  requiresWitness: z.boolean().default(true),
});
export type ClinicDetails = z.infer<typeof ClinicDetails>;

export const Clinic = z.object({
  ...ClinicDetails.shape,
  id: z.uuid(),
  organizationId: z.uuid(),
  organizationName: z.string(),
  version: z.int(),
});
export type Clinic = z.infer<typeof Clinic>;

export const listClinics = query({
  summary: 'List the clinics within reach',
  path: '/api/v1/clinics/userManagement/clinics/all',
  aliases: ['/api/v1/admins/fetchAllClinic', '/api/v1/organization/:organizationId/clinics'],
  input: listInput(['name', 'state']).extend({ organizationId: Id.optional() }),
  result: pageOf(Clinic),
});

export const getClinic = query({
  summary: 'Read a clinic',
  path: '/api/v1/clinics/userManagement/clinics/:id',
  input: ById,
  result: Clinic,
});

export const createClinic = command({
  summary: 'Add a clinic to an organisation',
  path: '/api/v1/clinics/userManagement/clinics/create',
  aliases: ['/api/v1/organization/clinic/create'],
  input: ClinicDetails.extend({ organizationId: Id }),
  result: Saved,
});

export const updateClinic = command({
  summary: "Change a clinic's details",
  path: '/api/v1/clinics/userManagement/clinics/:id/edit',
  input: ClinicDetails.extend({ id: Id, version: Version }),
  result: Saved,
});
