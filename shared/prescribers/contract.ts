import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { AtClinic, ById, Id, Name, optionalText, Phone, Saved, Version } from '../api/fields.ts';

export const PrescriberDetails = z.object({
  name: Name,
  registrationNumber: optionalText(30).default(''),
  address: optionalText(200).default(''),
  phone: Phone.default(''),
});
export type PrescriberDetails = z.infer<typeof PrescriberDetails>;

/** Someone outside the network whose scripts a clinic works from. */
export const CustomPrescriber = PrescriberDetails.extend({
  id: z.uuid(),
  clinicId: z.uuid(),
  version: z.int(),
});
export type CustomPrescriber = z.infer<typeof CustomPrescriber>;

export const listPrescribers = query({
  summary: "The clinic's doctors, its outside prescribers, and those that its drug book has named lately",
  path: '/api/v1/drug_entries/prescribers',
  input: AtClinic,
  result: z.object({
    names: z.array(z.string()).describe('All of them, the most recently named first.'),
    doctors: z.array(z.string()),
    custom: z.array(CustomPrescriber),
    elsewhere: z
      .array(PrescriberDetails)
      .describe("Outside prescribers that this clinic lacks, from its organisation's others within reach."),
  }),
});

export const getCustomPrescriber = query({
  summary: 'Read an outside prescriber',
  path: '/api/v1/drug_entries/get-custom-prescriber/:id',
  input: ById,
  result: CustomPrescriber,
});

export const createCustomPrescriber = command({
  summary: 'Add an outside prescriber',
  path: '/api/v1/drug_entries/custom-prescribers',
  input: AtClinic.extend(PrescriberDetails.shape),
  result: Saved,
});

export const updateCustomPrescriber = command({
  summary: 'Change an outside prescriber. Entries keep the name that they were made under',
  method: 'PUT',
  path: '/api/v1/drug_entries/custom-prescribers/:id',
  input: PrescriberDetails.extend({ id: Id, version: Version }),
  result: Saved,
});

export const removeCustomPrescriber = command({
  summary: 'Stop offering an outside prescriber. Inspection packs still give their details',
  method: 'DELETE',
  path: '/api/v1/drug_entries/custom-prescribers/:id',
  input: ById,
  result: Saved,
});
