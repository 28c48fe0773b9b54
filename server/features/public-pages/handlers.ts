import { getPublicPage, listPublicPages } from '#shared/public-pages/contract.ts';
import type { Db } from '../../db/database.ts';
import { anyone } from '../../http/access.ts';
import { handleQuery, type Handler } from '../../http/handler.ts';
import { found } from '../../refusal.ts';
import type { Articles } from '../articles/reading.ts';
import { signPictures } from '../articles/rich-text.ts';

function selectPublic(db: Db): Articles {
  return db
    .selectFrom('articles')
    .selectAll()
    .where((row) => row.and({ kind: 'page', status: 'published' }));
}

export const publicPageHandlers: Handler[] = [
  handleQuery(listPublicPages, {
    access: anyone,
    run: async ({ db }) => ({
      pages: await selectPublic(db)
        .clearSelect()
        .select(['title', 'section', 'slug'])
        .orderBy('publishedAt')
        .orderBy('id')
        .execute(),
    }),
  }),

  handleQuery(getPublicPage, {
    access: anyone,
    async run(context) {
      const named = selectPublic(context.db).where('slug', '=', context.input.slug);
      const page = found(await named.executeTakeFirst(), 'page');
      return { ...page, body: signPictures(context, page.body) };
    },
  }),
];
