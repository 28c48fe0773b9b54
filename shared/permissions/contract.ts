import { z } from 'zod';
import { Permission, Permissions } from '../access/permissions.ts';
import { Role } from '../access/roles.ts';
import { command, query } from '../api/call.ts';
import { ById, Id, Name, Saved, Version } from '../api/fields.ts';
import { csvOf, listInput, pageOf } from '../api/lists.ts';

export const CustomRole = z.object({
  id: z.uuid(),
  name: z.string(),
  organizationId: z.uuid().nullable().describe("Null for a role of the network's admins."),
  organizationName: z.string().nullable(),
  permissions: z.array(Permission),
  holderCount: z.int(),
  version: z.int(),
});
export type CustomRole = z.infer<typeof CustomRole>;

export const listRoles = query({
  summary: 'List custom roles',
  path: '/api/v1/admins/fetchRoles',
  aliases: ['/api/v1/admins/fetchAllRoles'],
  input: listInput(['name']).extend({
    organizationId: Id.optional(),
    filter: z.enum(['admins']).optional(),
  }),
  result: pageOf(CustomRole),
});

export const rolesCsv = csvOf(listRoles);

export const getRole = query({
  summary: 'Read a custom role',
  path: '/api/v1/admins/getRoleById',
  input: z.object({ roleId: Id }),
  result: CustomRole,
});

export const createRole = command({
  summary: "Add a custom role for an organisation's staff or, with no organisation, for admins",
  path: '/api/v1/admins/createRole',
  input: z.object({
    name: Name,
    organizationId: Id.nullable().default(null),
    permissions: Permissions.default([]),
  }),
  result: Saved,
});

export const saveRole = command({
  summary: "Change a custom role's permissions, for everyone who holds it",
  path: '/api/v1/admins/savePermissionForRoles',
  input: z.object({ roleId: Id, version: Version, name: Name.optional(), permissions: Permissions }),
  result: Saved,
});

export const removeRole = command({
  summary: 'Delete a custom role that nobody holds',
  method: 'DELETE',
  path: '/api/v1/admins/roles/:id',
  input: ById,
  result: Saved,
});

const OfPost = z.object({
  userId: Id,
  organizationId: Id.optional().describe('Needed when the person works for several.'),
  userType: Role.optional().describe('Needed when they hold several roles there.'),
});
export type OfPost = z.infer<typeof OfPost>;

const HeldPermissions = z.array(
  z.object({
    permission: z.object({ name: Permission }),
    source: z.enum(['role', 'customRole', 'own']),
  }),
);
export type HeldPermissions = z.infer<typeof HeldPermissions>;

export const getPermissions = query({
  summary: 'What a person may do, and where each permission comes from',
  path: '/api/v1/admins/user-permission',
  input: OfPost,
  result: HeldPermissions,
});

export const savePermissions = command({
  summary: "Set a person's own permissions and their custom role. Nobody changes one that they do not hold",
  method: 'PUT',
  path: '/api/v1/admins/user-permission',
  input: OfPost.extend({
    permissions: Permissions,
    customRoleId: Id.nullable().optional().describe('Unchanged when left out.'),
    version: Version.optional().describe("The person's."),
  }),
  result: HeldPermissions,
});
