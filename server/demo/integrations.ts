import { CRM_EVENT_LABELS, type CrmEvent } from '#shared/hubspot/events.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { Change } from '../context.ts';
import { newId } from '../db/database.ts';

const WEBHOOKS: [name: string, event: CrmEvent][] = [
  ['Welcome new members', 'application.approved'],
  ['Follow up after an order', 'order.placed'],
];

/** Each is off and has no address, so the demo sends nothing. */
export async function draftWebhooks({ tx, now }: Change): Promise<void> {
  await tx
    .insertInto('hubspotWebhooks')
    .values(
      WEBHOOKS.map(([name, event]) => ({
        id: newId(),
        name,
        event,
        sealedUrl: '',
        host: '',
        isOn: false,
        searchText: searchTextOf(name, CRM_EVENT_LABELS[event]),
        createdAt: now,
      })),
    )
    .execute();
}
