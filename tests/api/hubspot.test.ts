import { afterEach, beforeEach, expect, test } from 'vitest';
import { deliverDueEvents } from '#server/features/hubspot/delivery.ts';
import { contactManager, createManager } from '#shared/account-managers/contract.ts';
import { apply, decideApplication, listApplications } from '#shared/applications/contract.ts';
import { listAudit } from '#shared/audit/contract.ts';
import { createClinic } from '#shared/clinics/contract.ts';
import { DURATION } from '#shared/constants.ts';
import {
  createWebhook,
  deleteWebhook,
  getWebhook,
  listDeliveries,
  listWebhooks,
  retryDelivery,
  testWebhook,
  updateWebhook,
} from '#shared/hubspot/contract.ts';
import { CrmEvent, SAMPLE_FIELDS } from '#shared/hubspot/events.ts';
import { createOrganization, getOrganization, updateOrganization } from '#shared/organizations/contract.ts';
import { addBusiness, addPatient, addProduct, identity, placeOrder } from '../support/builders.ts';
import { HubSpot } from '../support/hubspot.ts';
import { CLINIC, PASSWORD, START, useWorld } from '../support/world.ts';

const world = useWorld();
let hubspot;

beforeEach(async () => {
  hubspot = await new HubSpot().start();
});
afterEach(async () => {
  await hubspot[Symbol.asyncDispose]();
  await world.database.transact(async (tx) => {
    await tx.deleteFrom('hubspotDeliveries').execute();
    await tx.deleteFrom('hubspotWebhooks').execute();
  });
});

const listen = (event = 'organization.added', url = hubspot.url) =>
  world.admin.call(createWebhook, { name: 'Welcome', event, url });
const found = (name) => world.admin.call(createOrganization, { name });
const log = async () => (await world.admin.call(listDeliveries, { dir: 'asc' })).items;
async function deliverAfter(minutes = 0) {
  world.wait(minutes * DURATION.minute);
  await deliverDueEvents(world.server.services);
}

test('every event reaches its workflow with the fields of its test, and nothing about a patient', async () => {
  for (const event of CrmEvent.options) await listen(event);
  const applicant = identity({ firstName: 'Wren' });
  await world.nobody.call(apply, {
    ...applicant,
    kind: 'franchise',
    businessName: 'Reef Skin',
    phone: '0491 570 006',
    password: PASSWORD,
    confirmPassword: PASSWORD,
  });
  const [{ id }] = (await world.admin.call(listApplications)).items;
  await world.admin.call(decideApplication, { id, action: 'approve' });

  const business = await addBusiness(world);
  await addPatient(business, { lastName: 'Quillfeather' });
  const productId = await addProduct(world, { price: 10_000 });
  const order = await placeOrder(business, { [productId]: 2 });
  const manager = await world.admin.call(createManager, { name: 'Mae Tran', email: 'mae@clinic.test' });
  const organization = await world.admin.call(getOrganization, { id: business.organizationId });
  await world.admin.call(updateOrganization, { ...organization, accountManagerId: manager.id });
  await business.owner.call(contactManager, {
    subject: 'Ms Quillfeather',
    message: 'Quillfeather had a reaction.',
  });
  await deliverAfter();

  const byEvent = Object.groupBy(hubspot.accepted, ({ event }) => event);
  for (const event of CrmEvent.options) {
    const names = ['id', 'event', 'occurred_at', 'is_test', ...Object.keys(SAMPLE_FIELDS[event])];
    expect(new Set(Object.keys(byEvent[event][0])), event).toEqual(new Set(names));
  }
  expect(byEvent['application.received']).toMatchObject([{ email: applicant.email, company: 'Reef Skin' }]);
  expect(byEvent['order.placed']).toMatchObject([
    {
      order_number: order.number,
      total: 220,
      currency: 'AUD',
      email: business.nurse.user.email,
      occurred_at: START,
    },
  ]);
  expect(JSON.stringify(hubspot.accepted)).not.toContain('Quillfeather');
});

test('a command that is refused queues nothing, and neither does a webhook that is off', async () => {
  const webhook = await listen('clinic.added');
  const { id: organizationId } = await found('Reef Skin');
  const refused = await world.admin.attempt(createClinic, { ...CLINIC, organizationId, state: 'ZZ' });
  expect(refused.status).toBe(400);
  await world.admin.call(updateWebhook, { ...webhook, isOn: false });
  await world.admin.call(createClinic, { ...CLINIC, organizationId });
  expect(await log()).toEqual([]);
});

test('the address is checked, encrypted, kept through an edit and never read back', async () => {
  for (const url of [
    '',
    'hubapi',
    'http://crm.example.com/hook',
    'https://me:pw@crm.example.com/',
    'file:///x',
  ]) {
    const { body } = await world.admin.attempt(createWebhook, { name: 'A', event: 'order.placed', url });
    expect(Object.keys(body.fields), url).toEqual(['url']);
  }
  const webhook = await listen();
  await world.admin.call(updateWebhook, { ...webhook, name: 'Hello' });
  expect((await world.admin.attempt(updateWebhook, webhook)).body.code).toBe('stale');
  expect(await world.admin.call(testWebhook, webhook)).toMatchObject({
    status: 'sent',
    webhookName: 'Hello',
  });
  expect(hubspot.accepted).toMatchObject([{ is_test: true, company: 'Sample Aesthetics' }]);

  const wrong = await listen('order.placed', `${hubspot.url}x`);
  expect((await world.admin.call(testWebhook, wrong)).problem).toBe('HubSpot said: No webhook at /…');
  const everything = [
    await world.admin.call(getWebhook, webhook),
    await world.admin.call(listWebhooks),
    await world.admin.call(listAudit),
    await log(),
    await world.database.read.selectFrom('hubspotWebhooks').selectAll().execute(),
  ];
  expect(JSON.stringify(everything)).not.toContain('j6EloSG');
});

test('an outage is retried ever later under one id, then fails, and can be retried by hand', async () => {
  const webhook = await listen();
  await found('Reef Skin');
  hubspot.once(/^POST/, 'lost');
  for (let times = 0; times < 6; times++) hubspot.once(/^POST/, [503]);

  await deliverAfter();
  for (const [index, minutes] of [1, 5, 30, 120, 360, 1440].entries()) {
    await deliverAfter(minutes - 0.5);
    expect(hubspot.requests).toHaveLength(index + 1);
    await deliverAfter(0.5);
  }
  const [failed] = await log();
  expect(failed).toMatchObject({ status: 'failed', attempts: 7, problem: expect.stringContaining('503') });
  expect((await world.admin.call(getWebhook, webhook)).failedCount).toBe(1);

  expect(await world.admin.call(retryDelivery, failed)).toMatchObject({ status: 'sent', problem: '' });
  expect(new Set(hubspot.requests.map(({ body }) => body.id))).toEqual(new Set([failed.id]));
  expect((await world.admin.attempt(retryDelivery, failed)).status).toBe(409);
});

test('a rate limit holds everything back for as long as HubSpot asks, and a refusal fails at once', async () => {
  const webhook = await listen();
  for (const name of ['One', 'Two']) await found(name);
  hubspot.once(/^POST/, [
    429,
    { errorType: 'RATE_LIMIT', policyName: 'TEN_SECONDLY_ROLLING' },
    { 'retry-after': '120' },
  ]);
  hubspot.once(/^POST/, [400, { status: 'error', message: 'The workflow is off.' }]);
  await deliverAfter();
  await deliverAfter(1.9);
  expect((await world.admin.attempt(testWebhook, webhook)).status).toBe(409);
  expect(hubspot.requests).toHaveLength(1);

  // Two nodes at once still send each once.
  world.wait(DURATION.minute);
  await Promise.all([deliverAfter(), deliverAfter()]);
  expect(hubspot.requests).toHaveLength(3);
  expect((await log()).map(({ attempts, problem }) => `${attempts} ${problem}`)).toEqual(
    expect.arrayContaining(['1 ', '1 HubSpot said: The workflow is off.']),
  );
});

test('deleting a webhook stops what was waiting, and keeps its log', async () => {
  const webhook = await listen();
  await found('Reef Skin');
  await world.admin.call(deleteWebhook, webhook);
  await deliverAfter();
  expect(hubspot.requests).toEqual([]);
  expect(await log()).toMatchObject([{ subject: 'Reef Skin', status: 'failed', canRetry: false }]);
  expect((await world.admin.attempt(getWebhook, webhook)).status).toBe(404);
});
