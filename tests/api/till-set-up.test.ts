import { expect, test } from 'vitest';
import { associateClinic } from '#shared/associations/contract.ts';
import { transferClinic } from '#shared/clinics/contract.ts';
import {
  addTillItem,
  addTillItems,
  changeTillStock,
  getReceipt,
  getTill,
  listReceipts,
  listStockChanges,
  listTillClinics,
  listTillItems,
  listUnpriced,
  removeTillItem,
  saveTill,
  tillItemsCsv,
  updateTillItem,
} from '#shared/till/contract.ts';
import { addBusiness, addClinic, addProduct, addStockedPractice, placeOrder } from '../support/builders.ts';
import { one, openTill, SELLER } from '../support/till.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();

test('the owner switches it on with a real ABN, and off again without losing a receipt', async () => {
  const practice = await addBusiness(world);
  const { owner, nurse, clinicId, organizationId } = practice;
  const switchedOn = async () => {
    const all = await owner.call(listTillClinics);
    expect(
      await world.admin.call(
        { ...listTillClinics, path: listTillClinics.aliases[0] },
        { orgId: organizationId },
      ),
    ).toEqual(all);
    return all.clinics.map(({ id }) => id);
  };
  expect(await nurse.call(getTill, { clinicId })).toMatchObject({
    isOn: false,
    sellerName: 'Tidewater business',
    version: 0,
  });
  const settings = { clinicId, ...SELLER, version: 0 };
  expect((await nurse.attempt(saveTill, settings)).status).toBe(403);
  for (const taxNumber of ['', '51824753557'])
    expect((await owner.attempt(saveTill, { ...settings, taxNumber })).body.fields).toHaveProperty(
      'taxNumber',
    );
  expect(await switchedOn()).toEqual([]);

  const till = await openTill(world, { practice });
  expect(await switchedOn()).toEqual([clinicId]);
  const { id } = await till.sell([one(till.facial)], 11_000);
  expect((await owner.attempt(saveTill, settings)).body.code).toBe('stale');
  await owner.call(saveTill, { ...settings, isOn: false, version: 1 });
  expect(await switchedOn()).toEqual([]);
  expect((await till.tryToSell([one(till.facial)], 11_000)).body.code).toBe('till_off');
  expect((await nurse.call(getReceipt, { clinicId, id })).total).toBe(11_000);
});

test("a franchise does not see an associated clinic's takings, and a new owner does not sell under the old name", async () => {
  const { clinicId } = await openTill(world);
  const franchise = await addBusiness(world, 'franchise');
  await world.admin.call(associateClinic, { clinicId, franchiseId: franchise.organizationId });
  expect((await franchise.owner.attempt(listReceipts, { clinicId })).status).toBe(403);

  const { owner, organizationId } = await addBusiness(world);
  await world.admin.call(transferClinic, { clinicId, organizationId });
  expect(await owner.call(getTill, { clinicId })).toMatchObject({
    isOn: false,
    sellerName: 'Tidewater business',
    taxNumber: '',
  });
  expect((await owner.call(listTillClinics)).clinics).toEqual([]);
});

test("a second clinic is offered its own organisation's prices, and nobody else's", async () => {
  const [own, other] = [await addBusiness(world), await addBusiness(world)];
  const [type] = (await own.owner.call(listUnpriced, { clinicId: own.clinicId })).unpriced;
  await own.owner.call(addTillItems, {
    clinicId: own.clinicId,
    items: [{ ...type, price: 8000, isTaxFree: true }],
  });
  await other.owner.call(addTillItems, { clinicId: other.clinicId, items: [{ ...type, price: 9900 }] });

  const { clinicId } = await addClinic(world, { name: 'Second', organizationId: own.organizationId });
  for (const client of [own.owner, world.admin])
    expect((await client.call(listUnpriced, { clinicId })).elsewhere).toEqual([
      { sourceId: type.sourceId, price: 8000, isTaxFree: true },
    ]);
});

test('a price list starts from treatment types, charted products and goods bought, but no medicine is retail', async () => {
  const practice = await addStockedPractice(world);
  const { nurse, clinicId, storeProductId } = practice;
  const cleanser = await addProduct(world, { name: 'Cleanser', type: 'skincare', isTaxFree: true });
  await addProduct(world, { name: 'Never bought', type: 'skincare' });
  await placeOrder(practice, { [cleanser]: 6 });
  const unpriced = async () => (await nurse.call(listUnpriced, { clinicId })).unpriced;
  const offered = await unpriced();
  expect(offered.filter(({ kind }) => kind !== 'service')).toMatchObject([
    { kind: 'dose', name: 'Relaxa 100', unit: 'units' },
    { kind: 'retail', name: 'Cleanser', isTaxFree: true },
  ]);

  const items = offered.map((source) => ({ ...source, price: 1500 }));
  const medicine = { kind: 'retail', name: 'Vial', price: 1, sourceId: storeProductId };
  expect((await nurse.attempt(addTillItems, { clinicId, items: [...items, medicine] })).status).toBe(404);
  expect(
    (await nurse.attempt(addTillItems, { clinicId, items: [...items, { ...items[0], name: 'Again' }] }))
      .status,
  ).toBe(409);
  expect(await unpriced()).toEqual(offered);
  expect(await nurse.call(addTillItems, { clinicId, items })).toEqual({ count: 7 });
  expect(await unpriced()).toEqual([]);
  expect((await nurse.call(listTillItems, { clinicId, kind: 'dose' })).items).toMatchObject([
    { unit: 'units', stock: null },
  ]);
  expect(String(await nurse.call(tillItemsCsv, { clinicId }))).toContain('Cleanser,Retail,15,items,Yes,,0');
});

test('a name or a barcode is on the price list once, until its item is removed', async () => {
  const till = await openTill(world);
  const { nurse, clinicId, balm, facial } = till;
  const twin = { clinicId, kind: 'retail', name: 'Other balm', price: 100, barcode: '0036000291452' };
  const fieldsOf = async (call, input) => Object.keys((await nurse.attempt(call, input)).body.fields);
  expect(await fieldsOf(addTillItem, twin)).toEqual(['barcode']);
  expect(await fieldsOf(addTillItem, { ...twin, kind: 'dose' })).toEqual(['sourceId']);
  const edit = { clinicId, id: facial, version: 1, name: 'BALM', price: 100 };
  expect(await fieldsOf(updateTillItem, edit)).toEqual(['name']);
  expect((await nurse.attempt(updateTillItem, { ...edit, name: 'Peel', version: 2 })).body.code).toBe(
    'stale',
  );

  await nurse.call(removeTillItem, { clinicId, id: balm });
  expect((await till.tryToSell([one(balm)], 2499)).status).toBe(404);
  expect(await till.stockOf(await till.price(twin))).toBe(0);
});

test('every change to retail stock is recorded, and none goes below zero', async () => {
  const till = await openTill(world);
  const { nurse, clinicId, balm: id } = till;
  const change = (reason, count, more) =>
    nurse.attempt(changeTillStock, { clinicId, id, reason, quantity: count * 1000, ...more });
  await change('received', 7);
  await till.refund(await till.sell([one(id, 2)], 4998), [{ position: 0, amount: 2499, restock: 1000 }]);
  await change('counted', 8);
  expect((await change('writtenOff', 1)).body.fields).toHaveProperty('note');
  expect((await change('writtenOff', 9, { note: 'Flood' })).body.code).toBe('out_of_stock');
  expect((await change('received', 0.5)).status).toBe(400);
  expect((await change('received', 1, { id: till.facial })).body.code).toBe('not_retail');
  await change('writtenOff', 1, { note: 'Tester' });

  const { items } = await nurse.call(listStockChanges, { clinicId, id, dir: 'asc' });
  expect(
    items.map(({ reason, quantity, balance, note }) => [reason, quantity / 1000, balance / 1000, note]),
  ).toEqual([
    ['opening', 3, 3, ''],
    ['received', 7, 10, ''],
    ['sold', -2, 8, 'REC-000001'],
    ['returned', 1, 9, 'REF-000001'],
    ['counted', -1, 8, ''],
    ['writtenOff', -1, 7, 'Tester'],
  ]);
});
