import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { Email, Id, Name, Phone, Saved, Version } from '../api/fields.ts';
import { TypedPassword } from '../auth/password.ts';
import { Proposal } from '../credentials/contract.ts';
import { StoredFile } from '../files/contract.ts';
import { Acknowledged } from '../links/contract.ts';

export const Profile = z.object({
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  phone: z.string(),
  photo: StoredFile.nullable(),
  isEmailVerified: z.boolean(),
  isPractitioner: z.boolean(),
  version: z.int(),
});
export type Profile = z.infer<typeof Profile>;

export const getProfile = query({
  summary: 'Read my profile',
  path: '/api/v1/profile',
  input: NoInput,
  result: Profile,
});

export const updateProfile = command({
  summary: "Change my name and phone. A practitioner's name goes to review",
  method: 'PUT',
  path: '/api/v1/updateWebProfile',
  aliases: ['/api/v1/updateNurseWebProfile', '/api/v1/updateAdminWebProfile'],
  input: z.object({ firstName: Name, lastName: Name, phone: Phone.optional(), version: Version }),
  result: Proposal,
});

export const uploadProfilePhoto = command({
  summary: 'Set my photo',
  path: '/api/v1/admins/uploadImage',
  upload: 'photo',
  input: NoInput,
  result: StoredFile,
});

export const claimEmail = command({
  summary: 'Mail a link that confirms my address, or moves me to a new one',
  path: '/api/v1/profile/email',
  input: z.object({ email: Email, password: TypedPassword }),
  result: Acknowledged,
});

export const Agreement = z.object({ id: z.uuid(), text: z.string(), createdAt: z.iso.datetime() });
export type Agreement = z.infer<typeof Agreement>;

export const getAgreement = query({
  summary: "The network's agreement, and whether I have accepted it",
  path: '/api/v1/agreement',
  input: NoInput,
  result: z.object({
    agreement: Agreement.nullable(),
    acceptance: z.object({ signedName: z.string(), createdAt: z.iso.datetime() }).nullable(),
  }),
});

export const acceptAgreement = command({
  summary: 'Accept the agreement that I was shown',
  path: '/api/v1/agreement',
  input: z.object({ agreementId: Id, signedName: Name }),
  result: Saved,
});
