/** Prismic and Eventbrite. What they hold is copied here, so that it still shows while they are down. */
import { z } from 'zod';
import { Credential, VendorAddress } from '../accounting/books.ts';
import { command, NoInput, query } from '../api/call.ts';
import { optionalText } from '../api/fields.ts';
import { ContentSource } from '../articles/article.ts';

export const SourceStatus = z.object({
  source: ContentSource,
  repository: z.string(),
  address: z.string(),
  lastReadAt: z.iso.datetime().nullable().describe('When it last answered.'),
  problem: z.string().describe('What went wrong at the last reading.'),
  articleCount: z.int(),
});
export type SourceStatus = z.infer<typeof SourceStatus>;

const Sources = z.object({ sources: z.array(SourceStatus).describe('Those that are switched on.') });
const BySource = z.object({ source: ContentSource });

export const SourceInput = BySource.extend({
  repository: optionalText(63)
    .toLowerCase()
    .regex(/^[a-z\d-]*$/, 'Enter only the name, such as my-network.')
    .default('')
    .describe("Prismic's."),
  token: Credential.default('').describe(
    'Never read back. Empty keeps the saved one, for the same repository and address.',
  ),
  address: VendorAddress.default(''),
});
export type SourceInput = z.infer<typeof SourceInput>;

export const listContentSources = query({
  summary: 'How reading from Prismic and Eventbrite last went',
  path: '/api/v1/admins/content-sources',
  input: NoInput,
  result: Sources,
});

export const saveContentSource = command({
  summary: 'Take articles from Prismic, or events from Eventbrite',
  method: 'PUT',
  path: '/api/v1/admins/content-sources/:source',
  input: SourceInput,
  result: Sources,
});

export const testContentSource = command({
  summary: 'Count what a service holds, saving nothing',
  path: '/api/v1/admins/content-sources/:source/test',
  input: SourceInput,
  result: z.object({ count: z.int() }),
});

export const refreshContentSource = command({
  summary: 'Read a service again now',
  path: '/api/v1/admins/content-sources/:source/refresh',
  aliases: [{ path: '/api/v1/eventbrite/update', preset: { source: 'eventbrite' } }],
  input: BySource,
  result: Sources,
});

export const removeContentSource = command({
  summary: 'Switch a service off. What came from it stays, and can then be edited here',
  method: 'DELETE',
  path: '/api/v1/admins/content-sources/:source',
  input: BySource,
  result: Sources,
});
