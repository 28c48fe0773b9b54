import { formatAddress } from '#shared/clinics/address.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import { dateIn } from '#shared/values/dates.ts';
import { formatMoney } from '#shared/values/money.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { Work } from '../../context.ts';
import { takeNumber } from '../../db/counters.ts';
import { type Db, newId } from '../../db/database.ts';
import { conflict } from '../../refusal.ts';
import { bySupplier, loadCart, type LoadedCart, problemWith, removeLines } from '../cart/cart.ts';
import { lockClinic } from '../clinics/clinics.ts';
import { issueInvoice } from '../invoices/invoices.ts';
import { readPreferences } from '../settings/settings.ts';

/** In the order of their ids, so that two checkouts cannot each hold what the other waits for. */
async function lockProducts(tx: Db, clinicId: string): Promise<void> {
  const lines = await tx
    .selectFrom('cartLines')
    .select('storeProductId')
    .where('clinicId', '=', clinicId)
    .orderBy('storeProductId')
    .execute();
  for (const { storeProductId } of lines) {
    await tx
      .updateTable('storeProducts')
      .set((row) => ({ stock: row.ref('stock') }))
      .where('id', '=', storeProductId)
      .execute();
  }
}

async function requireDeliverable(tx: Db, clinic: Clinic): Promise<void> {
  if (!(await readPreferences(tx)).isShopOpen)
    throw conflict('shop_closed', 'The shop is not taking orders just now. Your cart is kept.');
  if (clinic.street === '')
    throw conflict('no_address', `${clinic.name} has no delivery address yet. Complete its details first.`);
}

function requireOrderable({ lines, totals }: LoadedCart, expectedTotal: number): void {
  if (lines.length === 0) throw conflict('empty_cart', 'There is nothing in the cart to order.');
  const problems = lines.map(({ item }) => problemWith(item)).filter((problem) => problem !== null);
  if (problems.length > 0)
    throw conflict('unavailable', `${problems.join(' ')} Change the cart and try again.`);
  if (totals.total !== expectedTotal) {
    const change = `The total is now ${formatMoney(totals.total)}, not ${formatMoney(expectedTotal)}.`;
    throw conflict('total_changed', `${change} Nothing has been ordered. Check the cart and confirm again.`);
  }
}

async function takeStock(tx: Db, { lines }: LoadedCart): Promise<void> {
  for (const { item } of lines.filter((line) => line.item.stock !== null)) {
    // The version moves too, so that a product form left open cannot write the old stock back.
    await tx
      .updateTable('storeProducts')
      .set((row) => ({ stock: row('stock', '-', item.quantity), version: row('version', '+', 1) }))
      .where('id', '=', item.id)
      .execute();
  }
}

async function writeParts(
  tx: Db,
  order: { orderId: string; clinicId: string },
  cart: LoadedCart,
): Promise<void> {
  let position = 0;
  for (const { id: supplierId, name: supplierName, deliveryFee, lines } of bySupplier(cart)) {
    const partId = newId();
    await tx
      .insertInto('orderParts')
      .values({ id: partId, ...order, supplierId, supplierName, deliveryFee, status: 'placed' })
      .execute();
    for (const { item, unitPrice, net, tax } of lines) {
      await tx
        .insertInto('orderLines')
        .values({
          id: newId(),
          ...order,
          partId,
          position: position++,
          storeProductId: item.id,
          name: item.name,
          quantity: item.quantity,
          unitPrice,
          net,
          tax,
          clinicalProductId: item.clinicalProductId,
          packQuantity: item.drugBook?.packQuantity,
        })
        .execute();
    }
  }
}

/** Turns the cart's active lines into an order and its invoice. Locks go: the cart, stock, the counters. */
export async function placeOrder(
  work: Work,
  clinic: Clinic,
  { expectedTotal, note }: { expectedTotal: number; note: string },
): Promise<string> {
  const { tx, actor, now } = work;
  await requireDeliverable(tx, clinic);
  await lockClinic(tx, clinic.id);
  await lockProducts(tx, clinic.id);
  const cart = await loadCart(tx, clinic);
  requireOrderable(cart, expectedTotal);
  await takeStock(tx, cart);

  const order = {
    id: newId(),
    number: await takeNumber(tx, 'order'),
    placedOn: dateIn(now, clinic.timeZone),
  };
  await tx
    .insertInto('orders')
    .values({
      ...order,
      ...cart.totals,
      clinicId: clinic.id,
      status: 'placed',
      placedById: actor.id,
      placedByName: actor.name,
      placedAt: now,
      deliveryAddress: formatAddress(clinic),
      note,
      searchText: searchTextOf(
        order.number,
        clinic.name,
        actor.name,
        ...cart.lines.map(({ item }) => item.name),
      ),
    })
    .execute();
  await writeParts(tx, { orderId: order.id, clinicId: clinic.id }, cart);
  await issueInvoice(work, clinic, order, cart);
  await removeLines(
    tx,
    clinic.id,
    cart.lines.map(({ item }) => item.id),
  );
  return order.id;
}
