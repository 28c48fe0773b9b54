import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { optionalText, Ref, text, Version } from '../api/fields.ts';
import { pageOf, Paging } from '../api/lists.ts';
import { ArticleCard, LONGEST, ResourceType } from '../articles/article.ts';
import { StoredFile } from '../files/contract.ts';

const Label = optionalText(200).default('').describe('Its name, or its slug.');

export const findResources = query({
  summary: 'Search the resources for my area, newest first. To load more, ask for the next page',
  path: '/api/v1/prismic/getResources',
  aliases: [{ path: '/api/v1/prismic/protocols', preset: { type: 'protocol' } }],
  input: Paging.extend({
    search: optionalText(200).default(''),
    topic: Label,
    brand: Label,
    tag: Label,
    type: ResourceType.optional(),
  }),
  result: pageOf(ArticleCard),
});

export const Choice = z.object({ slug: z.string(), name: z.string(), count: z.int() });
export type Choice = z.infer<typeof Choice>;

export const getResourceFilters = query({
  summary: 'The topics, brands, types and tags of the resources for my area',
  path: '/api/v1/prismic/getFilters',
  input: z.object({ topic: Label.describe('Narrows all but the topics.') }),
  result: z.object({
    categories: z.array(Choice).describe('The topics.'),
    brands: z.array(Choice),
    types: z.array(Choice),
    tags: z.array(Choice),
  }),
});

const Banner = z.object({ header: text(120), subHeader: optionalText(LONGEST.summary) });
const FirstSection = z.object({ header: text(120), tag: text(LONGEST.label) });

export const HubSettings = z.object({
  main_banner: Banner.extend({ image: StoredFile.nullable() }),
  first_section: FirstSection,
  version: z.int(),
});
export type HubSettings = z.infer<typeof HubSettings>;

const Shelf = z.object({ results: z.array(ArticleCard), total: z.int() });

export const getHub = query({
  summary: 'The front page of the resource hub',
  path: '/api/v1/prismic/resources',
  input: NoInput,
  result: z.object({
    settings: HubSettings,
    compliance: Shelf.describe("The first section: the resources with the settings' tag."),
    recent: Shelf,
  }),
});

export const saveHub = command({
  summary: "Publish the hub's banner and first section",
  method: 'PUT',
  path: '/api/v1/admins/resource-settings',
  input: z.object({
    main_banner: Banner.extend({ image: Ref.nullable() }),
    first_section: FirstSection,
    version: Version,
  }),
  result: HubSettings,
});
