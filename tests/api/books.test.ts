import { describe, expect, test } from 'vitest';
import { STAFF_PERMISSIONS } from '#shared/access/roles.ts';
import { adoptBook, finishOpening, getBalanceBanner, getSetUp, listBooks } from '#shared/books/contract.ts';
import { transferClinic } from '#shared/clinics/contract.ts';
import {
  createCustomProduct,
  deleteCustomProduct,
  searchDrugProducts,
  updateCustomProduct,
} from '#shared/drug-products/contract.ts';
import {
  countBatch,
  getBalance,
  getFirstEntryDate,
  getVisit,
  listEntries,
  listSameDayDoses,
  listStock,
  receiveStock,
  recordDose,
  recordOpening,
  getBatchSupplier,
  returnStock,
  reverseEntry,
  setQuarantine,
} from '#shared/drugbook/contract.ts';
import {
  createCustomPrescriber,
  listPrescribers,
  removeCustomPrescriber,
} from '#shared/prescribers/contract.ts';
import { getSettings, saveSettings } from '#shared/settings/contract.ts';
import {
  addBusiness,
  addClinic,
  addMember,
  addNurse,
  addPractice,
  addProduct,
  addStockedPractice,
  placeOrder,
  TOXIN,
} from '../support/builders.ts';
import { useWorld } from '../support/world.ts';

const DAY = 86_400_000;
const GTIN = '09312345678907';
const CREAM = { name: 'Numbing cream', strength: '5%', unit: 'g', isPrescriptionOnly: false };
const world = useWorld();

const packOf = ({ clinicId, productId }, details) => ({
  clinicId,
  productId,
  batchNumber: 'n-7',
  expiresOn: '2027-05-31',
  quantity: 50_000,
  ...details,
});

describe('setting up', () => {
  test('each step adds a quarter, and the banner stays until the opening balances are confirmed', async () => {
    const { nurse, clinicId } = await addPractice(world);
    const percentage = async () => (await nurse.call(getSetUp, { clinicId })).percentage;
    const doubts = async () => (await nurse.call(getBalanceBanner, { clinicId })).doubts;
    expect(await percentage()).toBe(0);
    expect((await nurse.call(adoptBook, { clinicId })).percentage).toBe(25);
    await nurse.call(createCustomPrescriber, { clinicId, name: 'Dr Ivo Penn' });
    expect(await percentage()).toBe(50);
    await addNurse(world, clinicId);
    expect(await percentage()).toBe(75);
    expect(await doubts()).toMatchObject([{ path: 'drugbook/setup/clinic' }]);
    await nurse.call(finishOpening, { clinicId });
    expect(await doubts()).toEqual([]);
    expect((await nurse.call(listBooks)).items).toMatchObject([
      { id: clinicId, percentage: 100, entryCount: 0, lastEntryAt: null },
    ]);
  });

  test('an opening balance may be expired, is entered once a batch, and is fixed by reversal', async () => {
    const practice = await addStockedPractice(world);
    const { nurse, clinicId } = practice;
    const pack = packOf(practice, { expiresOn: '2025-12-31' });
    const { entries } = await nurse.call(recordOpening, pack);
    expect(entries).toMatchObject([{ kind: 'opening', batchNumber: 'N-7', balance: 150_000 }]);
    expect((await nurse.attempt(recordOpening, { ...pack, batchNumber: 'N 7' })).body.code).toBe(
      'already_open',
    );

    await nurse.call(reverseEntry, { clinicId, entryId: entries[0].id, reason: 'Mistyped' });
    expect((await nurse.call(recordOpening, { ...pack, quantity: 5000 })).entries[0].balance).toBe(105_000);
  });

  test('the banner names a week-old order, and a variance until a later count matches', async () => {
    const practice = await addStockedPractice(world);
    const { nurse, clinicId, batchIds } = practice;
    const doubts = async () =>
      (await nurse.call(getBalanceBanner, { clinicId })).doubts.map(({ text }) => text);
    await nurse.call(finishOpening, { clinicId });
    const { number } = await placeOrder(practice, { [practice.storeProductId]: 1 });
    await nurse.call(countBatch, { clinicId, batchId: batchIds.A1, counted: 96_000 });
    expect(await doubts()).toEqual(['Relaxa 100, batch A1, was 4 units short at its last count.']);

    world.wait(8 * DAY);
    await nurse.call(countBatch, { clinicId, batchId: batchIds.A1, counted: 96_000 });
    expect(await doubts()).toEqual([`Order ${number} is over a week old and has not been received.`]);
  });
});

describe('entries made by hand', () => {
  test('a receipt teaches the clinic its barcode, and no other clinic', async () => {
    const [practice, other] = [await addStockedPractice(world), await addStockedPractice(world)];
    const scanned = async ({ nurse, clinicId }) =>
      (await nurse.call(searchDrugProducts, { clinicId, barcode: GTIN })).items;
    const receipt = packOf(practice, { supplierName: 'Corner Pharmacy', barcode: GTIN });
    expect(
      (await practice.nurse.attempt(receiveStock, { ...receipt, barcode: '09312345678908' })).status,
    ).toBe(400);
    expect(
      (await practice.nurse.attempt(receiveStock, { ...receipt, expiresOn: '2026-01-31' })).body.msg,
    ).toContain('expired on');
    expect(await scanned(practice)).toEqual([]);

    expect((await practice.nurse.call(receiveStock, receipt)).entries).toMatchObject([
      { kind: 'received', supplierName: 'Corner Pharmacy' },
    ]);
    expect(await scanned(practice)).toMatchObject([{ id: practice.productId }]);
    expect(await scanned(other)).toEqual([]);
  });

  test('a receipt dated before a count leaves the stock as counted, and shows both its times', async () => {
    const practice = await addStockedPractice(world, { drugBook: { ...TOXIN, packQuantity: 10_000 } });
    const { nurse, clinicId, batchIds } = practice;
    await practice.give({ A1: 4000 });
    const occurredAt = world.now;
    world.wait(DAY);
    await nurse.call(countBatch, { clinicId, batchId: batchIds.A1, counted: 11_000 });
    const late = packOf(practice, {
      batchNumber: 'A1',
      expiresOn: '2028-01-31',
      quantity: 5000,
      supplierName: 'Tern',
      occurredAt,
    });
    const { entries } = await nurse.call(receiveStock, late);
    expect(entries[0]).toMatchObject({ occurredAt, recordedAt: world.now });
    expect((await practice.stock()).balance).toBe(11_000);
  });

  test('a batch names who last delivered it, so that a return need not be typed', async () => {
    const { nurse, clinicId, batchIds, stock } = await addStockedPractice(world);
    const { id: productId, batches } = await stock();
    const { batchNumber, expiresOn } = batches[0];
    const delivery = { clinicId, productId, batchNumber, expiresOn, quantity: 1000 };
    for (const supplierName of ['Gull Medical', 'Petrel Supply'])
      await nurse.call(receiveStock, { ...delivery, supplierName });
    await nurse.call(receiveStock, { ...delivery, batchNumber: 'OTHER', supplierName: 'Skua' });
    expect(await nurse.call(getBatchSupplier, { clinicId, batchId: batchIds.A1 })).toEqual({
      supplierName: 'Petrel Supply',
    });
  });

  test('a batch in quarantine can be returned and not used, until it is released', async () => {
    const { nurse, clinicId, batchIds, doseOf, stock } = await addStockedPractice(world);
    const batch = { clinicId, batchId: batchIds.A1, reason: 'The fridge failed' };
    await nurse.call(setQuarantine, { ...batch, isQuarantined: true });
    expect((await stock()).batches).toMatchObject([
      { hold: 'quarantined', quarantineReason: 'The fridge failed' },
    ]);
    expect((await nurse.attempt(recordDose, doseOf({ A1: 1000 }))).body.msg).toContain('is quarantined');
    const { entries } = await nurse.call(returnStock, {
      ...batch,
      quantity: 40_000,
      supplierName: 'Tern Pharma',
    });
    expect(entries).toMatchObject([{ kind: 'returned', quantity: -40_000, balance: 60_000 }]);

    await nurse.call(setQuarantine, { ...batch, isQuarantined: false });
    expect((await nurse.attempt(setQuarantine, { ...batch, isQuarantined: false })).status).toBe(409);
    expect((await nurse.attempt(recordDose, doseOf({ A1: 1000 }))).status).toBe(200);
  });

  test("the flag lets a batch number be left out, and never for a nurse's dose in New South Wales", async () => {
    const setFlag = async (value) =>
      world.admin.call(saveSettings, {
        version: (await world.admin.call(getSettings)).version,
        flags: { 'drugbook-batch-optional': value },
      });
    const outcomes = {};
    for (const state of ['NSW', 'VIC']) {
      const practice = await addStockedPractice(world, { clinic: { state } });
      const { nurse, clinicId, doseOf } = practice;
      const pack = packOf(practice, { batchNumber: ' - ' });
      expect((await nurse.attempt(recordOpening, pack)).body.fields).toHaveProperty('batchNumber');
      await setFlag(true);
      const [{ batchId }] = (await nurse.call(recordOpening, pack)).entries;
      await setFlag(false);
      const dose = doseOf({}, { draws: [{ batchId, quantity: 1000 }] });
      const doctor = await addMember(world, 'doctor', { clinicIds: [clinicId] });
      outcomes[state] = [
        (await nurse.attempt(recordDose, dose)).status,
        (await doctor.attempt(recordDose, dose)).status,
      ];
    }
    expect(outcomes).toEqual({ NSW: [409, 200], VIC: [200, 200] });
  });
});

describe('reading', () => {
  test('a page reads on or back from an entry, and a balance is as of the end of a day', async () => {
    const { nurse, clinicId, productId, give } = await addStockedPractice(world);
    const doses = [];
    for (let day = 0; day < 5; day++) {
      world.wait(DAY);
      doses.push(...(await give({ A1: 1000 })));
    }
    const page = { clinicId, productId };
    const numbers = async (input) =>
      (await nurse.call(listEntries, { ...page, limit: 2, id: doses[2].id, ...input })).items.map(
        ({ sequence }) => sequence,
      );
    expect(await numbers({ next: true })).toEqual([5, 6]);
    expect(await numbers({ prev: true })).toEqual([2, 3]);
    expect(await numbers({ next: true, order: 'desc' })).toEqual([3, 2]);
    expect(await numbers({ prev: true, order: 'desc' })).toEqual([6, 5]);
    expect(await nurse.call(getFirstEntryDate, page)).toEqual({ date: '2026-03-02' });
    expect(await nurse.call(getBalance, { ...page, day: '2026-03-04' })).toEqual({ balance: 98_000 });
  });

  test("a patient's doses of one day are found together, less those that were reversed", async () => {
    const { nurse, clinicId, productId, patientId, give } = await addStockedPractice(world);
    const [[first], [second]] = [await give({ A1: 1000 }), await give({ A1: 2000 })];
    await nurse.call(reverseEntry, { clinicId, entryId: first.id, reason: 'Entered twice' });
    world.wait(DAY);
    const sameDay = async (day) =>
      (await nurse.call(listSameDayDoses, { clinicId, productId, patientId, day })).entries;
    expect(await sameDay()).toEqual([]);
    expect(await sameDay('2026-03-02')).toMatchObject([{ id: second.id }]);
    expect((await nurse.call(getVisit, { id: first.id })).entries).toMatchObject([{ id: second.id }]);
  });
});

describe('custom products and prescribers', () => {
  async function withCream() {
    const clinic = await addClinic(world);
    const nurse = await addNurse(world, clinic.clinicId, { permissions: STAFF_PERMISSIONS });
    return {
      ...clinic,
      nurse,
      cream: await nurse.call(createCustomProduct, { ...CREAM, clinicId: clinic.clinicId }),
    };
  }

  test("one is its organisation's alone, and copies neither itself nor the shop", async () => {
    const { nurse, clinicId, organizationId, cream } = await withCream();
    const found = async (practice) =>
      (
        await practice.nurse.call(searchDrugProducts, { clinicId: practice.clinicId, search: 'numbing' })
      ).items.map(({ id }) => id);
    const stranger = await addPractice(world);
    expect(await found(await addPractice(world, { organizationId }))).toEqual([cream.id]);
    expect(await found(stranger)).toEqual([]);
    expect(
      (await stranger.nurse.attempt(recordOpening, packOf({ ...stranger, productId: cream.id }))).status,
    ).toBe(404);

    await addProduct(world, { drugBook: TOXIN });
    for (const copy of [
      { ...CREAM, name: 'NUMBING  cream' },
      { ...TOXIN, name: 'Relaxa 100' },
    ])
      expect((await nurse.attempt(createCustomProduct, { ...copy, clinicId })).body.code).toBe('duplicate');
  });

  test('once in a book it can be renamed, not changed or deleted, and it follows its clinic to a new owner', async () => {
    const { nurse, clinicId, cream } = await withCream();
    await nurse.call(recordOpening, packOf({ clinicId, productId: cream.id }));
    expect((await nurse.attempt(updateCustomProduct, { ...cream, unit: 'mL' })).body.fields).toHaveProperty(
      'unit',
    );
    expect((await nurse.attempt(deleteCustomProduct, cream)).body.code).toBe('in_use');
    const renamed = await nurse.call(updateCustomProduct, { ...cream, name: 'Lidocaine cream' });
    expect((await nurse.attempt(updateCustomProduct, cream)).body.code).toBe('stale');

    await world.admin.call(transferClinic, {
      clinicId,
      organizationId: (await addClinic(world)).organizationId,
    });
    await nurse.signIn();
    expect((await nurse.call(listStock, { clinicId })).products).toMatchObject([
      { name: 'Lidocaine cream', balance: 50_000 },
    ]);
    expect((await nurse.attempt(updateCustomProduct, renamed)).status).toBe(403);
  });

  test('an outside prescriber has a checked number and a name of their own, and is offered until removed', async () => {
    const { nurse, clinicId } = await addPractice(world);
    const prescriber = { clinicId, name: 'Dr Ivo Penn', registrationNumber: 'med 0001-234567' };
    expect(
      (await nurse.attempt(createCustomPrescriber, { ...prescriber, registrationNumber: 'MED1' })).status,
    ).toBe(400);
    const { id } = await nurse.call(createCustomPrescriber, prescriber);
    expect((await nurse.attempt(createCustomPrescriber, prescriber)).body.code).toBe('duplicate');
    expect(await nurse.call(listPrescribers, { clinicId })).toMatchObject({
      names: ['Dr Ivo Penn'],
      custom: [{ registrationNumber: 'MED0001234567' }],
    });
    await nurse.call(removeCustomPrescriber, { id });
    expect((await nurse.call(listPrescribers, { clinicId })).names).toEqual([]);
  });

  test("a second clinic is offered its organisation's outside prescribers, from the clinics within reach", async () => {
    const [own, other] = [await addBusiness(world), await addBusiness(world)];
    const penn = {
      name: 'Dr Ivo Penn',
      registrationNumber: 'MED0001234567',
      address: '2 High St',
      phone: '',
    };
    await own.nurse.call(createCustomPrescriber, { ...penn, clinicId: own.clinicId });
    const gone = await own.nurse.call(createCustomPrescriber, { clinicId: own.clinicId, name: 'Dr Gone' });
    await own.nurse.call(removeCustomPrescriber, gone);
    await other.nurse.call(createCustomPrescriber, { clinicId: other.clinicId, name: 'Dr Theirs' });

    const { clinicId } = await addClinic(world, { name: 'Second', organizationId: own.organizationId });
    const offeredTo = async (client) => (await client.call(listPrescribers, { clinicId })).elsewhere;
    expect(await offeredTo(own.owner)).toEqual([penn]);
    expect(await offeredTo(world.admin)).toEqual([penn]);
    expect(await offeredTo(await addNurse(world, clinicId))).toEqual([]);

    const namesake = { ...penn, registrationNumber: 'MED0007654321' };
    for (const [name, details] of Object.entries({ Third: penn, Fourth: namesake })) {
      const clinic = await addClinic(world, { name, organizationId: own.organizationId });
      await own.owner.call(createCustomPrescriber, { ...details, clinicId: clinic.clinicId });
    }
    expect(await offeredTo(own.owner)).toEqual([penn, namesake]);
    await own.owner.call(createCustomPrescriber, { clinicId, name: 'DR IVO PENN' });
    expect(await offeredTo(own.owner)).toEqual([]);
  });
});
