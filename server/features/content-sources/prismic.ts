/** Prismic's Content API. docs/content.md lists the custom types and fields that are read. */
import type { RichTextField } from '@prismicio/client';
import { z } from 'zod';
import { type ArticleKind, LONGEST } from '#shared/articles/article.ts';
import { askVendor, relocate, type VendorApi, VendorFailure } from '../../services/vendor-http.ts';
import { addressOfPicture } from '../articles/rich-text.ts';
import { type Copier, lineOf, MOST_PAGES, type Original, type Source, type SourceAccount } from './source.ts';

const PRISMIC: VendorApi = {
  name: 'Prismic',
  reason: z.union([
    z.object({ message: z.string() }).transform(({ message }) => message),
    z.object({ error: z.string() }).transform(({ error }) => error),
  ]),
};

const CustomType = z.enum(['notice', 'supplier_training', 'resource', 'protocol']);
const KINDS: Record<z.infer<typeof CustomType>, ArticleKind> = {
  notice: 'notice',
  supplier_training: 'training',
  resource: 'resource',
  protocol: 'resource',
};

const Repository = z.object({
  refs: z.array(z.object({ ref: z.string(), isMasterRef: z.boolean().default(false) })),
});

/** Prismic writes its offset with no colon. */
const Timestamp = z.coerce.date().transform((date) => date.toISOString());

const Document = z.object({
  id: z.string(),
  type: CustomType,
  tags: z.array(z.string()),
  first_publication_date: Timestamp,
  last_publication_date: Timestamp,
  data: z.record(z.string(), z.unknown()),
});
type Document = z.infer<typeof Document>;

const Results = z.object({ results: z.array(Document), total_pages: z.int() });

/** A key text, a select, or a rich text read as its words. */
const Words = z
  .union([z.string(), z.array(z.object({ text: z.string().default('') }))])
  .nullish()
  .transform((field) => (Array.isArray(field) ? field.map(({ text }) => text).join(' ') : (field ?? '')));

const Address = z
  .object({ url: z.string().nullish() })
  .nullish()
  .transform((field) => field?.url ?? '');

const Block = z.looseObject({ type: z.string(), url: z.string().optional() });

const Fields = z.object({
  title: Words,
  summary: Words,
  body: z.array(Block).nullish(),
  image: Address,
  file: Address,
  link: Address,
  pinned: z.boolean().nullish(),
  topic: Words,
  brand: Words,
  type: Words,
});

/** The SDK's own serialiser is the check: what it cannot read leaves the document as it was last copied. */
const RichText = z.custom<RichTextField>(Array.isArray);

async function htmlOf(blocks: z.infer<typeof Block>[], copier: Copier): Promise<string> {
  const { asHTML } = await import('@prismicio/client');
  const copied = [];
  for (const block of blocks.filter(({ type }) => type !== 'embed')) {
    const isPicture = block.type === 'image' && block.url !== undefined;
    copied.push(
      isPicture ? { ...block, url: addressOfPicture(await copier.picture(block.url ?? '')) } : block,
    );
  }
  try {
    return asHTML(RichText.parse(copied));
  } catch {
    throw new VendorFailure('refused', 'Its body is not rich text.');
  }
}

function originalOf(document: Document): Original {
  return {
    id: document.id,
    title: Words.safeParse(document.data.title).data || document.id,
    kind: KINDS[document.type],
    stamp: document.last_publication_date,
    publishedAt: document.first_publication_date,
    audience: (Words.safeParse(document.data.audience).data ?? 'unreadable')
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean),
    async read(copier) {
      const fields = Fields.parse(document.data);
      return {
        title: lineOf(fields.title, LONGEST.title),
        summary: lineOf(fields.summary, LONGEST.summary),
        body: await htmlOf(fields.body ?? [], copier),
        pictureUrl: fields.image,
        attachmentUrl: fields.file,
        link: fields.link,
        isPinned: fields.pinned ?? false,
        topic: lineOf(fields.topic, LONGEST.label) || 'General',
        brand: lineOf(fields.brand, LONGEST.label),
        type: document.type === 'protocol' ? 'protocol' : fields.type.toLowerCase() || 'guide',
        tags: document.tags.slice(0, LONGEST.tags).map((tag) => lineOf(tag, LONGEST.label)),
      };
    },
  };
}

async function list({ repository, token, address }: SourceAccount): Promise<Original[]> {
  const url = relocate(`https://${repository}.cdn.prismic.io/api/v2`, address);
  const access: Record<string, string> = token ? { access_token: token } : {};
  const { refs } = await askVendor(PRISMIC, { url, query: access }, Repository);
  const ref = refs.find(({ isMasterRef }) => isMasterRef)?.ref;
  if (!ref) throw new VendorFailure('unauthorised', 'Prismic shows no published content with this token.');

  const q = `[[any(document.type, ${JSON.stringify(CustomType.options)})]]`;
  const documents: Document[] = [];
  for (let page = 1; page <= MOST_PAGES; page++) {
    const query = { ...access, ref, q, pageSize: '100', page: String(page) };
    const answer = await askVendor(PRISMIC, { url: `${url}/documents/search`, query }, Results);
    documents.push(...answer.results);
    if (page >= answer.total_pages) return documents.map(originalOf);
  }
  throw new VendorFailure('refused', 'Prismic holds more documents than can be copied.');
}

export const prismic: Source = {
  fileHosts: /^(images\.prismic\.io|[a-z\d-]+\.cdn\.prismic\.io|prismic-io\.s3\.amazonaws\.com)$/,
  list,
};
