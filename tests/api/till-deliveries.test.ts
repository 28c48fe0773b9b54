import { expect, test } from 'vitest';
import { getOrder, receiveOrder } from '#shared/orders/contract.ts';
import {
  changeTillStock,
  getPriceList,
  listStockChanges,
  removeTillItem,
  updateTillItem,
} from '#shared/till/contract.ts';
import { addMember, addProduct, addStockedPractice, placeOrder } from '../support/builders.ts';
import { openTill } from '../support/till.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();

/** Six toners are on their way to a clinic with a till. */
async function orderToner() {
  const till = await openTill(world);
  const sourceId = await addProduct(world, { name: 'Toner', variantName: '100 mL', type: 'skincare' });
  const { id, number, parts } = await placeOrder(till, { [sourceId]: 6 });
  world.wait(1000);
  return {
    ...till,
    number,
    toner: { kind: 'retail', name: 'Our toner', price: 3000, sourceId },
    line: async (as = till.nurse) => (await as.call(getOrder, { id })).parts[0].lines[0],
    receive: (packs, { as = till.nurse, isForSale = true, arrived } = {}) =>
      as.attempt(receiveOrder, { id, arrived, lines: [{ lineId: parts[0].lines[0].id, packs, isForSale }] }),
  };
}

test('a delivery fills retail stock with the packs that are for sale', async () => {
  const { nurse, clinicId, number, toner, price, line, receive } = await orderToner();
  const id = await price(toner);
  await receive(2);
  await receive(1, { isForSale: false });
  await receive(1);
  expect((await receive(3)).body.code).toBe('over_delivery');
  expect(await line()).toMatchObject({ retailItemId: id, awaited: 2 });
  const changes = (await nurse.call(listStockChanges, { clinicId, id })).items;
  expect(changes.toSorted((a, b) => a.balance - b.balance)).toMatchObject([
    { reason: 'delivered', quantity: 2000, balance: 2000, note: `Order ${number}` },
    { reason: 'delivered', quantity: 1000, balance: 3000 },
  ]);

  await nurse.call(removeTillItem, { clinicId, id });
  expect((await line()).retailItemId).toBeNull();
});

test("it never fills another clinic's item, even for someone who reaches both", async () => {
  const { toner, line, receive } = await orderToner();
  const other = await openTill(world);
  await placeOrder(other, { [toner.sourceId]: 1 });
  const theirs = await other.price(toner);

  expect((await receive(2, { as: world.admin })).body.code).toBe('not_retail');
  expect(await line(world.admin)).toMatchObject({ retailItemId: null, awaited: 6 });
  expect(await other.stockOf(theirs)).toBe(0);
});

test('a medicine cannot be received for sale', async () => {
  const practice = await addStockedPractice(world);
  const { id, parts } = await placeOrder(practice, { [practice.storeProductId]: 1 });
  const pack = { lineId: parts[0].lines[0].id, packs: 1, batchNumber: 'R1', expiresOn: '2030-01-31' };
  const { body } = await practice.nurse.attempt(receiveOrder, { id, lines: [{ ...pack, isForSale: true }] });
  expect(body.code).toBe('not_retail');
  expect((await practice.nurse.call(getOrder, { id })).parts[0].lines[0].awaited).toBe(1);
});

test('a front desk, which cannot correct stock, fills it by receiving', async () => {
  const { clinicId, toner, price, receive, stockOf } = await orderToner();
  const id = await price(toner);
  const desk = await addMember(world, 'basic', { clinicIds: [clinicId] });
  const byHand = { clinicId, id, reason: 'received', quantity: 6000 };
  expect((await desk.attempt(changeTillStock, byHand)).status).toBe(403);
  await receive(6, { as: desk });
  expect(await stockOf(id)).toBe(6);
});

test.for(['opening', 'received', 'counted'])(
  'stock entered as %s since the order is added to only once someone says that it left the delivery out',
  async (reason) => {
    const { nurse, clinicId, toner, price, line, receive, stockOf } = await orderToner();
    const id = await price({ ...toner, stock: reason === 'opening' ? 4000 : 0 });
    if (reason !== 'opening') await nurse.call(changeTillStock, { clinicId, id, reason, quantity: 4000 });

    expect((await receive(4)).body.code).toBe('counted_since');
    await receive(4, { arrived: 'beforeCount' });
    expect([await stockOf(id), (await line()).awaited]).toEqual([4, 2]);
    await receive(2, { arrived: 'afterCount' });
    expect(await stockOf(id)).toBe(6);
  },
);

test('an item that was entered by hand is linked to its shop product, and its older stock raises no question', async () => {
  const { nurse, clinicId, toner, balm, receive, stockOf } = await orderToner();
  const readBalm = async () =>
    (await nurse.call(getPriceList, { clinicId })).items.find(({ id }) => id === balm);
  await nurse.call(updateTillItem, { ...(await readBalm()), clinicId, sourceId: toner.sourceId });
  expect((await readBalm()).sourceName).toBe('Toner, 100 mL');
  await receive(6);
  expect(await stockOf(balm)).toBe(9);
});
