import { clearBadge, getBadge, listNotifications, markRead } from '#shared/notifications/contract.ts';
import { matches, readPage } from '../../db/lists.ts';
import { signedIn } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { found } from '../../refusal.ts';
import { announce } from '../live/announce.ts';

/** Looking at one's own bell changes no record, and would bury what does. */
const unlogged = (): [] => [];

export const notificationHandlers: Handler[] = [
  handleQuery(listNotifications, {
    access: signedIn,
    run: ({ db, actor, input }) =>
      readPage(
        db
          .selectFrom('notifications')
          .selectAll()
          .where('userId', '=', actor.id)
          .where(matches('searchText', input.search)),
        input,
        ['createdAt', 'id'],
      ),
  }),

  handleQuery(getBadge, {
    access: signedIn,
    run: ({ db, actor }) =>
      db
        .selectFrom('notifications')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where((row) => row.and({ userId: actor.id, isSeen: false }))
        .executeTakeFirstOrThrow(),
  }),

  handleCommand(clearBadge, {
    access: signedIn,
    async run(context) {
      const { tx, actor } = context;
      await tx
        .updateTable('notifications')
        .set({ isSeen: true })
        .where((row) => row.and({ userId: actor.id, isSeen: false }))
        .execute();
      await announce(context, 'notifications', [actor.id]);
      return { count: 0 };
    },
    audit: unlogged,
  }),

  handleCommand(markRead, {
    access: signedIn,
    async run({ tx, actor, input: { id } }) {
      const marked = await tx
        .updateTable('notifications')
        .set({ isSeen: true, isRead: true })
        .where((row) => row.and({ id, userId: actor.id }))
        .returning('id')
        .executeTakeFirst();
      return found(marked, 'notification');
    },
    audit: unlogged,
  }),
];
