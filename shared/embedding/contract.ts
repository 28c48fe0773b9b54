import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { ById, Email, Name, Named, Ref, Saved, text } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';
import { readServerAddress } from '../desktop/server-address.ts';

/** The one page that a listed site may frame before anyone is signed in there. */
export const EMBED_PATH = '/embed';

/** An origin goes into a header as it is, so it has no wildcard and nothing that could end a directive. */
const PLAIN_ORIGIN = /^https?:\/\/[a-z\d.-]+(:\d+)?$/;

const Origin = text(300).transform((typed, context) => {
  const address = readServerAddress(typed);
  if ('origin' in address && PLAIN_ORIGIN.test(address.origin)) return address.origin;
  context.addIssue({
    code: 'custom',
    message: 'Enter one address that starts with https://, such as https://portal.example.com.',
  });
  return z.NEVER;
});

export const EmbedSite = z.object({
  id: z.uuid(),
  name: z.string(),
  origin: z.string(),
  organization: Named.nullable(),
  lastUsedAt: z.iso.datetime().nullable(),
});
export type EmbedSite = z.infer<typeof EmbedSite>;

const WithKey = Named.extend({ siteKey: z.string().describe('Answered only this once.') });
export type WithKey = z.infer<typeof WithKey>;

export const listEmbedSites = query({
  summary: 'The sites that may show the shop in a frame',
  path: '/api/v1/embed/sites',
  input: listInput(['name']),
  result: pageOf(EmbedSite),
});

export const addEmbedSite = command({
  summary: 'Let a site frame the shop and sign owners in to it',
  path: '/api/v1/embed/sites',
  input: z.object({
    name: Name,
    origin: Origin,
    organization: Ref.nullable().describe("Whose owners it may sign in. Null is every organisation's."),
  }),
  result: WithKey,
});

export const replaceEmbedKey = command({
  summary: "Replace a site's key, ending the sign-ins that it made",
  path: '/api/v1/embed/sites/:id/key',
  input: ById,
  result: WithKey,
});

export const removeEmbedSite = command({
  summary: 'Take a site off the list, ending the sign-ins that it made',
  method: 'DELETE',
  path: '/api/v1/embed/sites/:id',
  input: ById,
  result: Saved,
});

export const mintEmbedSecret = command({
  summary: "For a listed site's server: a single-use sign-in for an owner whom that site has signed in",
  path: '/api/v1/embed/secrets',
  input: z.object({ siteKey: text(200), email: Email }),
  result: z.object({
    userId: z.uuid(),
    secret: z.string(),
    expiresAt: z.iso.datetime(),
    url: z.string().describe("The frame's address. A bare path while there is no public address."),
  }),
});
