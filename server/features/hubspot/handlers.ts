import type { Selectable } from 'kysely';
import {
  createWebhook,
  deleteWebhook,
  getWebhook,
  listDeliveries,
  listWebhooks,
  retryDelivery,
  testWebhook,
  updateWebhook,
  type Webhook,
} from '#shared/hubspot/contract.ts';
import { CRM_EVENT_LABELS, type CrmEvent, SAMPLE_FIELDS } from '#shared/hubspot/events.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { Services } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import { describeEach, matches, readPage } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, found, invalid } from '../../refusal.ts';
import { keepDemoAtHome } from '../installation/outside-addresses.ts';
import { deliverEvent, heedLimit, postEvent } from './delivery.ts';
import { readDelivery, readLog } from './log.ts';
import { deliveryOf } from './outbox.ts';

const access = holding('Admins');

type Row = Selectable<Tables['hubspotWebhooks']>;

async function withFailures(db: Db, row: Row): Promise<Row & Webhook> {
  const failures = await db
    .selectFrom('hubspotDeliveries')
    .select(({ fn }) => fn.countAll<number>().as('failedCount'))
    .where((delivery) => delivery.and({ webhookId: row.id, status: 'failed', isTest: false }))
    .executeTakeFirstOrThrow();
  return { ...row, ...failures };
}

async function readWebhook(db: Db, id: string): Promise<Row & Webhook> {
  const row = await db
    .selectFrom('hubspotWebhooks')
    .selectAll()
    .where('id', '=', id)
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
  return withFailures(db, found(row, 'webhook'));
}

function columnsOf(details: {
  name: string;
  event: CrmEvent;
  isOn: boolean;
}): Pick<Row, 'name' | 'event' | 'isOn' | 'searchText'> {
  const { name, event, isOn } = details;
  return { name, event, isOn, searchText: searchTextOf(name, CRM_EVENT_LABELS[event]) };
}

async function seal(db: Db, { secrets }: Services, url: string): Promise<Pick<Row, 'sealedUrl' | 'host'>> {
  await keepDemoAtHome(db, 'url', url);
  return { sealedUrl: secrets.encrypt(url), host: new URL(url).host };
}

export const hubspotHandlers: Handler[] = [
  handleQuery(listWebhooks, {
    access,
    async run({ db, input }) {
      const webhooks = db
        .selectFrom('hubspotWebhooks')
        .selectAll()
        .where('deletedAt', 'is', null)
        .where(matches('searchText', input.search));
      const page = await readPage(webhooks, input, ['searchText', 'id']);
      return describeEach(page, (row) => withFailures(db, row));
    },
  }),

  handleQuery(getWebhook, { access, run: ({ db, input }) => readWebhook(db, input.id) }),

  handleCommand(createWebhook, {
    access,
    async run({ tx, input, now, services }) {
      const id = newId();
      await tx
        .insertInto('hubspotWebhooks')
        .values({ id, ...columnsOf(input), ...(await seal(tx, services, input.url)), createdAt: now })
        .execute();
      return readWebhook(tx, id);
    },
    audit: (_, { id, name, host }) => ({ summary: `Added the webhook ${name}, to ${host}`, recordId: id }),
  }),

  handleCommand(updateWebhook, {
    access,
    async run({ tx, input, services }) {
      await claimVersion(tx, 'hubspotWebhooks', input);
      const saved = await readWebhook(tx, input.id);
      if (input.isOn && !input.url && !saved.host)
        throw invalid({ url: 'Paste the address before switching this on.' });
      await tx
        .updateTable('hubspotWebhooks')
        .set({ ...columnsOf(input), ...(input.url ? await seal(tx, services, input.url) : {}) })
        .where('id', '=', input.id)
        .execute();
      return readWebhook(tx, input.id);
    },
    audit: ({ input }, { id, name, host }) => ({
      summary: `Changed the webhook ${name}${input.url && `, now to ${host}`}`,
      recordId: id,
    }),
  }),

  handleCommand(deleteWebhook, {
    access,
    async run({ tx, input: { id }, now }) {
      const webhook = await readWebhook(tx, id);
      await tx
        .updateTable('hubspotWebhooks')
        .set({ deletedAt: now, isOn: false, sealedUrl: '' })
        .where('id', '=', id)
        .execute();
      await tx
        .updateTable('hubspotDeliveries')
        .set({ status: 'failed', dueAt: null, problem: 'Its webhook was deleted first.' })
        .where((delivery) => delivery.and({ webhookId: id, status: 'waiting' }))
        .execute();
      return webhook;
    },
    audit: (_, { id, name }) => ({ summary: `Deleted the webhook ${name}`, recordId: id }),
  }),

  handleCommand(testWebhook, {
    access,
    async prepare({ db, input, now, services }) {
      const webhook = await readWebhook(db, input.id);
      const { event, sealedUrl, pausedUntil } = webhook;
      if (!sealedUrl) throw conflict('no_address', 'Give this webhook its address first.');
      if (pausedUntil && pausedUntil > now)
        throw conflict('vendor_failed', 'HubSpot has asked us to slow down. Try again later.');
      const sample = { subject: 'Sample', fields: SAMPLE_FIELDS[event] };
      const delivery = deliveryOf(webhook, { event, now, isTest: true }, sample);
      return { delivery, failure: await postEvent(services.secrets.decrypt(sealedUrl), delivery.payload) };
    },
    async run({ tx, now }, { delivery, failure }) {
      await heedLimit(tx, failure, now);
      await tx
        .insertInto('hubspotDeliveries')
        .values({
          ...delivery,
          recordId: delivery.id,
          status: failure ? 'failed' : 'sent',
          problem: failure?.message ?? '',
          attempts: 1,
        })
        .execute();
      return readDelivery(tx, delivery.id);
    },
    audit: ({ input }, { webhookName }) => ({
      summary: `Tested the webhook ${webhookName}`,
      recordId: input.id,
    }),
  }),

  handleQuery(listDeliveries, { access, run: ({ db, input }) => readLog(db, input) }),

  handleCommand(retryDelivery, {
    access,
    async run({ tx, input: { id }, now }) {
      const { canRetry, status, attempts } = await readDelivery(tx, id);
      if (!canRetry)
        throw conflict(
          'not_resendable',
          'Only an event that has failed, on a webhook that is on, can be retried.',
        );
      await tx
        .updateTable('hubspotDeliveries')
        .set({ status: 'waiting', dueAt: now, problem: '', attempts: status === 'failed' ? 0 : attempts })
        .where((delivery) => delivery.and({ id, status }))
        .execute();
      return readDelivery(tx, id);
    },
    async afterwards({ db, services }, { id }) {
      await deliverEvent(services, id);
      return readDelivery(db, id);
    },
    audit: (_, { id, webhookName }) => ({ summary: `Retried a delivery to ${webhookName}`, recordId: id }),
  }),
];
