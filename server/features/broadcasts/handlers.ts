import {
  countAudience,
  deleteBroadcast,
  listAudienceChoices,
  listBroadcasts,
  sendBroadcast,
} from '#shared/broadcasts/contract.ts';
import { addressProblems } from '#shared/messages/wording.ts';
import { countOf, fullName } from '#shared/values/text.ts';
import { countRows, matches, readPage } from '../../db/lists.ts';
import { holding, holds } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { found, refuseIfAny } from '../../refusal.ts';
import { announce } from '../live/announce.ts';
import { readRecipients } from './audience.ts';
import { broadcast } from './broadcasts.ts';

export const broadcastHandlers: Handler[] = [
  handleQuery(listBroadcasts, {
    access: holding('Content'),
    run: ({ db, input }) =>
      readPage(
        db
          .selectFrom('broadcasts')
          .selectAll()
          .select((sent) =>
            countRows(
              sent
                .selectFrom('notifications')
                .whereRef('broadcastId', '=', 'broadcasts.id')
                .where('isRead', '=', true),
            ).as('readCount'),
          )
          .where(matches('searchText', input.search)),
        input,
        ['createdAt', 'id'],
      ),
  }),

  // Someone who may send need not be allowed the directories, so this gives only enough to tell two names apart.
  handleQuery(listAudienceChoices, {
    access: holding('Content'),
    async run({ db, input }) {
      const isFound = matches('searchText', input.search);
      if (input.kind !== 'people') {
        const open = db.selectFrom(input.kind).select(['id', 'name']).where('closedAt', 'is', null);
        return readPage(open.where(isFound), input, ['searchText', 'id']);
      }
      const people = db
        .selectFrom('users')
        .select(['id', 'firstName', 'lastName', 'email'])
        .where('id', 'in', db.selectFrom('memberships').select('userId'));
      const page = await readPage(people.where(isFound), input, ['searchText', 'id']);
      const items = page.items.map((each) => ({ id: each.id, name: fullName(each), detail: each.email }));
      return { ...page, items };
    },
  }),

  handleQuery(countAudience, {
    access: holding('Content'),
    run: async ({ db, input }) => ({ count: (await readRecipients(db, input.audience)).length }),
  }),

  handleCommand(sendBroadcast, {
    access: holding('Content'),
    run(work) {
      const { title, body } = work.input;
      if (!holds(work.actor, 'Mail')) refuseIfAny(addressProblems({ title, body }));
      return broadcast(work, work.input);
    },
    audit: ({ input }, { id, recipientCount }) => ({
      summary: `Sent the notification "${input.title}" to ${countOf(recipientCount, 'person', 'people')}`,
      recordId: id,
    }),
  }),

  handleCommand(deleteBroadcast, {
    access: holding('Content'),
    async run(work) {
      const { tx, input } = work;
      const told = await tx
        .deleteFrom('notifications')
        .where('broadcastId', '=', input.id)
        .returning('userId')
        .execute();
      await announce(
        work,
        'notifications',
        told.map(({ userId }) => userId),
      );
      const deleted = tx.deleteFrom('broadcasts').where('id', '=', input.id).returning(['id', 'title']);
      return found(await deleted.executeTakeFirst(), 'notification');
    },
    audit: (_, { id, title }) => ({ summary: `Deleted the notification "${title}"`, recordId: id }),
  }),
];
