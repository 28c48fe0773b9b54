/** The people of the network who choose to be listed for one another. */
import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { ById, optionalText, paragraph, Saved } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';

export const Listing = z.object({
  place: optionalText(120).default(''),
  about: paragraph(500).default(''),
  showsEmail: z.boolean().default(false),
});
export type Listing = z.infer<typeof Listing>;

export const CommunityMember = z.object({
  id: z.uuid(),
  firstName: z.string(),
  lastName: z.string(),
  profileImage: z.string().nullable(),
  roles: z.array(z.string()),
  place: z.string(),
  about: z.string(),
  email: z.string().describe('Empty unless the member shows it.'),
  createdAt: z.iso.datetime(),
});
export type CommunityMember = z.infer<typeof CommunityMember>;

export const listCommunityMembers = query({
  summary: 'List the people who have joined the community',
  path: '/api/v1/admins/fetchCommunityMembers',
  input: listInput(['name', 'createdAt']),
  result: pageOf(CommunityMember),
});

const MyListing = z.object({ listing: Listing.nullable() });

export const getMyListing = query({
  summary: 'How I am listed in the community, if I am',
  path: '/api/v1/community/me',
  input: NoInput,
  result: MyListing,
});

export const joinCommunity = command({
  summary: 'Be listed in the community, or change how',
  method: 'PUT',
  path: '/api/v1/community/me',
  input: Listing,
  result: MyListing,
});

export const leaveCommunity = command({
  summary: 'Stop being listed in the community',
  method: 'DELETE',
  path: '/api/v1/community/me',
  input: NoInput,
  result: MyListing,
});

export const removeCommunityMember = command({
  summary: "Take someone's listing out of the community",
  method: 'DELETE',
  path: '/api/v1/admins/community-members/:id',
  input: ById,
  result: Saved,
});
