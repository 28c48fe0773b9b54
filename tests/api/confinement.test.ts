import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { confine } from '#server/db/confine.ts';
import { TENANCY } from '#server/db/tables/index.ts';
import { listClinics } from '#shared/clinics/contract.ts';
import { listOrders } from '#shared/orders/contract.ts';
import { listPeople } from '#shared/people/contract.ts';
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

test('a list with no filter shows only what is within reach', async () => {
  const ids = async (call) =>
    (await ours.manager.call(call)).items.map(({ id }) => id).toSorted((a, b) => a.localeCompare(b));
  expect(await ids(listOrders)).toEqual([ours.order.id, ours.awaited.id]);
  expect(await ids(listClinics)).toEqual([ours.clinicId]);
  expect(await ids(listPeople)).toEqual([ours.nurse.user.id, ours.manager.user.id]);
});

describe('a confined connection', () => {
  const reach = () => ({
    userId: ours.nurse.user.id,
    membershipId: ours.nurse.user.workspaceId,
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
