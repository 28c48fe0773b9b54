import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { ById, Name, optionalText, Saved, Version } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';
import { readServerAddress } from '../desktop/server-address.ts';
import { CrmEvent } from './events.ts';

function isWebhookUrl(typed: string): boolean {
  const url = URL.parse(typed);
  return url !== null && url.username + url.password === '' && 'origin' in readServerAddress(url.href);
}

const WebhookUrl = optionalText(500).refine(
  (typed) => typed === '' || isWebhookUrl(typed),
  'Paste the whole address from HubSpot. It starts with https://.',
);

const WebhookDetails = z.object({ name: Name, event: CrmEvent, isOn: z.boolean().default(true) });

export const Webhook = z.object({
  id: z.uuid(),
  name: z.string(),
  event: CrmEvent,
  host: z.string().describe('All that is shown of the address. Empty while it has none.'),
  isOn: z.boolean(),
  failedCount: z.int(),
  version: z.int(),
});
export type Webhook = z.infer<typeof Webhook>;

export const listWebhooks = query({
  summary: 'The HubSpot webhooks',
  path: '/api/v1/hubspot/get',
  input: listInput(['name']),
  result: pageOf(Webhook),
});

export const getWebhook = query({
  summary: 'One HubSpot webhook',
  path: '/api/v1/hubspot/get/:id',
  input: ById,
  result: Webhook,
});

export const createWebhook = command({
  summary: 'Tell a HubSpot workflow of one kind of event, from now on',
  path: '/api/v1/hubspot/create',
  input: WebhookDetails.extend({
    url: WebhookUrl.min(1).prefault('').describe('Required, and never read back.'),
  }),
  result: Webhook,
});

export const updateWebhook = command({
  summary: 'Change a HubSpot webhook',
  path: '/api/v1/hubspot/update/:id',
  input: WebhookDetails.extend({
    ...ById.shape,
    version: Version,
    url: WebhookUrl.default('').describe('Empty keeps the saved one.'),
  }),
  result: Webhook,
});

export const deleteWebhook = command({
  summary: 'Delete a HubSpot webhook. What was waiting is not sent, and its log stays',
  method: 'DELETE',
  path: '/api/v1/hubspot/delete/:id',
  input: ById,
  result: Saved,
});

export const DeliveryStatus = z.enum(['waiting', 'sent', 'failed']);
export type DeliveryStatus = z.infer<typeof DeliveryStatus>;

export const DELIVERY_LABELS: Record<DeliveryStatus, string> = {
  waiting: 'Waiting',
  sent: 'Sent',
  failed: 'Failed',
};

export const Delivery = z.object({
  id: z.uuid().describe('Sent as `id`, the same at every attempt.'),
  webhookName: z.string(),
  event: CrmEvent,
  subject: z.string(),
  fields: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  isTest: z.boolean(),
  status: DeliveryStatus,
  attempts: z.int(),
  problem: z.string(),
  dueAt: z.iso.datetime().nullable().describe('Null once it has ended, and while its webhook is off.'),
  canRetry: z.boolean(),
  createdAt: z.iso.datetime(),
});
export type Delivery = z.infer<typeof Delivery>;

export const testWebhook = command({
  summary: "Send a sample of a webhook's event now, and answer how it went",
  path: '/api/v1/hubspot/test/:id',
  input: ById,
  result: Delivery,
});

export const listDeliveries = query({
  summary: 'What has been sent to HubSpot, and what is waiting',
  path: '/api/v1/hubspot/deliveries',
  input: listInput(['createdAt'], 'desc').extend({ status: DeliveryStatus.optional() }),
  result: pageOf(Delivery),
});

export const retryDelivery = command({
  summary: 'Try a delivery again now, and answer how it went',
  path: '/api/v1/hubspot/deliveries/:id/retry',
  input: ById,
  result: Delivery,
});
