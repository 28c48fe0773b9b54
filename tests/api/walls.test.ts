import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { confine } from '#server/db/confine.ts';
import { TENANCY } from '#server/db/tables/index.ts';
import { handlers } from '#server/features/handlers.ts';
import { routesOf } from '#shared/api/call.ts';
import { getCart, putInCart } from '#shared/cart/contract.ts';
import { getClinic, listClinics } from '#shared/clinics/contract.ts';
import {
  countBatch,
  discardStock,
  getMovement,
  listEntries,
  listStock,
  recordDose,
  registerCsv,
  registerPdf,
  reverseEntry,
} from '#shared/drugbook/contract.ts';
import { invoicePdf } from '#shared/invoices/contract.ts';
import { getNurse, listNurses } from '#shared/nurses/contract.ts';
import { getOrder, listOrders, receiveOrder } from '#shared/orders/contract.ts';
import { getOrganization } from '#shared/organizations/contract.ts';
import { searchPatients } from '#shared/patients/contract.ts';
import { addNurse, addStockedPractice, placeOrder } from '../support/builders.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();
let ours;
let theirs;

async function addBusyPractice() {
  const practice = await addStockedPractice(world);
  const [entry] = await practice.give({ A1: 1000 });
  const awaited = await placeOrder(practice, { [practice.storeProductId]: 1 });
  const manager = await addNurse(world, practice.clinicId, {
    permissions: ['Shop', 'Drug', 'Clinic', 'Staff'],
  });
  return { ...practice, entry, awaited, manager };
}

beforeAll(async () => {
  ours = await addBusyPractice();
  theirs = await addBusyPractice();
});

describe('over HTTP', () => {
  test('every call but these six needs a sign-in', async () => {
    const open = [];
    for (const route of handlers.flatMap(({ call }) => routesOf(call))) {
      const { body } = await world.nobody.attempt(route);
      const isRefresh = route.path.endsWith('refreshToken');
      if (body.code !== 'signed_out' || isRefresh) open.push(route.path);
    }
    expect(open.toSorted((a, b) => a.localeCompare(b))).toEqual([
      '/api/health',
      '/api/v1/admins/auth/login',
      '/api/v1/installation',
      '/api/v1/installation/setup',
      '/api/v1/recoverAccount',
      '/api/v1/refreshToken',
    ]);
  });

  test('a nurse is refused every call that runs the network', async () => {
    const reserved = handlers.filter(({ access }) =>
      /Catalogue|Network|Settings|Mail/.test(access.description),
    );
    expect(reserved.length).toBeGreaterThan(20);
    for (const { call } of reserved)
      expect([call.path, (await ours.manager.attempt(call)).status]).toEqual([call.path, 403]);
  });

  // `p` supplies the id under test. Everything else is the caller's own.
  const attempts = [
    [getOrganization, (p) => ({ id: p.organizationId })],
    [listClinics, (p) => ({ organizationId: p.organizationId })],
    [getClinic, (p) => ({ id: p.clinicId })],
    [getNurse, (p) => ({ id: p.nurse.user.id })],
    [getCart, (p) => ({ clinicId: p.clinicId })],
    [putInCart, (p) => ({ clinicId: p.clinicId, productStoreId: ours.storeProductId, quantity: 1 })],
    [listOrders, (p) => ({ clinicId: p.clinicId })],
    [getOrder, (p) => ({ id: p.order.id })],
    [invoicePdf, (p) => ({ orderId: p.order.id })],
    [
      receiveOrder,
      (p) => ({
        id: ours.awaited.id,
        lines: [
          { lineId: p.awaited.parts[0].lines[0].id, packs: 1, batchNumber: 'Z', expiresOn: '2030-01-01' },
        ],
      }),
    ],
    [searchPatients, (p) => ({ clinicId: p.clinicId })],
    [listStock, (p) => ({ clinicId: p.clinicId })],
    [listEntries, (p) => ({ clinicId: p.clinicId, productId: p.productId })],
    [getMovement, (p) => ({ clinicId: ours.clinicId, movementId: p.entry.movementId })],
    [registerPdf, (p) => ({ clinicId: p.clinicId })],
    [registerCsv, (p) => ({ clinicId: p.clinicId })],
    [recordDose, (p) => ours.doseOf({ A1: 1000 }, { patientId: p.patientId })],
    [recordDose, (p) => ours.doseOf({}, { draws: [{ batchId: p.batchIds.A1, quantity: 1000 }] })],
    [reverseEntry, (p) => ({ clinicId: ours.clinicId, entryId: p.entry.id, reason: 'x' })],
    [discardStock, (p) => ({ clinicId: ours.clinicId, batchId: p.batchIds.A1, quantity: 1, reason: 'x' })],
    [countBatch, (p) => ({ clinicId: ours.clinicId, batchId: p.batchIds.A1, counted: 5000 })],
  ];
  test.each(attempts.map(([call, inputOf]) => [call.summary, call, inputOf]))(
    "another tenant's id answers 404 where one's own works: %s",
    async (_, call, inputOf) => {
      expect((await ours.manager.attempt(call, inputOf(theirs))).status).toBe(404);
      expect((await ours.manager.attempt(call, inputOf(ours))).status).toBe(200);
    },
  );

  test('a list with no filter shows only what is within reach', async () => {
    const ids = async (call) =>
      (await ours.manager.call(call)).items.map(({ id }) => id).toSorted((a, b) => a.localeCompare(b));
    expect(await ids(listOrders)).toEqual([ours.order.id, ours.awaited.id]);
    expect(await ids(listClinics)).toEqual([ours.clinicId]);
    expect(await ids(listNurses)).toEqual([ours.nurse.user.id, ours.manager.user.id]);
  });
});

describe('a confined connection', () => {
  const reach = () => ({
    userId: ours.nurse.user.id,
    organizationIds: [ours.organizationId],
    clinicIds: [ours.clinicId],
  });
  const write = (work) => world.database.transact((tx) => work(confine(tx, reach())).execute());

  test("shows nothing of another tenant's in any table, with no filter at all", async () => {
    const foreign = [theirs.clinicId, theirs.organizationId, theirs.nurse.user.id];
    const dump = async (db) =>
      JSON.stringify(
        await Promise.all(Object.keys(TENANCY).map((table) => db.selectFrom(table).selectAll().execute())),
      );
    const [everything, confined] = [
      await dump(world.database.read),
      await dump(confine(world.database.read, reach())),
    ];
    expect(foreign.filter((id) => everything.includes(id))).toEqual(foreign);
    expect(foreign.filter((id) => confined.includes(id))).toEqual([]);
    expect(confined).toContain(ours.patientId);
  });

  test('holds through an OR, a join, a subquery and an empty reach', async () => {
    const db = confine(world.database.read, reach());
    const either = db
      .selectFrom('patients as p')
      .select('p.id')
      .where((row) => row.or([row('p.id', '=', theirs.patientId), row('p.id', '=', ours.patientId)]));
    expect(await either.execute()).toEqual([{ id: ours.patientId }]);

    const joined = db
      .selectFrom('clinicalProducts')
      .leftJoin('batches', 'batches.productId', 'clinicalProducts.id')
      .select('batches.clinicId')
      .distinct();
    expect(await joined.execute()).toEqual([{ clinicId: ours.clinicId }]);

    const probing = db
      .selectFrom('suppliers')
      .select('id')
      .where((row) => row.exists(row.selectFrom('patients').select('id').where('id', '=', theirs.patientId)));
    expect(await probing.execute()).toEqual([]);
    expect(
      await confine(world.database.read, { ...reach(), clinicIds: [] })
        .selectFrom('patients')
        .selectAll()
        .execute(),
    ).toEqual([]);
  });

  test("cannot change, add to or give away another tenant's rows, nor grant access", async () => {
    const patient = await world.database.read
      .selectFrom('patients')
      .selectAll()
      .where('id', '=', ours.patientId)
      .executeTakeFirst();
    await write((tx) => tx.updateTable('patients').set({ phone: '1' }));
    await write((tx) => tx.updateTable('users').set({ lastName: 'Changed' }));
    await write((tx) => tx.deleteFrom('patients').where('id', '=', theirs.patientId));
    const { read } = world.database;
    expect(await read.selectFrom('patients').select('phone').orderBy('id').execute()).toEqual([
      { phone: '1' },
      { phone: '' },
    ]);
    expect(await read.selectFrom('users').select('id').where('lastName', '=', 'Changed').execute()).toEqual([
      { id: ours.nurse.user.id },
    ]);

    const away = { clinicId: theirs.clinicId };
    for (const work of [
      (tx) => tx.insertInto('patients').values({ ...patient, ...away, id: randomUUID() }),
      (tx) => tx.updateTable('patients').set(away),
      (tx) => tx.updateTable('patients').set('clinicId', theirs.clinicId),
      (tx) =>
        tx
          .insertInto('patients')
          .values(patient)
          .onConflict((clash) => clash.column('id').doUpdateSet(away)),
    ]) {
      await expect(write(work)).rejects.toMatchObject({ status: 404 });
    }
    await expect(write((tx) => tx.deleteFrom('membershipPermissions'))).rejects.toThrow('may not write');
  });
});
