import { STARRED_PAGES_LIMIT } from '#shared/constants.ts';
import { listStars, starPage, type StarredPage, unstarPage } from '#shared/stars/contract.ts';
import type { Db } from '../../db/database.ts';
import { signedIn } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict } from '../../refusal.ts';

async function readStars(db: Db, userId: string): Promise<{ pages: StarredPage[] }> {
  return {
    pages: await db
      .selectFrom('starredPages')
      .select(['path', 'title'])
      .where('userId', '=', userId)
      .orderBy('createdAt')
      .orderBy('path')
      .execute(),
  };
}

export const starHandlers: Handler[] = [
  handleQuery(listStars, {
    access: signedIn,
    run: ({ db, actor }) => readStars(db, actor.id),
  }),

  handleCommand(starPage, {
    access: signedIn,
    async run({ tx, actor, input, now }) {
      // Locks the person, so that two windows cannot pass the limit together.
      await tx
        .updateTable('users')
        .set((row) => ({ version: row.ref('version') }))
        .where('id', '=', actor.id)
        .execute();
      await tx
        .insertInto('starredPages')
        .values({ userId: actor.id, ...input, createdAt: now })
        .onConflict((clash) => clash.doNothing())
        .execute();
      const stars = await readStars(tx, actor.id);
      if (stars.pages.length > STARRED_PAGES_LIMIT) {
        throw conflict('too_many', `You can star ${STARRED_PAGES_LIMIT} pages. Take the star off one first.`);
      }
      return stars;
    },
    audit: () => ({ summary: 'Starred a page' }),
  }),

  handleCommand(unstarPage, {
    access: signedIn,
    async run({ tx, actor, input }) {
      await tx
        .deleteFrom('starredPages')
        .where('userId', '=', actor.id)
        .where('path', '=', input.path)
        .execute();
      return readStars(tx, actor.id);
    },
    audit: () => ({ summary: "Took a page's star off" }),
  }),
];
