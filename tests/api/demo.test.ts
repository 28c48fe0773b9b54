import { afterAll, beforeAll, expect, test } from 'vitest';
import { AreaName, ROLES } from '#shared/access/roles.ts';
import { listClinics } from '#shared/clinics/contract.ts';
import { recordDose } from '#shared/drugbook/contract.ts';
import { saveSentry } from '#shared/faults/contract.ts';
import { createWebhook, listDeliveries, listWebhooks } from '#shared/hubspot/contract.ts';
import { getInstallation } from '#shared/installation/contract.ts';
import { listOutbox } from '#shared/mail/contract.ts';
import { listOrders } from '#shared/orders/contract.ts';
import { listPrescribers } from '#shared/prescribers/contract.ts';
import { brokenRules } from '../support/verifying.ts';
import { World } from '../support/world.ts';

const world = new World();
const as = (handle) => world.signIn(`${handle}@demo.test`, 'Demo-Clinic-1!');

beforeAll(async () => {
  await world.start({ isDemo: true });
});
afterAll(() => world[Symbol.asyncDispose]());

test('each of the 11 areas has an account, with every permission that its role can hold', async () => {
  const { demo } = await world.nobody.call(getInstallation);
  expect(AreaName.options).toHaveLength(11);
  for (const area of AreaName.options) {
    const { userType, permissions, email } = (await as(area)).user;
    const role = ROLES[userType];
    expect(role.area).toBe(area);
    expect(permissions).toEqual(expect.arrayContaining([...role.inherent, ...(role.grantable ?? [])]));
    expect(demo.accounts.map((account) => account.email)).toContain(email);
  }
});

test('its money and stock add up', async () => {
  expect(await brokenRules(world.server.services)).toEqual([]);
});

test('it has sent nothing, and takes no address beyond this computer', async () => {
  const admin = await as('super-admin');
  expect((await admin.call(listWebhooks)).items).toMatchObject([
    { isOn: false, host: '' },
    { isOn: false, host: '' },
  ]);
  expect((await admin.call(listDeliveries)).total).toBe(0);
  const webhook = { name: 'Orders', event: 'order.placed', isOn: false, url: 'https://crm.invalid/hook' };
  expect((await admin.attempt(createWebhook, webhook)).body.msg).toContain('The demo sends nothing');
  expect((await admin.attempt(saveSentry, { dsn: 'https://key@errors.invalid/1' })).status).toBe(400);
});

test('each role reaches its own part of the network', async () => {
  const reached = {};
  for (const handle of [
    'super-admin',
    'org-owner',
    'other-owner',
    'franchise',
    'doctor',
    'nurse',
    'clinic',
    'supplier',
  ]) {
    reached[handle] = (await as(handle)).user.clinics.length;
  }
  expect(reached).toEqual({
    'super-admin': 12,
    'org-owner': 4,
    'other-owner': 2,
    franchise: 3,
    doctor: 3,
    nurse: 2,
    clinic: 1,
    supplier: 0,
  });

  const { items } = await (await as('other-owner')).call(listOrders, { limit: 200 });
  expect(new Set(items.map(({ clinicName }) => clinicName))).toEqual(
    new Set(['Saltbush Subiaco', 'Saltbush Fremantle']),
  );
  expect((await (await as('supplier')).call(listClinics)).total).toBe(0);
});

test('an admin who lacks a permission gets the exact words, and the front desk records no dose', async () => {
  const admin = await as('admin');
  expect(await admin.attempt(listOutbox)).toMatchObject({
    status: 403,
    body: 'Permission Denied',
  });
  expect(await (await as('basic')).attempt(recordDose)).toMatchObject({
    status: 403,
    body: { code: 'forbidden' },
  });
});

test('it has 18 months of history that adds up, ends before now, and leaves work waiting', async () => {
  const { read } = world.database;
  const entries = await read
    .selectFrom('drugEntries')
    .select(['recordedAt', 'quantity', 'batchId'])
    .orderBy('recordedAt')
    .execute();
  expect(entries[0].recordedAt.slice(0, 7)).toBe('2024-09');
  expect(entries.at(-1).recordedAt < world.now).toBe(true);
  const byBatch = Map.groupBy(entries, ({ batchId }) => batchId);
  for (const { id, onHand } of await read.selectFrom('batches').select(['id', 'onHand']).execute()) {
    expect(byBatch.get(id).reduce((total, { quantity }) => total + quantity, 0)).toBe(onHand);
  }

  const nurse = await as('nurse');
  expect((await nurse.call(listOrders, { status: 'shipped' })).total).toBe(2);
  expect(await nurse.call(listPrescribers, { clinicId: nurse.user.clinics[0].id })).toMatchObject({
    names: ['Elias Whitlock'],
  });
});
