import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { deleteProduct, getProduct } from '#shared/catalogue/contract.ts';
import { DURATION } from '#shared/constants.ts';
import { listEntries, reverseEntry } from '#shared/drugbook/contract.ts';
import { answerEnquiry, listFeedback, saveFeedback, sendEnquiry } from '#shared/feedback/contract.ts';
import {
  createOrder,
  getSupplierOrder,
  listShipments,
  mailInvoice,
  mailSupplier,
  mailTracking,
  saveTracking,
} from '#shared/fulfilment/contract.ts';
import { invoicePdf } from '#shared/invoices/contract.ts';
import { saveMailServer } from '#shared/mail/contract.ts';
import {
  checkOut,
  getOrder,
  listOrders,
  orderAgain,
  ordersCsv,
  receiveOrder,
  setOrderStatus,
} from '#shared/orders/contract.ts';
import { suggestOrder } from '#shared/suggestions/contract.ts';
import { applyVoucher, createVoucher } from '#shared/vouchers/contract.ts';
import { deliverDueMail } from '#server/features/mail/delivery.ts';
import {
  addBusiness,
  addPractice,
  addProduct,
  addStockedPractice,
  addSupplier,
  editProduct,
  fillCart,
  newEmail,
  placeOrder,
  TOXIN,
} from '../support/builders.ts';
import { mailTo } from '../support/links.ts';
import { openMailbox } from '../support/mailbox.ts';
import { pdfText } from '../support/pdf.ts';
import { useWorld, World } from '../support/world.ts';

const world = useWorld();

/** $80 of toxin with $11 delivery from one supplier, $20 of gauze from another, and $10 off. */
async function placeTwoPartOrder() {
  const practice = await addBusiness(world);
  const emails = [newEmail(), newEmail()];
  const toxin = await addProduct(world, {
    supplierId: await addSupplier(world, { name: 'Alpha', email: emails[0] }),
    name: 'Toxa',
    price: 8000,
    stock: 5,
    customDeliveryFee: 1100,
    drugBook: TOXIN,
  });
  const gauze = await addProduct(world, {
    supplierId: await addSupplier(world, { name: 'Beta', email: emails[1] }),
    name: 'Gauze',
    price: 2000,
  });
  const voucher = await world.admin.call(createVoucher, {
    code: toxin.slice(-12),
    value: { kind: 'amount', cents: 1000 },
  });
  await fillCart(practice, { [toxin]: 1, [gauze]: 1 });
  await practice.nurse.call(applyVoucher, { clinicId: practice.clinicId, code: voucher.id });
  const order = await placeOrder(practice, {});
  const move = (client, status, part) =>
    client.attempt(setOrderStatus, { id: order.id, status, partId: part?.id, reason: 'Out of date' });
  return { ...practice, order, emails, toxin, gauze, move };
}

describe('shipping', () => {
  test('each supplier is mailed its own part and no other, and the clinic its tracking', async () => {
    const { order, emails, nurse, owner, move } = await placeTwoPartOrder();
    const [alpha, beta] = order.parts;
    await world.admin.call(mailSupplier, { id: order.id, supplierId: beta.supplierId });
    const [toAlpha, toBeta] = await Promise.all(emails.map((email) => mailTo(world, email)));
    expect([toAlpha.length, toBeta.length]).toEqual([1, 2]);
    expect(JSON.stringify(toAlpha)).toMatch(/1 x Toxa/);
    expect(JSON.stringify(toAlpha)).not.toMatch(/Gauze|Beta|\$/);
    expect(
      JSON.stringify([
        toBeta,
        await world.admin.call(getSupplierOrder, { orderId: order.id, supplierId: beta.supplierId }),
      ]),
    ).not.toMatch(/Toxa|Alpha/);

    expect((await world.admin.attempt(mailTracking, order)).body.code).toBe('not_shipped');
    expect((await move(nurse, 'shipped', alpha)).status).toBe(403);
    await move(world.admin, 'processing', beta);
    const tracking = { id: order.id, partId: alpha.id, carrier: 'Ibis', trackingNumber: 'IB1' };
    expect(
      (await world.admin.attempt(saveTracking, { ...tracking, trackingUrl: 'javascript:alert(1)' })).status,
    ).toBe(400);
    const shipped = await world.admin.call(saveTracking, {
      ...tracking,
      trackingUrl: 'https://ibis.test/IB1',
    });
    expect(shipped.status).toBe('processing');
    expect(shipped.timeline.map(({ summary }) => summary)).toEqual([
      'Placed',
      'Mailed Beta again (not sent: there is no mail server)',
      'Being prepared by Beta',
      'Shipped by Alpha: Ibis IB1',
    ]);
    expect((await mailTo(world, nurse.user.email))[0].body).toContain(
      'From Alpha:\n1 x Toxa\nTracking: Ibis IB1\nhttps://ibis.test/IB1',
    );
    expect(
      (await world.admin.call(listShipments, { status: 'toShip', search: order.number })).items,
    ).toMatchObject([{ supplierName: 'Beta', goods: 1800 }]);
    expect((await world.admin.call(mailInvoice, order)).recipients).toEqual([
      nurse.user.email,
      owner.user.email,
    ]);
  });

  test('reversing its only receipt puts a part back to shipped', async () => {
    const { order, nurse, clinicId } = await placeTwoPartOrder();
    const [{ id: partId, lines }] = order.parts;
    await world.admin.call(saveTracking, { id: order.id, partId });
    await nurse.call(receiveOrder, {
      id: order.id,
      lines: [{ lineId: lines[0].id, packs: 1, batchNumber: 'R', expiresOn: '2028-01-01' }],
    });
    const [entry] = (await nurse.call(listEntries, { clinicId, productId: lines[0].drugBook.productId }))
      .items;
    await nurse.call(reverseEntry, { clinicId, entryId: entry.id, reason: 'Wrong batch' });
    const after = await nurse.call(getOrder, order);
    expect(after.parts[0].status).toBe('shipped');
    expect(after.timeline.slice(-2)).toMatchObject([
      { summary: 'Received 1 pack' },
      { summary: 'Reversed the receipt of 1 pack of Toxa' },
    ]);
  });

  test('the mail that reaches a clinic has its invoice attached', async () => {
    await using own = await (await new World().start()).setUp();
    await using mailbox = await openMailbox();
    await own.admin.call(saveMailServer, mailbox.settings);
    const practice = await addPractice(own);
    await placeOrder(practice, { [await addProduct(own)]: 1 });
    await deliverDueMail(own.server.services);

    const [, attached] = /filename="Tax invoice INV-000001.pdf"\r\n\r\n([^-]+)/.exec(
      mailbox.mailTo(practice.nurse.user.email).at(-1),
    );
    expect(pdfText(Buffer.from(attached, 'base64'))).toContain('Total AUD $330.00');
    expect(mailbox.mailTo('orders@tern.test')).toEqual([expect.not.stringContaining('application/pdf')]);
  });
});

describe('cancelling', () => {
  test('a part is restocked and credited as it was charged, once, and the invoice stays as issued', async () => {
    const { order, nurse, emails, toxin, move } = await placeTwoPartOrder();
    const printed = async (adjustment) =>
      pdfText(await nurse.call(invoicePdf, { orderId: order.id, adjustmentId: adjustment?.id }));
    const invoice = await printed();
    expect((await move(nurse, 'cancelled', order.parts[0])).body.code).toBe('discounted');
    const answers = await Promise.all([1, 2].map(() => move(world.admin, 'cancelled', order.parts[0])));
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);

    const after = await nurse.call(getOrder, order);
    expect(after).toMatchObject({
      status: 'placed',
      total: 11_000,
      credited: 9020,
      adjustments: [{ total: -9020 }],
    });
    expect((await world.admin.call(getProduct, { id: toxin })).stock).toBe(5);
    expect(await printed()).toBe(invoice);
    const note = await printed(after.adjustments[0]);
    for (const words of [
      'Adjustment note',
      `Adjusts ${order.invoice.number}`,
      'Reason: Out of date',
      'GST $8.20',
      'Credited AUD $90.20',
    ])
      expect(note).toContain(words);
    expect(note).not.toContain('Gauze');
    expect((await mailTo(world, emails[0]))[0].body).toBe('Please do not send:\n\n1 x Toxa');
    expect(await mailTo(world, emails[1])).toHaveLength(1);
    const receipt = {
      lineId: order.parts[0].lines[0].id,
      packs: 1,
      batchNumber: 'C',
      expiresOn: '2028-01-01',
    };
    expect((await nurse.attempt(receiveOrder, { id: order.id, lines: [receipt] })).body.code).toBe(
      'cancelled',
    );

    expect((await move(nurse, 'cancelled')).body.data).toMatchObject({
      status: 'cancelled',
      credited: 11_000,
      actions: [],
    });
  });

  test('a clinic may cancel until the supplier starts, and the seller until it ships', async () => {
    const { order, nurse, move } = await placeTwoPartOrder();
    const [alpha, beta] = order.parts;
    expect(
      (await nurse.attempt(setOrderStatus, { id: order.id, status: 'cancelled' })).body.fields,
    ).toHaveProperty('reason');
    await move(world.admin, 'processing', alpha);
    await move(world.admin, 'shipped', beta);
    for (const [client, part] of [[nurse, alpha], [world.admin, beta], [world.admin]])
      expect((await move(client, 'cancelled', part)).body.code).toBe('too_late');
    expect((await move(world.admin, 'cancelled', alpha)).body.data.status).toBe('shipped');
  });

  test('the seller ends a short delivery, crediting what never came and no more', async () => {
    const practice = await addPractice(world);
    const { nurse, clinicId } = practice;
    const id = await addProduct(world, { price: 1035, stock: 10, customDeliveryFee: 1100, drugBook: TOXIN });
    const order = await placeOrder(practice, { [id]: 3 });
    const [
      {
        id: partId,
        lines: [line],
      },
    ] = order.parts;
    const receive = (batchNumber) =>
      nurse.attempt(receiveOrder, {
        id: order.id,
        lines: [{ lineId: line.id, packs: 1, batchNumber, expiresOn: '2028-01-01' }],
      });
    const end = (client) =>
      client.attempt(setOrderStatus, { id: order.id, partId, status: 'cancelled', reason: 'Discontinued' });
    await receive('ONE');
    await receive('TWO');
    expect((await world.admin.call(listShipments, { status: 'toShip', search: order.number })).total).toBe(1);
    expect((await end(nurse)).status).toBe(409);

    expect((await end(world.admin)).body.data).toMatchObject({ status: 'delivered', credited: 1139 });
    expect([(await receive('LATE')).status, (await end(world.admin)).status]).toEqual([409, 409]);
    expect((await world.admin.call(getProduct, { id })).stock).toBe(8);

    const { items } = await nurse.call(listEntries, { clinicId, productId: line.drugBook.productId });
    await nurse.call(reverseEntry, { clinicId, entryId: items[0].id, reason: 'Never came' });
    // Two thirds of $31.05 and of its $3.11 GST.
    expect((await end(world.admin)).body.data).toMatchObject({ status: 'delivered', credited: 2070 + 207 });
  });

  test('stock that was not counted when it was ordered does not come back', async () => {
    const id = await addProduct(world);
    const order = await placeOrder(await addPractice(world), { [id]: 5 });
    await editProduct(world, id, { stock: 0 });
    await world.admin.call(setOrderStatus, { id: order.id, status: 'cancelled', reason: 'Sold out' });
    expect((await world.admin.call(getProduct, { id })).stock).toBe(0);
  });

  test('a receipt and a cancellation at once never both succeed', async () => {
    const { order, nurse, move } = await placeTwoPartOrder();
    const receipt = nurse.attempt(receiveOrder, {
      id: order.id,
      lines: [{ lineId: order.parts[1].lines[0].id, packs: 1 }],
    });
    const answers = await Promise.all([receipt, move(world.admin, 'cancelled', order.parts[1])]);
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
  });
});

describe('ordering in other ways', () => {
  test('a product that is bought, hidden and then deleted leaves its order whole and other carts working', async () => {
    const { order, nurse, toxin, gauze } = await placeTwoPartOrder();
    const browser = await addPractice(world);
    await fillCart(browser, { [toxin]: 1, [gauze]: 1 });
    const printed = async () => pdfText(await nurse.call(invoicePdf, { orderId: order.id }));
    const standing = async () => [await nurse.call(getOrder, order), await printed()];
    const before = await standing();
    await editProduct(world, toxin, { isHidden: true });
    await world.admin.call(deleteProduct, { id: toxin });

    expect(await standing()).toEqual(before);
    expect((await placeOrder(browser, {})).total).toBe(2200);
    expect((await fillCart(browser, {})).inactive).toMatchObject([{ name: 'Toxa' }]);
  });

  test("ordering again fills the cart as far as it can, at today's prices, and says what differs", async () => {
    const practice = await addPractice(world);
    const [scarce, gone, dearer] = [
      await addProduct(world, { name: 'Scarce', stock: 4 }),
      await addProduct(world, { name: 'Gone' }),
      await addProduct(world, { price: 100 }),
    ];
    const order = await placeOrder(practice, { [scarce]: 3, [gone]: 1, [dearer]: 2 });
    await world.admin.call(deleteProduct, { id: gone });
    await editProduct(world, dearer, { price: 150 });
    expect(await practice.nurse.call(orderAgain, { orderId: order.id })).toEqual({
      added: 2,
      notes: ['Only 1 of Scarce remains. The cart has 1.', 'Gone is no longer on sale.'],
    });
    expect((await fillCart(practice, {})).totals.goods).toBe(30_300);
  });

  test('the seller orders for a clinic without touching its cart, and its owner gets the invoice', async () => {
    const practice = await addBusiness(world);
    const [inCart, phoned] = [await addProduct(world), await addProduct(world, { price: 1000 })];
    const cart = await fillCart(practice, { [inCart]: 1 });
    const order = await world.admin.call(createOrder, {
      clinicId: practice.clinicId,
      lines: [{ productStoreId: phoned, quantity: 2 }],
      expectedTotal: 2200,
    });
    expect(await fillCart(practice, {})).toEqual(cart);
    expect((await mailTo(world, practice.owner.user.email))[0].subject).toBe(
      `Your order ${order.number} is placed`,
    );
  });

  test('three products at $10.35 total $34.17 in the charge, the PDF and the CSV', async () => {
    const practice = await addPractice(world);
    const { nurse, clinicId } = practice;
    for (let n = 0; n < 3; n++) await fillCart(practice, { [await addProduct(world, { price: 1035 })]: 1 });
    const order = await nurse.call(checkOut, { clinicId, expectedTotal: 3417 });
    expect(pdfText(await nurse.call(invoicePdf, { orderId: order.id }))).toMatch(
      /GST \$3\.12[^]*Total AUD \$34\.17/,
    );
    expect(parse(await nurse.call(ordersCsv), { columns: true, bom: true })).toMatchObject([
      { 'Tax on goods': '3.12', Total: '34.17' },
    ]);
    const totals = await Promise.all(
      [{ year: 2026, month: 3 }, { month: 2 }, { year: 2025 }].map(
        async (filter) => (await nurse.call(listOrders, filter)).total,
      ),
    );
    expect(totals).toEqual([1, 0, 0]);
  });

  test('a suggested order follows real use, less reversals, stock in date and what is on the way', async () => {
    const practice = await addStockedPractice(world, {
      batches: { OLD: 2, NEW: 1 },
      expiries: { OLD: '2026-04-10' },
    });
    const { nurse, clinicId, give, storeProductId } = practice;
    const suggestion = async (days) => (await nurse.call(suggestOrder, { clinicId, days })).suggestions[0];
    expect(await suggestion(60)).toBeUndefined();
    await give({ OLD: 90_000 });
    const [mistake] = await give({ OLD: 50_000 });
    await nurse.call(reverseEntry, { clinicId, entryId: mistake.id, reason: 'Mistyped' });
    world.wait(30 * DURATION.day);

    // 3 units a day. The old batch's 110 units have 10 days left, so 80 are lost: 180 - (210 - 80) = 50 short.
    expect(await suggestion(60)).toMatchObject({
      product: { id: storeProductId },
      packs: 1,
      reason:
        'You used 90 units in 30 days, so 60 days need about 180 units. You have 210 units in date. About 80 units will expire unused by 10 Apr 2026. That leaves you 50 units short.',
    });
    expect((await suggestion(120)).packs).toBe(3);
    await placeOrder(practice, { [storeProductId]: 1 });
    expect(await suggestion(60)).toMatchObject({
      packs: 0,
      isShort: false,
      reason: expect.stringContaining('100 units on the way'),
    });
    await editProduct(world, storeProductId, { stock: 1 });
    expect(await suggestion(120)).toMatchObject({
      packs: 1,
      reason: expect.stringContaining('Only 1 of Relaxa 100 remains.'),
    });
  });
});

test('an enquiry reaches the seller and is answered once; feedback given again replaces itself', async () => {
  const { order, nurse, clinicId, gauze } = await placeTwoPartOrder();
  const enquiry = await nurse.call(sendEnquiry, {
    clinicId,
    productStoreId: gauze,
    message: 'Is it sterile?',
  });
  expect((await mailTo(world, 'accounts@clinic.test'))[0].body).toContain('Is it sterile?');
  await world.admin.call(answerEnquiry, { ...enquiry, answer: 'It is.' });
  expect((await world.admin.attempt(answerEnquiry, { ...enquiry, answer: 'No.' })).status).toBe(409);
  expect((await mailTo(world, nurse.user.email))[0]).toMatchObject({
    subject: 'About Gauze',
    body: expect.stringContaining('It is.'),
  });

  for (const rating of [2, 5]) await nurse.call(saveFeedback, { orderId: order.id, rating });
  expect((await world.admin.call(listFeedback)).items).toMatchObject([{ number: order.number, rating: 5 }]);
});
