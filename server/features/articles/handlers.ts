import { getArticle, listArticles, listEvents } from '#shared/articles/contract.ts';
import { readPage } from '../../db/lists.ts';
import { signedIn } from '../../http/access.ts';
import { handleQuery, type Handler } from '../../http/handler.ts';
import { found } from '../../refusal.ts';
import { member } from './access.ts';
import { describeArticles, describePage, selectReadable } from './reading.ts';

export const articleHandlers: Handler[] = [
  handleQuery(listArticles, {
    access: signedIn,
    async run(context) {
      const { db, actor, input } = context;
      const articles = selectReadable(db, actor, input.kind);
      const page = await readPage(articles, { ...input, dir: 'desc' }, ['isPinned', 'publishedAt', 'id']);
      return describePage(context, db, page);
    },
  }),

  handleQuery(listEvents, {
    access: member,
    async run(context) {
      const { db, actor, input, now } = context;
      const isPast = input.when === 'past';
      const events = selectReadable(db, actor, 'event').where('endsAt', isPast ? '<=' : '>', now);
      const page = await readPage(events, { ...input, dir: isPast ? 'desc' : 'asc' }, ['startsAt', 'id']);
      return describePage(context, db, page);
    },
  }),

  handleQuery(getArticle, {
    access: signedIn,
    async run(context) {
      const { db, actor, input } = context;
      const rows = await selectReadable(db, actor).where('id', '=', input.id).execute();
      return found((await describeArticles(context, db, rows))[0], 'article');
    },
  }),
];
