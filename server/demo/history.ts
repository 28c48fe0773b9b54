/** Plays the demo's months through the real pricing, orders and ledger, so that every figure adds up. */
import { hash } from 'node:crypto';
import { Permission } from '#shared/access/permissions.ts';
import { addDays, fromWallClock } from '#shared/values/dates.ts';
import { fullName } from '#shared/values/text.ts';
import { totalsBy } from '#shared/visits/chart.ts';
import type { Work } from '../context.ts';
import type { Db } from '../db/database.ts';
import { quoteFor } from '../features/cart/quote.ts';
import type { StoreProduct } from '../features/catalogue/products.ts';
import { readStock } from '../features/drugbook/batches.ts';
import { postMovement } from '../features/drugbook/ledger.ts';
import { postDiscard } from '../features/drugbook/movements.ts';
import { placeOrder } from '../features/orders/checkout.ts';
import { mailOrder } from '../features/orders/order-mail.ts';
import { readOrder } from '../features/orders/orders.ts';
import { receiveDelivery } from '../features/orders/receiving.ts';
import { found } from '../refusal.ts';
import type { Casebook } from './casebook.ts';
import { isCheckDay, playCheck, type Reviewing } from './compliance.ts';
import type { DemoClinic } from './network.ts';
import { type Random, seededRandom } from './random.ts';

export const HISTORY_DAYS = 548;
const DAYS_BETWEEN_ORDERS = 42;
const DAYS_IN_TRANSIT = 3;
/** The most recent weeks are the ones that people look at, so they are the busiest. */
const BUSY_DAYS = 45;
const STAPLES = ['Aurelox 100', 'Nuvatox 100', 'Velune Lips', 'Velune Contour', 'Hydralis Glow'];
/** Left off the latest order, so that a suggested order has something to say. */
const FORGOTTEN = ['Velune Lips', 'Velune Contour'];
const PACKS_KEPT = 4;
/** How many of a clinic's patients have been treated there. The rest are new. */
export const REGULARS = 22;

export interface Stage {
  tx: Db;
  random: Random;
  products: StoreProduct[];
  /** A voucher's id. */
  openingOffer: string;
  reviewing: Reviewing;
  casebook: Casebook;
}

async function order(
  { tx, random, products, openingOffer }: Stage,
  work: Work,
  clinic: DemoClinic,
  isLatest: boolean,
): Promise<string> {
  const stock = await readStock(tx, clinic.id);
  const staples = products
    .filter(({ name }) => STAPLES.includes(name) && !(isLatest && FORGOTTEN.includes(name)))
    .map(({ id, clinicalProductId, drugBook }) => {
      const onHand = stock.find((page) => page.id === clinicalProductId)?.balance ?? 0;
      return {
        productStoreId: id,
        quantity: PACKS_KEPT - Math.floor(onHand / (drugBook?.packQuantity ?? 1)),
      };
    });
  const sundry = random.pick(products.filter((product) => !product.isPrescriptionOnly && !product.isHidden));
  const lines = [
    ...staples,
    { productStoreId: sundry.id, quantity: sundry.minimumQuantity * random.between(1, 2) },
  ];
  const quote = await quoteFor(tx, clinic, work.now, {
    lines: lines.filter(({ quantity }) => quantity > 0),
    voucherId: stock.length === 0 ? openingOffer : null,
  });
  return placeOrder(work, quote, { note: '' });
}

/** Every clinic that gets a product on one day gets the same batch, as it would from one supplier. */
function batchOf(name: string, day: string): { batchNumber: string; expiresOn: string } {
  const random = seededRandom(hash('sha256', name + day, 'buffer').readInt32BE());
  return {
    batchNumber: `${name.slice(0, 2).toUpperCase()}${day.slice(2, 7).replace('-', '')}-${random.between(100, 999)}`,
    expiresOn: addDays(day, random.between(150, 540)),
  };
}

async function receive(work: Work, orderId: string, day: string): Promise<void> {
  const { parts } = await readOrder(work.tx, orderId, Permission.options);
  const receipts = parts
    .flatMap((part) => part.lines)
    .map((line) => ({
      lineId: line.id,
      packs: line.quantity,
      barcode: '',
      isForSale: false,
      ...batchOf(line.name, day),
    }));
  await receiveDelivery(work, { id: orderId, lines: receipts, arrived: 'afterCount' }, Permission.options);
}

/** Charts a usual treatment for the regular whose turn it is, if the shelf can supply it. */
async function treat(
  { tx, random, casebook }: Stage,
  work: Work,
  clinic: DemoClinic,
  day: string,
  isRecent: boolean,
): Promise<void> {
  const turn = casebook.rows.visits.filter(({ clinicId }) => clinicId === clinic.id).length;
  const patient = found(clinic.patients[turn % REGULARS], 'patient');
  const planned = casebook.plan(clinic, patient, random.pick(STAPLES), work.now, random.between(0, 5));
  const usable = await tx
    .selectFrom('batches')
    .select(['id', 'batchNumber', 'onHand'])
    .where('clinicId', '=', clinic.id)
    .where('productId', '=', planned.product.id)
    .where('onHand', '>', 0)
    .where('expiresOn', '>=', day)
    .orderBy('expiresOn')
    .execute();
  const points = planned.points.flatMap((point) => {
    const batch = usable.find(({ onHand }) => onHand >= point.quantity);
    if (!batch) return [];
    batch.onHand -= point.quantity;
    return [{ ...point, batchId: batch.id, batchNumber: batch.batchNumber }];
  });
  if (points.length < planned.points.length) return;

  const given = { ...planned, points };
  const script = casebook.addScript(given, 'signed', isRecent ? 2 : 1);
  const movementId = await postMovement(work, clinic, {
    kind: 'administered',
    changes: totalsBy(points, ({ batchId }) => batchId).map(({ batchId, quantity }) => ({
      batchId,
      quantity: -quantity,
    })),
    details: {
      patientId: patient.id,
      patientName: fullName(patient),
      prescriberName: clinic.prescriberName,
      reference: script.number,
    },
  });
  casebook.addTreatment(given, script.id, movementId);
}

async function discardExpired(work: Work, clinic: DemoClinic, day: string): Promise<void> {
  const stock = await readStock(work.tx, clinic.id);
  for (const { id, onHand } of stock
    .flatMap((product) => product.batches)
    .filter((batch) => batch.expiresOn < day)) {
    await postDiscard(work, clinic, { batchId: id, quantity: onHand, reason: 'Expired.' }, clinic.witness);
  }
}

/** Ends yesterday, with an order on its way to every clinic. */
export async function playHistory(stage: Stage, clinics: DemoClinic[], today: string): Promise<void> {
  const { tx, random } = stage;
  const inTransit = new Map<string, { orderId: string; daysAgo: number }>();

  for (let daysAgo = HISTORY_DAYS; daysAgo > 0; daysAgo--) {
    const day = addDays(today, -daysAgo);
    for (const [position, clinic] of clinics.entries()) {
      const at = (hour: number): Work => {
        const now = fromWallClock(`${day}T${hour}:${random.between(10, 59)}`, clinic.timeZone);
        if (!now) throw new RangeError(`There is no hour ${hour} on ${day}.`);
        return { tx, actor: clinic.practitioner, now };
      };

      const awaited = inTransit.get(clinic.id);
      if (awaited?.daysAgo === daysAgo) await receive(at(10), awaited.orderId, day);

      const hasStock = daysAgo < HISTORY_DAYS - DAYS_IN_TRANSIT;
      if (hasStock && random.between(1, daysAgo < BUSY_DAYS ? 2 : 16) === 1)
        await treat(stage, at(random.between(11, 15)), clinic, day, daysAgo < BUSY_DAYS);
      if (hasStock && daysAgo % DAYS_BETWEEN_ORDERS === 10) await discardExpired(at(16), clinic, day);
      if (isCheckDay(day, today)) await playCheck(at(17), clinic, stage.reviewing, 'approved');

      if ((HISTORY_DAYS - daysAgo) % DAYS_BETWEEN_ORDERS === 0) {
        // On one clock, after every clinic's day, so that order numbers rise with time across the network.
        const work = { ...at(17), now: `${day}T09:${10 + position}:00.000Z` };
        const orderId = await order(stage, work, clinic, daysAgo <= DAYS_IN_TRANSIT);
        inTransit.set(clinic.id, { orderId, daysAgo: daysAgo - DAYS_IN_TRANSIT });
        if (daysAgo <= DAYS_IN_TRANSIT)
          await mailOrder({ root: tx, now: work.now }, await readOrder(tx, orderId, []));
      }
    }
  }
}
