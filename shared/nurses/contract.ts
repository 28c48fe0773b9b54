import { z } from 'zod';
import { Permission } from '../access/permissions.ts';
import { command, query } from '../api/call.ts';
import { ById, Email, Id, Name, Saved, Version } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';
import { NewPassword } from '../auth/password.ts';

const Placement = z.object({
  clinicIds: z.array(Id).min(1, 'Choose at least one clinic.').max(500),
  permissions: z.array(Permission).max(Permission.options.length),
});

export const Nurse = z.object({
  id: z.uuid(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  clinics: z.array(z.object({ id: z.uuid(), name: z.string() })),
  permissions: z.array(Permission),
  version: z.int(),
});
export type Nurse = z.infer<typeof Nurse>;

export const listNurses = query({
  summary: 'List the nurses of the clinics within reach',
  path: '/api/v1/nurses/nurse-list',
  input: listInput(['name', 'email']),
  result: pageOf(Nurse),
});

export const getNurse = query({
  summary: 'Read a nurse',
  path: '/api/v1/nurses/nurse/:id',
  input: ById,
  result: Nurse,
});

export const createNurse = command({
  summary: 'Add a nurse with a first password',
  path: '/api/v1/nurses/nurse/onboard-basic',
  input: Placement.partial({ permissions: true }).extend({
    firstName: Name,
    lastName: Name,
    email: Email,
    password: NewPassword,
  }),
  result: Saved,
});

export const updateNurse = command({
  summary: "Change a nurse's name, clinics and permissions",
  method: 'PUT',
  path: '/api/v1/nurses/nurse/:id',
  input: Placement.extend({ id: Id, version: Version, firstName: Name, lastName: Name }),
  result: Saved,
});

export const resetNursePassword = command({
  summary: 'Give a nurse a new password, ending their sign-ins',
  path: '/api/v1/nurses/userManagement/nurse/:id/resetPassword',
  input: ById.extend({ password: NewPassword }),
  result: Saved,
});
