/** The demo shop as it stands today, with the work that is waiting in it. */
import { DURATION } from '#shared/constants.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import { searchTextOf } from '#shared/values/text.ts';
import { askForApproval } from '../features/approvals/asking.ts';
import { quoteFor } from '../features/cart/quote.ts';
import { readClinic } from '../features/clinics/clinics.ts';
import { sendEnquiryAbout } from '../features/feedback/enquiries.ts';
import { recordTracking } from '../features/fulfilment/tracking.ts';
import { readOrder } from '../features/orders/orders.ts';
import { demoEmail } from './accounts.ts';
import { clinicOf, type DemoShop, productOf, productsOf } from './demo-shop.ts';
import { addOffers } from './offers.ts';
import { addPages } from './shop-pages.ts';

/** Most of the last orders have left their suppliers. The rest are the fulfilment list. */
async function shipOrders({ tx, now }: DemoShop): Promise<void> {
  const admin = await tx
    .selectFrom('users')
    .selectAll()
    .where('email', '=', demoEmail('super-admin'))
    .executeTakeFirstOrThrow();
  const work = {
    tx,
    root: tx,
    now: addMilliseconds(now, -6 * DURATION.hour),
    actor: { id: admin.id, name: `${admin.firstName} ${admin.lastName}` },
  };
  const open = await tx
    .selectFrom('orders')
    .select('id')
    .where('status', '=', 'placed')
    .orderBy('number')
    .execute();
  for (const [index, { id }] of open.entries()) {
    if (index % 3 === 2) continue;
    const order = await readOrder(tx, id, []);
    for (const [position, part] of order.parts.entries())
      await recordTracking(work, order, part, {
        carrier: 'Ibis Express',
        trackingNumber: `IB${order.number.slice(4)}${position}AU`,
        trackingUrl: '',
      });
  }
}

async function addWaitingWork(shop: DemoShop): Promise<void> {
  const { tx, now } = shop;
  const { id, practitioner } = clinicOf(shop, 'Surry Hills');
  await tx.updateTable('clinics').set({ doctorApprovalFlowEnabled: true }).where('id', '=', id).execute();
  const clinic = await readClinic(tx, id);
  const work = { tx, root: tx, actor: practitioner, now: addMilliseconds(now, -2 * DURATION.hour) };
  const lines = productsOf(shop, 'Aurelox 50', 'Velune Fine Lines').map((product) => ({
    productStoreId: product.id,
    quantity: 2,
  }));
  await askForApproval(work, await quoteFor(tx, clinic, now, { lines, voucherId: null }), {
    note: 'Please leave it with reception.',
    approverId: null,
  });
  await sendEnquiryAbout(
    { ...work, actor: { ...practitioner, email: demoEmail('nurse') } },
    clinic,
    productOf(shop, 'Hydralis Eyes').id,
    'Can we reserve four packs from the next delivery?',
  );

  const recent = await tx
    .selectFrom('orders')
    .selectAll()
    .where('status', '=', 'delivered')
    .orderBy('number', 'desc')
    .limit(3)
    .execute();
  const comments = [
    'Quick, and the batches went straight into the drug book.',
    'A smaller box of cannulas would suit us.',
    '',
  ];
  for (const [index, order] of recent.entries()) {
    const answer = {
      rating: 5 - (index % 2),
      comment: comments[index] ?? '',
      senderName: order.placedByName,
    };
    await tx
      .insertInto('orderFeedback')
      .values({
        id: order.id,
        clinicId: order.clinicId,
        ...answer,
        searchText: searchTextOf(order.number, answer.comment),
        createdAt: order.placedAt,
      })
      .execute();
  }
}

export async function furnishShop(shop: DemoShop): Promise<void> {
  await addOffers(shop);
  await addPages(shop);
  await shipOrders(shop);
  await addWaitingWork(shop);
}
