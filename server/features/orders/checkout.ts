/** Turns a quote into an order and its invoice. Locks go: the clinic, stock, the voucher, the counters. */
import { formatAddress } from '#shared/clinics/address.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import { scaleRounded, sum } from '#shared/values/decimal.ts';
import { allocate, formatMoney } from '#shared/values/money.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { Change, Work } from '../../context.ts';
import { takeNumber } from '../../db/counters.ts';
import { type Db, newId } from '../../db/database.ts';
import { among } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { conflict, type Refusal } from '../../refusal.ts';
import { removeLines, setCartVoucher } from '../cart/cart.ts';
import { type Basket, describeShortfall, type Quote, quoteFor } from '../cart/quote.ts';
import { changeStock, lockProducts, packsIn } from '../catalogue/products.ts';
import { invoiceOrder } from '../invoices/invoices.ts';
import { readPreferences } from '../settings/settings.ts';
import { countUses } from '../vouchers/vouchers.ts';
import { recordEvent } from './timeline.ts';
import { noteFiguresChanged } from '../insights/revision.ts';
import { tellOfOrder } from '../hubspot/telling.ts';

/** Holds a basket's stock and voucher until the transaction ends. The caller holds the clinic's lock. */
export async function lockBasket(tx: Db, { lines, voucherId }: Basket): Promise<void> {
  const ids = lines.map(({ productStoreId }) => productStoreId);
  const contents = await tx
    .selectFrom('bundleContents')
    .select('productId')
    .where(among('bundleId', ids))
    .execute();
  await lockProducts(tx, [...ids, ...contents.map(({ productId }) => productId)]);
  if (voucherId) await countUses(tx, voucherId, 0);
}

export async function lockAndQuote({ tx, now }: Change, clinic: Clinic, basket: Basket): Promise<Quote> {
  await lockBasket(tx, basket);
  return quoteFor(tx, clinic, now, basket);
}

export async function whyUndeliverable(
  db: Db,
  { name, street, closedAt }: Clinic,
): Promise<Refusal | undefined> {
  if (closedAt) return conflict('clinic_closed', `${name} is closed.`);
  if (!(await readPreferences(db)).isShopOpen)
    return conflict('shop_closed', 'The shop is not taking orders just now.');
  return street === ''
    ? conflict('no_address', `${name} has no delivery address yet. Complete its details first.`)
    : undefined;
}

export function requireTotal({ totals }: Quote, expectedTotal: number): void {
  if (totals.total === expectedTotal) return;
  const change = `The total is now ${formatMoney(totals.total)}, not ${formatMoney(expectedTotal)}.`;
  throw conflict('total_changed', `${change} Nothing has been ordered. Check it and confirm again.`);
}

export async function requireOrderable(db: Db, quote: Quote, expectedTotal: number): Promise<void> {
  const { clinic, lines, suppliers, voucher } = quote;
  const undeliverable = await whyUndeliverable(db, clinic);
  if (undeliverable) throw undeliverable;
  if (lines.length === 0) throw conflict('empty_cart', 'There is nothing in the cart to order.');

  const problems = lines.flatMap(({ item }) => item.problem ?? []);
  if (problems.length > 0)
    throw conflict('unavailable', `${problems.join(' ')} Change the cart and try again.`);
  const short = suppliers.filter(({ shortfall }) => shortfall > 0);
  if (short.length > 0)
    throw conflict(
      'below_minimum',
      `${short.map(describeShortfall).join(' ')} Add more, or take its lines out.`,
    );
  if (voucher?.problem)
    throw conflict('voucher_refused', `${voucher.problem} Take the voucher off to order without it.`);
  requireTotal(quote, expectedTotal);
}

type LineColumns = Omit<
  Tables['orderLines'],
  'id' | 'orderId' | 'partId' | 'clinicId' | 'position' | 'receivedQuantity' | 'cancelledQuantity'
>;

/** A bundle becomes its contents, which share its price in proportion to their own. */
function orderLinesOf({ item, unitPrice, net, tax }: Quote['lines'][number]): LineColumns[] {
  const packs = packsIn(item);
  const isBundle = item.contents.length > 0;
  const worth = packs.map(({ price, quantity }) => price * quantity);
  const weights = sum(worth) > 0 ? worth : packs.map(({ quantity }) => quantity);
  const [nets, taxes, prices] = [
    allocate(net, weights),
    allocate(tax, weights),
    allocate(unitPrice, weights),
  ];
  return packs.map((pack, index) => ({
    storeProductId: pack.id,
    name: pack.name,
    code: pack.code,
    bundleId: isBundle ? item.id : null,
    bundleName: isBundle ? item.title : '',
    bundleQuantity: isBundle ? item.quantity : null,
    quantity: item.quantity * pack.quantity,
    unitPrice: scaleRounded(prices[index] ?? 0, 1, pack.quantity),
    net: nets[index] ?? 0,
    tax: taxes[index] ?? 0,
    isFromStock: pack.stock !== null,
    clinicalProductId: pack.clinicalProductId,
    packQuantity: pack.drugBook?.packQuantity ?? null,
  }));
}

async function writeParts(
  tx: Db,
  order: { orderId: string; clinicId: string },
  { suppliers }: Quote,
): Promise<void> {
  let position = 0;
  for (const { id: supplierId, name: supplierName, deliveryFee, lines } of suppliers) {
    const partId = newId();
    await tx
      .insertInto('orderParts')
      .values({
        id: partId,
        ...order,
        supplierId,
        supplierName,
        deliveryFee,
        status: 'placed',
        stage: 'placed',
      })
      .execute();
    await tx
      .insertInto('orderLines')
      .values(
        lines
          .flatMap(orderLinesOf)
          .map((line) => ({ id: newId(), ...order, partId, position: position++, ...line })),
      )
      .execute();
  }
}

export interface Placing {
  note: string;
  approval?: { doctorName: string; summary: string };
}

/** The quote comes from `lockAndQuote`, and has been found orderable. */
export async function placeOrder(work: Work, quote: Quote, { note, approval }: Placing): Promise<string> {
  const { tx, actor, now } = work;
  const { clinic, lines, voucher } = quote;
  for (const { item } of lines) {
    for (const { id, quantity, stock } of packsIn(item))
      if (stock !== null) await changeStock(tx, id, -item.quantity * quantity);
  }
  if (voucher) await countUses(tx, voucher.id, 1);
  await noteFiguresChanged(tx, clinic.id);

  const order = { id: newId(), number: await takeNumber(tx, 'order'), placedOn: quote.today };
  const names = lines.flatMap(({ item }) => [item.title, ...item.contents.map(({ name }) => name)]);
  await tx
    .insertInto('orders')
    .values({
      ...order,
      ...quote.totals,
      clinicId: clinic.id,
      status: 'placed',
      placedById: actor.id,
      placedByName: actor.name,
      placedAt: now,
      deliveryAddress: formatAddress(clinic),
      note,
      approvedByName: approval?.doctorName ?? '',
      voucherId: voucher?.id ?? null,
      voucherCode: voucher?.code ?? '',
      voucherDiscount: voucher?.discount ?? 0,
      searchText: searchTextOf(order.number, clinic.name, actor.name, ...names),
    })
    .execute();
  const owner = { orderId: order.id, clinicId: clinic.id };
  await writeParts(tx, owner, quote);
  await invoiceOrder(work, order, quote);
  await recordEvent(work, owner, approval ? `Placed. ${approval.summary}` : 'Placed');
  await tellOfOrder(work, { ...order, clinicId: clinic.id, total: quote.totals.total });
  return order.id;
}

/** Takes what has been ordered, or sent for approval, out of the cart. Inactive lines stay. */
export async function clearCart(tx: Db, { clinic, lines }: Quote): Promise<void> {
  await removeLines(
    tx,
    clinic.id,
    lines.map(({ item }) => item.id),
  );
  await setCartVoucher(tx, clinic.id, null);
}
