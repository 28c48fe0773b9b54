import { ROLES } from '#shared/access/roles.ts';
import { listNotices, listTasks, postNotice, removeNotice, updateNotice } from '#shared/notices/contract.ts';
import { readPage } from '../../db/lists.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding, holds, signedIn } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { found } from '../../refusal.ts';
import { announce } from '../live/announce.ts';
import { addNotice, showNoticeTo } from './notices.ts';
import { readTasks } from './tasks.ts';

export const noticeHandlers: Handler[] = [
  handleQuery(listNotices, {
    access: signedIn,
    async run({ db, actor, input }) {
      const addressed = db.selectFrom('noticeAudiences').select('noticeId');
      let notices = db.selectFrom('notices').selectAll();
      if (!holds(actor, 'Content')) {
        const toMyArea = addressed.where('area', '=', ROLES[actor.role].area);
        notices = notices.where((notice) => notice('id', 'not in', addressed).or('id', 'in', toMyArea));
      }
      const page = await readPage(notices, { ...input, dir: 'desc' }, ['isPinned', 'createdAt', 'id']);
      const audiences = Map.groupBy(await addressed.select('area').execute(), ({ noticeId }) => noticeId);
      const items = page.items.map((notice) => ({
        ...notice,
        audience: audiences.get(notice.id)?.map(({ area }) => area) ?? [],
      }));
      return { ...page, items };
    },
  }),

  handleCommand(postNotice, {
    access: holding('Content'),
    run: async (context) => ({ id: await addNotice(context, context.input) }),
    audit: ({ input }, { id }) => ({ summary: `Posted the notice ${input.title}`, recordId: id }),
  }),

  handleCommand(updateNotice, {
    access: holding('Content'),
    async run(context) {
      const { id, version, audience, ...details } = context.input;
      await claimVersion(context.tx, 'notices', { id, version });
      await context.tx.updateTable('notices').set(details).where('id', '=', id).execute();
      await showNoticeTo(context, id, audience);
      return { id };
    },
    audit: ({ input }) => ({ summary: `Changed the notice ${input.title}`, recordId: input.id }),
  }),

  handleCommand(removeNotice, {
    access: holding('Content'),
    async run(context) {
      const removal = context.tx.deleteFrom('notices').where('id', '=', context.input.id);
      await announce(context, 'notices', 'everyone');
      return found(await removal.returning(['id', 'title']).executeTakeFirst(), 'notice');
    },
    audit: (_, { id, title }) => ({ summary: `Took down the notice ${title}`, recordId: id }),
  }),

  handleQuery(listTasks, {
    access: signedIn,
    run: async (context) => ({
      tasks: await readTasks({ ...context, root: context.services.database.read }),
    }),
  }),
];
