import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import {
  clearAllNotifications,
  clearBadge,
  clearNotification,
  getBadge,
  getNotification,
  listArrivals,
  listNotifications,
  markAllRead,
  markRead,
  MOST_ARRIVALS,
  setSystemNotifications,
} from '#shared/notifications/contract.ts';
import type { RootWork } from '../../context.ts';
import { matches, readPage } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { signedIn } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { found } from '../../refusal.ts';
import { announce } from '../live/announce.ts';

/** Looking at one's own bell changes no record, and would bury what does. */
const unlogged = (): [] => [];

type Marks = Partial<Record<'isSeen' | 'isRead' | 'isCleared', boolean>>;
type Which = Marks & { id?: string };

const READ = { isSeen: true, isRead: true };
const CLEARED = { isSeen: true, isCleared: true };

/** The network's people reach every row, so the owner is always named. */
const own =
  (actor: { id: string }, which: Which = {}) =>
  (row: ExpressionBuilder<Tables, 'notifications'>): Expression<SqlBool> =>
    row.and({ userId: actor.id, isCleared: false, ...which });

/** Changes some of the caller's own notifications, and tells their other windows. */
async function mark(work: RootWork, which: Which, marks: Marks): Promise<{ id: string }[]> {
  const marked = await work.root
    .updateTable('notifications')
    .set(marks)
    .where(own(work.actor, which))
    .returning('id')
    .execute();
  if (marked.length > 0) await announce(work, 'notifications', [work.actor.id]);
  return marked;
}

export const notificationHandlers: Handler[] = [
  handleQuery(listNotifications, {
    access: signedIn,
    run: ({ db, actor, input }) =>
      readPage(
        db
          .selectFrom('notifications')
          .selectAll()
          .where(own(actor, input.filter && { isRead: false }))
          .where(matches('searchText', input.search)),
        input,
        ['createdAt', 'id'],
      ),
  }),

  handleQuery(getNotification, {
    access: signedIn,
    run: async ({ db, actor, input }) =>
      found(
        await db.selectFrom('notifications').selectAll().where(own(actor, input)).executeTakeFirst(),
        'notification',
      ),
  }),

  handleQuery(getBadge, {
    access: signedIn,
    run: ({ db, actor }) =>
      db
        .selectFrom('notifications')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where(own(actor, { isSeen: false }))
        .executeTakeFirstOrThrow(),
  }),

  handleQuery(listArrivals, {
    access: signedIn,
    async run({ db, actor }) {
      const { isWanted } = await db
        .selectFrom('users')
        .select('wantsSystemNotifications as isWanted')
        .where('id', '=', actor.id)
        .executeTakeFirstOrThrow();
      const arrivals = await db
        .selectFrom('notifications')
        .select(['id', 'systemTitle as title', 'systemBody as body', 'createdAt'])
        .where(own(actor, { isSeen: false }))
        .where('systemTitle', '!=', '')
        .orderBy('createdAt', 'desc')
        .orderBy('id', 'desc')
        .limit(MOST_ARRIVALS)
        .execute();
      return { isWanted, arrivals };
    },
  }),

  handleCommand(setSystemNotifications, {
    access: signedIn,
    async run(work) {
      const { tx, actor, input } = work;
      await tx
        .updateTable('users')
        .set({ wantsSystemNotifications: input.isWanted })
        .where('id', '=', actor.id)
        .execute();
      await announce(work, 'notifications', [actor.id]);
      return input;
    },
    audit: unlogged,
  }),

  handleCommand(clearBadge, {
    access: signedIn,
    async run(work) {
      await mark(work, { isSeen: false }, { isSeen: true });
      return { count: 0 };
    },
    audit: unlogged,
  }),

  handleCommand(markRead, {
    access: signedIn,
    run: async (work) => found((await mark(work, work.input, READ))[0], 'notification'),
    audit: unlogged,
  }),

  handleCommand(markAllRead, {
    access: signedIn,
    run: async (work) => ({ count: (await mark(work, { isRead: false }, READ)).length }),
    audit: unlogged,
  }),

  handleCommand(clearNotification, {
    access: signedIn,
    run: async (work) => found((await mark(work, work.input, CLEARED))[0], 'notification'),
    audit: unlogged,
  }),

  handleCommand(clearAllNotifications, {
    access: signedIn,
    run: async (work) => ({ count: (await mark(work, {}, CLEARED)).length }),
    audit: unlogged,
  }),
];
