import type { Insertable } from 'kysely';
import { CRM_EVENT_LABELS, type CrmEvent, type CrmFields } from '#shared/hubspot/events.ts';
import { searchTextOf } from '#shared/values/text.ts';
import { type Db, newId } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';

export interface Happening<Event extends CrmEvent> {
  /** What the log calls it. */
  subject: string;
  fields: CrmFields<Event>;
}

export function deliveryOf<Event extends CrmEvent>(
  webhook: { id: string; name: string },
  { event, now, isTest }: { event: Event; now: string; isTest: boolean },
  { subject, fields }: Happening<Event>,
): Omit<Insertable<Tables['hubspotDeliveries']>, 'recordId' | 'status'> {
  const id = newId();
  return {
    id,
    webhookId: webhook.id,
    event,
    subject,
    payload: JSON.stringify({ id, event, occurred_at: now, is_test: isTest, ...fields }),
    isTest,
    searchText: searchTextOf(subject, webhook.name, CRM_EVENT_LABELS[event]),
    createdAt: now,
  };
}

/** Written in the command's own transaction. `describe` runs only if a webhook is listening. */
export async function queueEvent<Event extends CrmEvent>(
  tx: Db,
  { event, recordId, now }: { event: Event; recordId: string; now: string },
  describe: () => Promise<Happening<Event>>,
): Promise<void> {
  const webhooks = await tx
    .selectFrom('hubspotWebhooks')
    .select(['id', 'name'])
    .where('event', '=', event)
    .where('isOn', '=', true)
    .execute();
  if (webhooks.length === 0) return;

  const happening = await describe();
  await tx
    .insertInto('hubspotDeliveries')
    .values(
      webhooks.map((webhook) => ({
        ...deliveryOf(webhook, { event, now, isTest: false }, happening),
        recordId,
        status: 'waiting',
        dueAt: now,
      })),
    )
    .onConflict((clash) => clash.doNothing())
    .execute();
}
