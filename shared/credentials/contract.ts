import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { ById, Id, Name, optionalText, PlainDate, Saved } from '../api/fields.ts';
import { StoredFile } from '../files/contract.ts';
import { CredentialState } from '../people/person.ts';
import { CredentialKind } from './rules.ts';

export const CredentialDetails = z.object({
  kind: CredentialKind,
  name: Name.describe('The register, the insurer or the course.'),
  number: optionalText(60).default(''),
  expiresOn: PlainDate.nullable().default(null),
  documentId: Id.nullable().default(null),
});
export type CredentialDetails = z.infer<typeof CredentialDetails>;

export const ShownCredential = CredentialDetails.omit({ documentId: true }).extend({
  document: StoredFile.nullable(),
});
export type ShownCredential = z.infer<typeof ShownCredential>;

export const Credential = ShownCredential.extend({ id: z.uuid(), state: CredentialState });
export type Credential = z.infer<typeof Credential>;

const FullName = z.object({ firstName: z.string(), lastName: z.string() });
const Proposed = z.object({ id: z.uuid(), proposedByName: z.string(), createdAt: z.iso.datetime() });

export const ProfileChange = z.discriminatedUnion('subject', [
  Proposed.extend({ subject: z.literal('name'), before: FullName, after: FullName }),
  Proposed.extend({
    subject: z.literal('credential'),
    credentialId: z.uuid(),
    before: ShownCredential.nullable(),
    after: ShownCredential.nullable(),
  }),
]);
export type ProfileChange = z.infer<typeof ProfileChange>;

export const ReviewStatus = z.enum(['pending', 'approved', 'rejected']);
export type ReviewStatus = z.infer<typeof ReviewStatus>;

export const Credentials = z.object({
  credentials: z.array(Credential),
  pending: z.array(ProfileChange).describe('Changes that wait for review, oldest first.'),
  lastRejection: z
    .object({ reason: z.string(), decidedAt: z.iso.datetime() })
    .nullable()
    .describe('Set while the latest change is a rejected one.'),
});
export type Credentials = z.infer<typeof Credentials>;

export const Proposal = Saved.extend({ awaitsReview: z.boolean() });
export type Proposal = z.infer<typeof Proposal>;

export const listCredentials = query({
  summary: "A practitioner's registration, insurance and training, and their changes under review",
  path: '/api/v1/users/:userId/credentials',
  input: z.object({ userId: Id }),
  result: Credentials,
});

export const saveCredential = command({
  summary: 'Add or renew a credential. It goes to review unless the caller is a reviewer',
  path: '/api/v1/users/:userId/credentials',
  input: CredentialDetails.extend({ userId: Id, id: Id.optional().describe('The credential to replace.') }),
  result: Proposal,
});

export const removeCredential = command({
  summary: 'Remove a credential. That goes to review unless the caller is a reviewer',
  method: 'DELETE',
  path: '/api/v1/users/:userId/credentials/:id',
  input: ById.extend({ userId: Id }),
  result: Proposal,
});

export const withdrawChange = command({
  summary: 'Take back a change that waits for review',
  method: 'DELETE',
  path: '/api/v1/users/:userId/changes/:id',
  input: ById.extend({ userId: Id }),
  result: Saved,
});

export const reviewProfile = command({
  summary: "Approve or reject a practitioner's waiting changes",
  path: '/api/v1/updatedProfileReview/:uid/:action',
  aliases: ['/api/v1/updatedProfileReview/:uid/:action/:reason'],
  input: z.object({
    uid: Id,
    action: z.enum(['approve', 'reject']),
    reason: optionalText(500).default('').describe('NA when empty.'),
    changeIds: z
      .array(Id)
      .max(200)
      .optional()
      .describe('The changes that the reviewer saw. If others now wait, nothing is decided.'),
  }),
  synonyms: { rejectReason: 'reason' },
  result: Saved,
});
