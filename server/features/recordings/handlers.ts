import type { SelectQueryBuilder } from 'kysely';
import {
  deleteAllRecordings,
  deleteRecording,
  getHeatMap,
  getRecording,
  getRecordingPlan,
  listRecordings,
  type Recording,
  saveRecordingPart,
} from '#shared/recordings/contract.ts';
import { RecordedPage } from '#shared/recordings/pages.ts';
import { countOf } from '#shared/values/text.ts';
import type { Db } from '../../db/database.ts';
import { countRows, readPage } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { holding, signedIn } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { found } from '../../refusal.ts';
import { readHeatMap } from './heat-map.ts';
import { isRecorded, keepPart, packEvents, unpackEvents } from './keeping.ts';

const access = holding('Admins');

type Row = Tables['recordings'] & { clickCount: number };

function kept(db: Db, now: string): SelectQueryBuilder<Tables, 'recordings', Row> {
  return db
    .selectFrom('recordings')
    .selectAll()
    .select((row) =>
      countRows(row.selectFrom('recordingClicks').whereRef('recordingId', '=', 'recordings.id')).as(
        'clickCount',
      ),
    )
    .where('expiresAt', '>', now);
}

const toRecording = (row: Row): Recording => ({
  ...row,
  pages: row.pages.split(',').flatMap((page) => RecordedPage.safeParse(page).data ?? []),
});

export const recordingHandlers: Handler[] = [
  handleQuery(getRecordingPlan, {
    access: signedIn,
    run: async ({ db, actor }) => ({ isRecorded: await isRecorded(db, actor) }),
  }),

  handleCommand(saveRecordingPart, {
    access: signedIn,
    prepare: async ({ db, actor, input }) =>
      (await isRecorded(db, actor)) ? packEvents(input.events) : undefined,
    run: async (context, part) => ({
      isKept: part !== undefined && (await keepPart(context, context.input, part)),
    }),
    // A row here would say whose recording it is.
    audit: () => [],
  }),

  handleQuery(listRecordings, {
    access,
    async run({ db, input, now }) {
      const page = await readPage(kept(db, now), input, [input.sort, 'id']);
      return { ...page, items: page.items.map(toRecording) };
    },
  }),

  handleQuery(getRecording, {
    access,
    async run({ db, input: { id }, now }) {
      const row = found(await kept(db, now).where('id', '=', id).executeTakeFirst(), 'recording');
      const parts = await db
        .selectFrom('recordingParts')
        .select('packedEvents')
        .where('recordingId', '=', id)
        .orderBy('position')
        .execute();
      const events = await Promise.all(parts.map(({ packedEvents }) => unpackEvents(packedEvents)));
      return { ...toRecording(row), events: events.flat() };
    },
  }),

  handleQuery(getHeatMap, { access, run: ({ db, input, now }) => readHeatMap(db, input.screen, now) }),

  handleCommand(deleteRecording, {
    access,
    run: async ({ tx, input }) =>
      found(
        await tx.deleteFrom('recordings').where('id', '=', input.id).returning('id').executeTakeFirst(),
        'recording',
      ),
    audit: (_, { id }) => ({ summary: 'Deleted a screen recording', recordId: id }),
  }),

  handleCommand(deleteAllRecordings, {
    access,
    run: async ({ tx }) => ({ count: (await tx.deleteFrom('recordings').returning('id').execute()).length }),
    audit: (_, { count }) => ({ summary: `Deleted ${countOf(count, 'screen recording')}` }),
  }),
];
