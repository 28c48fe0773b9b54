import { z } from 'zod';
import { Permission } from '../access/permissions.ts';
import { Role } from '../access/roles.ts';
import { type Alias, command, type Method, NoInput, query } from '../api/call.ts';
import { ById, Email, Id, Name, Phone, Saved, Version } from '../api/fields.ts';
import { csvOf, listInput, pageOf } from '../api/lists.ts';
import { NewPassword } from '../auth/password.ts';
import { HandOver } from '../links/links.ts';
import { ClinicIds, Duty, Identity, Person, PersonRecord, Placement, Post } from './person.ts';

/** The specification gives each role its own address for the same operation. */
const forRole = (userType: Role, path: string, method?: Method): Alias => ({
  method,
  path: `/api/v1/${path}`,
  preset: { userType },
});

const OfRole = ById.extend({ userType: Role.optional().describe('The person must hold this role.') });

export const PeopleSearch = listInput(['name', 'email', 'createdAt']).extend({
  userType: Role.optional(),
  organizationId: Id.optional(),
  franchiseId: Id.optional().describe('Those who work for a franchise or at one of its clinics.'),
  clinicId: Id.optional(),
  activeClinicId: Id.optional().describe('The same as `clinicId`.'),
  permission: Permission.optional(),
  duty: Duty.optional(),
  filter: z.enum(['emrDoctor', 'medicalDirector', 'lapsing', 'toReview', 'noPassword']).optional(),
});
export type PeopleSearch = z.infer<typeof PeopleSearch>;

export const listPeople = query({
  summary: 'List the people within reach',
  path: '/api/v1/admins/fetchUserList',
  aliases: [
    '/api/v1/admins/fetchUserListByType',
    '/api/v1/admins/appUserDetails',
    '/api/v1/franchises/fetchAssignClinicsList',
    '/api/v1/organization/:organizationId/users',
    '/api/v1/organization/:organizationId/assignOwner/users',
    '/api/v1/organization/assign/:organizationId/list',
    {
      path: '/api/v1/organization/staff/with-store-permission/:organizationId',
      preset: { permission: 'Shop' },
    },
    forRole('doctor', 'doctors/userManagement/doctors'),
    {
      path: '/api/v1/doctors/userManagement/emr-doctors',
      preset: { userType: 'doctor', filter: 'emrDoctor' },
    },
    { path: '/api/v1/doctors/emr-doctors', preset: { userType: 'doctor', duty: 'emr' } },
    forRole('nurse', 'nurses/nurse-list'),
    forRole('basic', 'basic-users/basic-user-list'),
    forRole('admin', 'admins/adminDetails'),
    forRole('admin', 'admins/allAdmins'),
    forRole('subFranchise', 'franchises/fetchFranchiseAdmin'),
    forRole('subClinic', 'clinics/fetchClinicAdmin'),
  ],
  input: PeopleSearch,
  result: pageOf(Person),
});

export const peopleCsv = csvOf(listPeople, [
  forRole('doctor', 'doctors/userManagement/doctors/export-csv', 'POST'),
  forRole('nurse', 'nurses/export-csv', 'POST'),
  forRole('basic', 'basic-users/export-csv', 'POST'),
]);

export const countPeople = query({
  summary: 'How many people within reach hold each role',
  path: '/api/v1/admins/getUserIndex',
  input: NoInput,
  result: z.object({ roles: z.array(z.object({ role: Role, count: z.int() })) }),
});

export const getPerson = query({
  summary: 'Read a person',
  path: '/api/v1/getUserById/:id',
  aliases: [
    '/api/v1/organization/:organizationId/user/:id',
    forRole('doctor', 'doctors/userManagement/doctors/:id'),
    forRole('nurse', 'nurses/nurse/:id'),
    forRole('basic', 'basic-users/basic-user/:id'),
    forRole('admin', 'admins/adminDetails/:id'),
    forRole('subFranchise', 'franchises/fetchFranchiseAdminDetail/:id'),
    forRole('subClinic', 'clinics/fetchClinicAdminDetail/:id'),
  ],
  input: OfRole.extend({ organizationId: Id.optional() }),
  result: PersonRecord,
});

export const listPosts = query({
  summary: "A person's roles, by organisation",
  path: '/api/v1/basic-users/organizations/:id',
  aliases: ['/api/v1/organization/:organizationId/user/role/:id'],
  input: ById.extend({ organizationId: Id.optional() }),
  result: z.object({ posts: z.array(Post) }),
});

export const Added = HandOver.extend({
  id: z.uuid().describe("The person's id, or the invitation's."),
  outcome: z.enum(['created', 'roleAdded', 'invited']),
});
export type Added = z.infer<typeof Added>;

export const NewPerson = Placement.extend({
  ...Identity.shape,
  password: NewPassword.optional().describe('Left out, the person chooses their own from a link.'),
});
export type NewPerson = z.infer<typeof NewPerson>;

export const addPerson = command({
  summary: 'Add a person. The network makes the account at once; anyone else sends an invitation',
  path: '/api/v1/admins/users/create',
  aliases: [
    forRole('admin', 'admins/create'),
    forRole('doctor', 'doctors/userManagement/doctors/create'),
    forRole('nurse', 'nurses/nurse/onboard-basic'),
    forRole('basic', 'basic-users/register'),
    forRole('subFranchise', 'franchises/createFranchiseAdmin'),
    forRole('subClinic', 'clinics/createClinicAdmin'),
  ],
  input: NewPerson,
  result: Added,
});

export const updatePerson = command({
  summary: "Change a person's details. A practitioner's name goes to review",
  method: 'PUT',
  path: '/api/v1/admins/users/:id',
  aliases: [
    forRole('doctor', 'doctors/userManagement/doctors/:id', 'POST'),
    forRole('nurse', 'nurses/nurse/:id'),
    forRole('basic', 'basic-users/basic-user/:id'),
    forRole('admin', 'admins/adminDetails/:id'),
    forRole('subFranchise', 'franchises/updateFranchiseAdmin/:id'),
    forRole('subClinic', 'clinics/updateClinicAdmin/:id'),
  ],
  input: OfRole.extend({
    version: Version,
    firstName: Name,
    lastName: Name,
    phone: Phone.optional(),
    email: Email.optional().describe('Only the network changes the address of someone else.'),
    isMedicalPerson: z.boolean().optional().describe('Only a super admin changes this.'),
  }),
  result: Saved.extend({ awaitsReview: z.boolean() }),
});

export const assignClinics = command({
  summary: "Set the clinics where a person holds a role. Those outside the caller's reach stay as they are",
  path: '/api/v1/franchises/assignClinics',
  aliases: ['/api/v1/organization/:organizationId/assign/:userId'],
  input: z.object({
    userId: Id,
    userType: Role,
    clinicIds: ClinicIds,
    organizationId: Id.optional().describe("Change only this organisation's clinics."),
  }),
  result: Saved,
});

export const removePerson = command({
  summary: "End a person's roles within reach, and their sign-ins. What they recorded stays",
  method: 'DELETE',
  path: '/api/v1/deleteUser/:id',
  aliases: [
    { method: 'PATCH', path: '/api/v1/organization/:organizationId/removeStaff/:id' },
    forRole('doctor', 'doctors/userManagement/doctors/:id'),
    forRole('doctor', 'doctors/doctor/:id'),
    forRole('nurse', 'nurses/userManagement/nurse/:id'),
    forRole('subFranchise', 'franchises/deleteFranchiseAdmin/:id'),
    forRole('subClinic', 'clinics/deleteClinicAdmin/:id'),
  ],
  input: ById.extend({
    userType: Role.optional().describe('End only this role.'),
    organizationId: Id.optional().describe('End only the roles in this organisation.'),
  }),
  result: Saved,
});

export const setSupplier = command({
  summary: "Give a basic user a supplier's workspace, or take it away",
  method: 'PUT',
  path: '/api/v1/basic-users/is-supplier/:id',
  input: ById.extend({
    isSupplier: z.boolean(),
    supplierId: Id.nullable().default(null).describe('The supplier that they speak for.'),
  }),
  result: Saved,
});

export const resetPersonPassword = command({
  summary: 'Send a person a link that sets a new password, or give them one',
  path: '/api/v1/admins/user/:id/resetPassword',
  aliases: [
    forRole('doctor', 'doctors/userManagement/doctors/:id/resetPassword'),
    forRole('nurse', 'nurses/userManagement/nurse/:id/resetPassword'),
    forRole('basic', 'basic-users/resetPassword'),
  ],
  input: OfRole.extend({ password: NewPassword.optional() }),
  result: HandOver,
});

export const resetPersonTwoStep = command({
  summary: 'Switch two-step sign-in off for someone who has lost their app and codes',
  path: '/api/v1/admins/user/:id/resetTwoStep',
  input: ById,
  result: Saved,
});

export const markEmailVerified = command({
  summary: "Vouch for a person's email address",
  path: '/api/v1/verifyUserEmail/:id',
  input: ById,
  result: Saved,
});

export const checkEmailForEdit = query({
  summary: 'Whether a person could be given this address',
  method: 'POST',
  path: '/api/v1/admins/checkEmailForEdit',
  input: z.object({ email: Email, userId: Id.optional() }),
  result: z.object({ isAvailable: z.boolean() }),
});

export const CreationMethod = z.enum(['setup', 'added', 'invited', 'applied']);
export type CreationMethod = z.infer<typeof CreationMethod>;

export const CREATION_METHOD_LABELS: Record<CreationMethod, string> = {
  setup: 'Set-up',
  added: 'Added',
  invited: 'Invitation',
  applied: 'Application',
};

export const Creation = z.object({
  id: z.uuid(),
  userId: z.uuid(),
  name: z.string(),
  email: z.string(),
  role: Role,
  method: CreationMethod,
  createdByName: z.string(),
  hasAccess: z.boolean(),
  createdAt: z.iso.datetime(),
});
export type Creation = z.infer<typeof Creation>;

export const listCreations = query({
  summary: 'The log of accounts made: who, how and by whom',
  path: '/api/v1/admins/accountCreationLogs',
  aliases: ['/api/v1/admins/getCreationLogs'],
  input: listInput(['createdAt', 'name'], 'desc').extend({ method: CreationMethod.optional() }),
  result: pageOf(Creation),
});

export const creationsCsv = csvOf(listCreations);
