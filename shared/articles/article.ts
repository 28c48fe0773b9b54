/** Whatever the network writes for people to read is an article. Its kind says where it shows, and which fields it has. */
import { z } from 'zod';
import { AreaName } from '../access/roles.ts';
import type { FieldErrors } from '../api/errors.ts';
import { Instant, optionalText, paragraph, Ref, text, TimeZone } from '../api/fields.ts';
import { StoredFile } from '../files/contract.ts';
import { slugOf } from '../values/text.ts';
import { isOutsideLink } from './links.ts';

export const ArticleKind = z.enum([
  'notice',
  'event',
  'training',
  'safety',
  'resource',
  'community',
  'referral',
  'page',
]);
export type ArticleKind = z.infer<typeof ArticleKind>;

export const ResourceType = z.enum(['guide', 'protocol', 'video', 'form', 'marketing']);
export type ResourceType = z.infer<typeof ResourceType>;

export const RESOURCE_TYPES: Record<ResourceType, string> = {
  guide: 'Guide',
  protocol: 'Protocol',
  video: 'Video',
  form: 'Form',
  marketing: 'Marketing',
};

export const PageSection = z.enum(['privacy-policy', 'terms-and-conditions', 'agreement', 'how-to']);
export type PageSection = z.infer<typeof PageSection>;

export const PAGE_SECTIONS: Record<PageSection, string> = {
  'privacy-policy': 'Privacy policy',
  'terms-and-conditions': 'Terms and conditions',
  agreement: 'Agreement',
  'how-to': 'How-to',
};

export const ArticleStatus = z.enum(['draft', 'published']);
export type ArticleStatus = z.infer<typeof ArticleStatus>;

export const ContentSource = z.enum(['prismic', 'eventbrite']);
export type ContentSource = z.infer<typeof ContentSource>;

export const SOURCE_NAMES: Record<ContentSource, string> = { prismic: 'Prismic', eventbrite: 'Eventbrite' };

export const LONGEST = { title: 160, summary: 300, body: 200_000, place: 200, label: 60, tags: 12 } as const;

export const ArticleDetails = z.object({
  title: text(LONGEST.title),
  summary: optionalText(LONGEST.summary).default(''),
  body: paragraph(LONGEST.body)
    .default('')
    .describe('HTML. Whatever the editor could not have made is removed.'),
  picture: Ref.nullable().default(null),
  attachment: Ref.nullable().default(null).describe('A PDF or a video.'),
  link: optionalText(2000)
    .refine((typed) => typed === '' || isOutsideLink(typed), 'Enter an address that starts with https://.')
    .default(''),
  audience: z.array(AreaName).max(AreaName.options.length).default([]).describe('Empty is everyone.'),
  isPinned: z.boolean().default(false),
  startsAt: Instant.nullable().default(null),
  endsAt: Instant.nullable().default(null),
  timeZone: TimeZone.nullable().default(null),
  place: optionalText(LONGEST.place).default(''),
  type: ResourceType.nullable().default(null),
  topic: optionalText(LONGEST.label).default(''),
  brand: optionalText(LONGEST.label).default(''),
  tags: z.array(text(LONGEST.label)).max(LONGEST.tags).default([]),
  section: PageSection.nullable().default(null),
  slug: optionalText(LONGEST.label).default('').describe("A page's address. Empty makes one from the title."),
});
export type ArticleDetails = z.infer<typeof ArticleDetails>;
type Field = keyof ArticleDetails;

export const BLANK_ARTICLE: ArticleDetails = { ...ArticleDetails.parse({ title: 'Blank' }), title: '' };

const CARD: Field[] = ['summary', 'picture', 'link', 'audience'];

/** Every kind also has a title and a body. */
export const ARTICLE_KINDS: Record<ArticleKind, { noun: string; fields: Field[] }> = {
  notice: { noun: 'notice', fields: ['audience', 'isPinned'] },
  event: { noun: 'event', fields: [...CARD, 'startsAt', 'endsAt', 'timeZone', 'place'] },
  training: { noun: 'training', fields: [...CARD, 'attachment', 'brand', 'isPinned'] },
  safety: { noun: 'safety video', fields: ['attachment', 'audience'] },
  resource: { noun: 'resource', fields: [...CARD, 'attachment', 'type', 'topic', 'brand', 'tags'] },
  community: { noun: 'post', fields: ['audience', 'isPinned'] },
  referral: { noun: 'referral offer', fields: ['audience'] },
  page: { noun: 'page', fields: ['section', 'slug'] },
};

export function hasField(kind: ArticleKind, field: Field): boolean {
  return ARTICLE_KINDS[kind].fields.includes(field);
}

/** Blanks what the kind does not have. */
export function detailsOf(kind: ArticleKind, given: ArticleDetails): ArticleDetails {
  const { title, body } = given;
  const own = Object.fromEntries(ARTICLE_KINDS[kind].fields.map((field) => [field, given[field]]));
  const slug = kind === 'page' ? slugOf(given.slug || title) : '';
  return { ...BLANK_ARTICLE, ...own, title, body, slug };
}

const REQUIRED = 'This is required.';

/** A draft may be unfinished. This is what it must have before anyone reads it. */
export function whatStopsPublishing(kind: ArticleKind, details: ArticleDetails): FieldErrors {
  const { body, attachment, link, startsAt, endsAt } = details;
  const needed = (['startsAt', 'endsAt', 'timeZone', 'type', 'topic', 'section', 'slug'] as const).filter(
    (field) => hasField(kind, field) && !details[field],
  );
  const isEmpty = body === '' && !attachment && link === '' && kind !== 'event' && kind !== 'safety';
  return {
    ...Object.fromEntries(needed.map((field) => [field, REQUIRED])),
    ...(isEmpty && { body: 'Write something first.' }),
    ...(kind === 'safety' && !attachment && { attachment: 'Add the video first.' }),
    ...(startsAt && endsAt && endsAt <= startsAt && { endsAt: 'Enter a time after the start.' }),
  };
}

/** What a topic, a brand or a tag goes by in an address. `search` there is the hub's own page. */
export function slugOfLabel(name: string): string {
  const slug = slugOf(name) || 'other';
  return slug === 'search' ? 'searching' : slug;
}

export function pathOfPage({ section, slug }: { section: PageSection | null; slug: string }): string {
  const named = encodeURIComponent(slug);
  return section === 'how-to' ? `/how-to?guide=${named}` : `/pages/${section}/${named}`;
}

export const Attachment = StoredFile.extend({ contentType: z.string() });
export type Attachment = z.infer<typeof Attachment>;

export const Article = z.object({
  id: z.uuid(),
  kind: ArticleKind,
  title: z.string(),
  summary: z.string(),
  body: z.string().describe('Sanitised HTML.'),
  picture: StoredFile.nullable(),
  attachment: Attachment.nullable(),
  link: z.string(),
  audience: z.array(AreaName),
  isPinned: z.boolean(),
  startsAt: z.iso.datetime().nullable(),
  endsAt: z.iso.datetime().nullable(),
  timeZone: z.string().nullable(),
  place: z.string(),
  type: ResourceType.nullable(),
  topic: z.string(),
  brand: z.string(),
  tags: z.array(z.string()),
  section: PageSection.nullable(),
  slug: z.string(),
  authorName: z.string(),
  publishedAt: z.iso.datetime().nullable().describe('When it was first published.'),
  updatedAt: z.iso.datetime(),
});
export type Article = z.infer<typeof Article>;

export const ArticleCard = Article.omit({ body: true });
export type ArticleCard = z.infer<typeof ArticleCard>;

/** An article as its writers see it. */
export const Manuscript = Article.extend({
  status: ArticleStatus,
  hasChanges: z
    .boolean()
    .describe('It has been published, and has a newer draft that readers do not see yet.'),
  source: ContentSource.nullable().describe('Where it is written, if not here.'),
  version: z.int(),
});
export type Manuscript = z.infer<typeof Manuscript>;
