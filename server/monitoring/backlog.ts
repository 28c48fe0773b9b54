import type { Db } from '../db/database.ts';

interface Queue {
  queue: string;
  waiting: number;
  /** How long the piece that is most behind has been due. */
  overdueSeconds: number;
}

export interface Backlog {
  queues: Queue[];
  failedMail: number;
  jobs: { name: string; overdueSeconds: number; hasFailed: boolean }[];
}

/** The work that waits in the database, which is the same from every node. */
export async function readBacklog(db: Db, now: string): Promise<Backlog> {
  const secondsSince = (dueAt: string | null): number =>
    dueAt ? Math.max(0, (Date.parse(now) - Date.parse(dueAt)) / 1000) : 0;

  const mail = db.selectFrom('outbox').select((row) => row.fn.countAll<number>().as('count'));
  const waiting = {
    mail: mail.select((row) => row.fn.min('dueAt').as('dueAt')).where('status', '=', 'waiting'),
    hubspot: db
      .selectFrom('hubspotDeliveries')
      .select((row) => [row.fn.countAll<number>().as('count'), row.fn.min('dueAt').as('dueAt')])
      .where('status', '=', 'waiting'),
    exports: db
      .selectFrom('exports')
      .select((row) => [row.fn.countAll<number>().as('count'), row.fn.min('touchedAt').as('dueAt')])
      .where('status', '=', 'waiting'),
  };
  const queues: Queue[] = [];
  for (const [queue, query] of Object.entries(waiting)) {
    const { count, dueAt } = await query.executeTakeFirstOrThrow();
    queues.push({ queue, waiting: count, overdueSeconds: secondsSince(dueAt) });
  }

  const failed = await mail.where('status', '=', 'failed').executeTakeFirstOrThrow();
  const jobs = await db.selectFrom('jobs').select(['name', 'dueAt', 'lastError']).execute();
  return {
    queues,
    failedMail: failed.count,
    jobs: jobs.map(({ name, dueAt, lastError }) => ({
      name,
      overdueSeconds: secondsSince(dueAt),
      hasFailed: lastError !== '',
    })),
  };
}
