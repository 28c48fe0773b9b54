/** What a person is, and how they are placed in the network. */
import { z } from 'zod';
import { Permission, Permissions } from '../access/permissions.ts';
import { Role } from '../access/roles.ts';
import { Email, Id, Name, Named } from '../api/fields.ts';

export const Duty = z.enum(['oversight', 'director', 'emr']);
export type Duty = z.infer<typeof Duty>;

export const DUTY_LABELS: Record<Duty, string> = {
  oversight: 'Overseeing doctor',
  director: 'Medical director',
  emr: 'EMR doctor',
};

export const Identity = z.object({ firstName: Name, lastName: Name, email: Email });
export type Identity = z.infer<typeof Identity>;

export const ClinicIds = z.array(Id).max(2000);

export const Placement = z.object({
  userType: Role,
  organizationId: Id.optional().describe(
    "For a role with an organisation's reach. The caller's own when left out.",
  ),
  clinicIds: ClinicIds.default([]).describe('For a role that works at clinics.'),
  permissions: Permissions.optional().describe("The role's usual ones when left out."),
});
export type Placement = z.infer<typeof Placement>;

/** One role in one organisation. To its holder it is a workspace. */
export const Post = z.object({
  id: z.uuid(),
  role: Role,
  organization: Named.nullable(),
  clinics: z.array(Named.extend({ duties: z.array(Duty) })),
  permissions: z.array(Permission).describe("The person's own grants."),
  customRole: Named.extend({ permissions: z.array(Permission) }).nullable(),
  supplier: Named.nullable(),
});
export type Post = z.infer<typeof Post>;

export const CredentialState = z.enum(['missing', 'expired', 'expiring', 'current']);
export type CredentialState = z.infer<typeof CredentialState>;

export const Person = z.object({
  id: z.uuid(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  phone: z.string(),
  profileImage: z.string().nullable(),
  hasPassword: z.boolean(),
  isEmailVerified: z.boolean(),
  hasTwoStep: z.boolean(),
  isMedicalPerson: z.boolean(),
  isMedicalDirector: z.boolean(),
  isEmrDoctor: z.boolean(),
  posts: z.array(Post).describe("Those within the caller's reach."),
  credentialState: CredentialState.nullable().describe('Null for someone who is not a practitioner.'),
  hasChangesToReview: z.boolean(),
  createdAt: z.iso.datetime(),
  version: z.int(),
});
export type Person = z.infer<typeof Person>;

export const PersonAction = z.enum(['edit', 'editDetails', 'controlSignIn', 'remove']);
export type PersonAction = z.infer<typeof PersonAction>;

export const PersonRecord = Person.extend({
  actions: z.array(PersonAction).describe('What the caller may do to this person.'),
});
export type PersonRecord = z.infer<typeof PersonRecord>;
