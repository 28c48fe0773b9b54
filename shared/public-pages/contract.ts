/** The policies, terms, agreements and how-to guides, which anyone may read. */
import { z } from 'zod';
import { NoInput, query } from '../api/call.ts';
import { SlugOrId } from '../api/fields.ts';
import { Article, PageSection } from '../articles/article.ts';

const PageName = Article.pick({ title: true, slug: true }).extend({ section: PageSection.nullable() });

export const listPublicPages = query({
  summary: 'The names of the published pages',
  path: '/api/v1/pages',
  input: NoInput,
  result: z.object({ pages: z.array(PageName) }),
});

export const PublicPage = PageName.extend(Article.pick({ body: true, updatedAt: true }).shape);
export type PublicPage = z.infer<typeof PublicPage>;

export const getPublicPage = query({
  summary: 'Read a published page',
  path: '/api/v1/getPage',
  input: z.object({ slug: SlugOrId }),
  result: PublicPage,
});
