import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { ById, Id, Name, Saved, Version } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';

export const OrganizationDetails = z.object({ name: Name });

export const Organization = z.object({
  id: z.uuid(),
  name: z.string(),
  clinicCount: z.int(),
  version: z.int(),
});
export type Organization = z.infer<typeof Organization>;

export const listOrganizations = query({
  summary: 'List organisations',
  path: '/api/v1/organization/list',
  input: listInput(['name']),
  result: pageOf(Organization),
});

export const getOrganization = query({
  summary: 'Read an organisation',
  path: '/api/v1/organization/:id',
  aliases: ['/api/v1/organizations/:id'],
  input: ById,
  result: Organization,
});

export const createOrganization = command({
  summary: 'Add an organisation',
  path: '/api/v1/organization/create',
  input: OrganizationDetails,
  result: Saved,
});

export const updateOrganization = command({
  summary: 'Rename an organisation',
  method: 'PATCH',
  path: '/api/v1/organization/:id',
  input: OrganizationDetails.extend({ id: Id, version: Version }),
  result: Saved,
});
