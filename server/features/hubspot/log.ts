import type { Selectable } from 'kysely';
import type { z } from 'zod';
import type { Page } from '#shared/api/lists.ts';
import type { Delivery, listDeliveries } from '#shared/hubspot/contract.ts';
import type { Db } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { found } from '../../refusal.ts';
import { fieldsOf } from './delivery.ts';

type Row = Selectable<Tables['hubspotDeliveries']>;

async function describe(db: Db, rows: Row[]): Promise<Delivery[]> {
  const webhooks = await db.selectFrom('hubspotWebhooks').selectAll().execute();
  return rows.map((row) => {
    const { name, isOn, pausedUntil } = found(
      webhooks.find(({ id }) => id === row.webhookId),
      'webhook',
    );
    const dueAt = row.dueAt && pausedUntil && pausedUntil > row.dueAt ? pausedUntil : row.dueAt;
    return {
      ...row,
      webhookName: name,
      fields: fieldsOf(row.payload),
      dueAt: isOn ? dueAt : null,
      canRetry: isOn && !row.isTest && row.problem !== '',
    };
  });
}

export async function readDelivery(db: Db, id: string): Promise<Delivery> {
  const rows = await db.selectFrom('hubspotDeliveries').selectAll().where('id', '=', id).execute();
  return found((await describe(db, rows))[0], 'delivery');
}

export async function readLog(db: Db, input: z.output<typeof listDeliveries.input>): Promise<Page<Delivery>> {
  const all = db.selectFrom('hubspotDeliveries').selectAll().where(matches('searchText', input.search));
  const chosen = input.status ? all.where('status', '=', input.status) : all;
  const page = await readPage(chosen, input, ['createdAt', 'id']);
  return { ...page, items: await describe(db, page.items) };
}
