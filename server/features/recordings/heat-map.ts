import { sql } from 'kysely';
import type { ResultOf } from '#shared/api/call.ts';
import type { getHeatMap } from '#shared/recordings/contract.ts';
import type { RecordedPage } from '#shared/recordings/pages.ts';
import type { Db } from '../../db/database.ts';

/** Clicks are counted in cells: thousandths of the width, by pixels. */
const CELL = { across: 16, down: 20 };
const MOST_SPOTS = 1500;

const cellOf = (column: keyof typeof CELL): ReturnType<typeof sql<number>> =>
  sql<number>`${sql.ref(column)} / ${sql.lit(CELL[column])}`;

export async function readHeatMap(
  db: Db,
  chosen: RecordedPage | undefined,
  now: string,
): Promise<ResultOf<typeof getHeatMap>> {
  const clicks = db
    .selectFrom('recordingClicks')
    .innerJoin('recordings', 'recordings.id', 'recordingId')
    .where('expiresAt', '>', now);
  const screens = await clicks
    .select(({ fn }) => ['page as screen', fn.countAll<number>().as('count')])
    .groupBy('page')
    .orderBy('count', 'desc')
    .orderBy('page')
    .execute();
  const screen = chosen ?? screens[0]?.screen;
  if (!screen) return { screens, map: null };

  const there = clicks.where('page', '=', screen);
  const backdrop = await there
    .select(['recordingId', 'atMs'])
    .orderBy('recordingId', 'desc')
    .orderBy('atMs', 'desc')
    .limit(1)
    .executeTakeFirst();
  const cells = await there
    .select(({ fn }) => [cellOf('across').as('x'), cellOf('down').as('y'), fn.countAll<number>().as('count')])
    .groupBy(['x', 'y'])
    .orderBy('count', 'desc')
    .orderBy('y')
    .orderBy('x')
    .limit(MOST_SPOTS)
    .execute();
  const spots = cells.map(({ x, y, count }) => ({
    across: x * CELL.across + CELL.across / 2,
    down: y * CELL.down + CELL.down / 2,
    count,
  }));
  return { screens, map: backdrop ? { screen, spots, backdrop } : null };
}
