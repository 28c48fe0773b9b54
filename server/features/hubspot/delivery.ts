/** Posts queued events to HubSpot's webhook triggers, at least once each. */
import { z } from 'zod';
import { DURATION } from '#shared/constants.ts';
import { Delivery } from '#shared/hubspot/contract.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import type { Services } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import {
  askVendor,
  asVendorFailure,
  Ignored,
  type VendorApi,
  type VendorFailure,
} from '../../services/vendor-http.ts';

/** The wait after each failed attempt. When they run out, the delivery has failed. */
const RETRY_MINUTES = [1, 5, 30, 120, 360, 1440];
/** How long one node has a delivery to itself. If it dies while sending, another takes over. */
const CLAIM_MS = 5 * DURATION.minute;
const BATCH_SIZE = 20;

const HUBSPOT: VendorApi = {
  name: 'HubSpot',
  reason: z.object({ message: z.string() }).transform(({ message }) => message),
};

export const fieldsOf = (payload: string): Delivery['fields'] =>
  Delivery.shape.fields.parse(JSON.parse(payload));

/** Answers the failure, if there is one. */
export function postEvent(url: string, payload: string): Promise<VendorFailure | undefined> {
  return askVendor(HUBSPOT, { method: 'POST', url, body: fieldsOf(payload) }, Ignored).then(
    () => undefined,
    (error: unknown) => {
      const failure = asVendorFailure(error);
      // The log shows HubSpot's words, which may quote the address.
      const { pathname } = new URL(url);
      if (pathname !== '/') failure.message = failure.message.replaceAll(pathname, '/…');
      return failure;
    },
  );
}

/** HubSpot's limits are the account's, so every webhook waits. */
export async function heedLimit(tx: Db, failure: VendorFailure | undefined, now: string): Promise<void> {
  if (failure?.kind !== 'limited') return;
  await tx
    .updateTable('hubspotWebhooks')
    .set({ pausedUntil: addMilliseconds(now, failure.waitMs) })
    .execute();
}

function outcomeOf(
  failure: VendorFailure | undefined,
  attempts: number,
  now: string,
): Pick<Delivery, 'status' | 'problem' | 'dueAt' | 'attempts'> {
  if (!failure) return { status: 'sent', problem: '', dueAt: null, attempts };
  const { kind, message: problem, waitMs } = failure;
  // Being asked to wait uses up no attempt.
  if (kind === 'limited')
    return { status: 'waiting', problem, dueAt: addMilliseconds(now, waitMs), attempts: attempts - 1 };
  const minutes = kind === 'unavailable' ? RETRY_MINUTES[attempts - 1] : undefined;
  return minutes === undefined
    ? { status: 'failed', problem, dueAt: null, attempts }
    : { status: 'waiting', problem, dueAt: addMilliseconds(now, minutes * DURATION.minute), attempts };
}

function findDue(db: Db, now: string, id?: string): Promise<{ id: string; sealedUrl: string }[]> {
  const due = db
    .selectFrom('hubspotDeliveries as delivery')
    .innerJoin('hubspotWebhooks as webhook', 'webhook.id', 'delivery.webhookId')
    .select(['delivery.id', 'webhook.sealedUrl'])
    .where('delivery.status', '=', 'waiting')
    .where('delivery.dueAt', '<=', now)
    .where('webhook.isOn', '=', true)
    .where((row) => row('webhook.pausedUntil', 'is', null).or('webhook.pausedUntil', '<=', now));
  return (id ? due.where('delivery.id', '=', id) : due).orderBy('delivery.id').limit(BATCH_SIZE).execute();
}

/** Does nothing unless the delivery is due, its webhook is on, and HubSpot has not asked for a pause. */
export async function deliverEvent({ database, secrets, clock }: Services, id: string): Promise<void> {
  const claimed = await database.transact(async (tx) => {
    const now = clock();
    const [due] = await findDue(tx, now, id);
    if (!due) return undefined;
    const delivery = await tx
      .updateTable('hubspotDeliveries')
      .set((row) => ({ dueAt: addMilliseconds(now, CLAIM_MS), attempts: row('attempts', '+', 1) }))
      .where('id', '=', id)
      .where('dueAt', '<=', now)
      .returning(['payload', 'attempts'])
      .executeTakeFirst();
    return delivery && { ...due, ...delivery };
  });
  if (!claimed) return;

  const failure = await postEvent(secrets.decrypt(claimed.sealedUrl), claimed.payload);
  await database.transact(async (tx) => {
    await heedLimit(tx, failure, clock());
    await tx
      .updateTable('hubspotDeliveries')
      .set(outcomeOf(failure, claimed.attempts, clock()))
      .where('id', '=', id)
      // Its webhook may have been deleted meanwhile, and then nothing would ever try it again.
      .$if(failure !== undefined, (delivery) => delivery.where('status', '=', 'waiting'))
      .execute();
  });
}

export async function deliverDueEvents(services: Services, stopping?: AbortSignal): Promise<void> {
  for (const { id } of await findDue(services.database.read, services.clock())) {
    if (stopping?.aborted) return;
    await deliverEvent(services, id);
  }
}
