/** Two clinics' tills: a price list, a fortnight of sales and cash-ups, and the latest treatments waiting to be paid. */
import { DURATION } from '#shared/constants.ts';
import { expectedOf } from '#shared/till/cash-ups.ts';
import { NewItem, type TillItem, type Unpriced } from '#shared/till/items.ts';
import { nameLine } from '#shared/till/lines.ts';
import { priceSale } from '#shared/till/pricing.ts';
import type { SaleDetails } from '#shared/till/sale.ts';
import { likelyCash, roundCash, type Tender } from '#shared/till/tenders.ts';
import { addDays, addMilliseconds, dateIn, instantsOf, weekdayOf } from '#shared/values/dates.ts';
import { ONE_UNIT } from '#shared/values/quantity.ts';
import type { Change } from '../context.ts';
import { closeDrawer, readDrawer } from '../features/till/cash-ups.ts';
import { addItems, readItems } from '../features/till/items.ts';
import { readReadySales } from '../features/till/ready.ts';
import { readReceipt } from '../features/till/receipts.ts';
import { makeRefund } from '../features/till/refunding.ts';
import { makeSale } from '../features/till/selling.ts';
import { readSources } from '../features/till/sources.ts';
import { type ClinicTill, type TillWork, writeTill } from '../features/till/tills.ts';
import { found } from '../refusal.ts';
import type { DemoClinic } from './network.ts';
import { type Random, seededRandom } from './random.ts';

const SEED = 7;
const DAYS = 14;
const SUNDAY = 7;
const FLOAT = 20_000;
const LEFT_WAITING = 2;
/** Made up. Its check digits are right, as a receipt needs. */
const ABN = '91 999 000 111';

const SERVICES: Record<string, number> = {
  Consultation: 80,
  'Brightening peel': 165,
  'LED light therapy': 69,
  'Signature facial': 139,
  'Skin needling': 295,
};

/** By brand, for a unit or a mL. */
const DOSES: Record<string, number> = {
  Aurelox: 14,
  Nuvatox: 13,
  Velune: 620,
  Sculptessa: 690,
  Hydralis: 240,
};

const RETAIL: [name: string, dollars: number, barcode: string][] = [
  ['Calmé Gentle Cleanser 200 mL', 42, '2000000000015'],
  ['Calmé Mineral Sunscreen SPF 50', 45.99, '2000000000022'],
  ['Calmé Night Serum 30 mL', 98, '2000000000039'],
  ['Calmé Lip Shield', 18.5, '2000000000046'],
  ['Cooling gel pack', 12.95, '2000000000053'],
];

function priceListOf(sources: Unpriced[]): NewItem[] {
  const sourceOf = (name: string): Unpriced | undefined => sources.find((source) => source.name === name);
  return [
    ...Object.entries(SERVICES).map(([name, dollars]) => ({
      ...sourceOf(name),
      kind: 'service',
      name,
      price: dollars * 100,
    })),
    ...Object.entries(DOSES).flatMap(([brand, dollars]) =>
      sources
        .filter(({ kind, name }) => kind === 'dose' && name.startsWith(brand))
        .map((source) => ({ ...source, price: dollars * 100 })),
    ),
    ...RETAIL.map(([name, dollars, barcode]) => ({
      ...sourceOf(name),
      kind: 'retail',
      name,
      price: Math.round(dollars * 100),
      barcode,
      isTaxFree: name.includes('SPF'),
      stock: 48 * ONE_UNIT,
    })),
  ].map((item) => NewItem.parse(item));
}

interface Counter {
  clinic: DemoClinic;
  till: ClinicTill;
  items: TillItem[];
  random: Random;
}

function tendersFor(total: number, { random, till }: Counter): Tender[] {
  const by = (method: Tender['method'], amount: number): Tender => ({ method, amount, reference: '' });
  const way = random.between(1, 10);
  if (way <= 3 && total < 30_000)
    return [by('cash', random.pick(likelyCash(roundCash(total, till.smallestCoin))))];
  if (way === 4 && total > 5000) return [by('cash', 5000), by('card', total - 5000)];
  return [by(way === 5 && total > 25_000 ? 'transfer' : 'card', total)];
}

function ringUp(
  work: TillWork,
  counter: Counter,
  sale: Omit<SaleDetails, 'tenders' | 'discount'>,
): Promise<string> {
  const { items, till, random } = counter;
  const discount = random.between(1, 7) === 1 ? { rate: 10_000 } : null;
  const lines = sale.lines.map((line) => found(nameLine(line, items), 'item'));
  const { total } = priceSale(lines, discount, till.taxRate);
  return makeSale(work, { ...sale, discount, tenders: tendersFor(total, counter), expectedTotal: total });
}

function sellOverCounter(work: TillWork, counter: Counter): Promise<string> {
  const { items, random, clinic } = counter;
  const one = (kind: TillItem['kind']): SaleDetails['lines'][number] => ({
    itemId: random.pick(items.filter((item) => item.kind === kind)).id,
    quantity: ONE_UNIT,
    discount: null,
  });
  const isTreated = random.between(1, 3) > 1;
  return ringUp(work, counter, {
    visitId: null,
    patientId: isTreated ? random.pick(clinic.patients).id : null,
    lines: isTreated ? [one('retail'), one('service')] : [one('retail')],
  });
}

async function takeBack(work: TillWork, id: string): Promise<void> {
  const { lines } = await readReceipt(work.tx, { id, clinicId: work.clinic.id });
  const { position, amount, quantity } = found(lines[0], 'line');
  const reason = 'Returned unopened';
  await makeRefund(work, id, {
    lines: [{ position, amount, restock: quantity }],
    method: null,
    reason,
    expectedTotal: amount,
  });
}

async function closeDay(work: TillWork, short: number): Promise<void> {
  const { number, takings, openingFloat: left } = await readDrawer(work.tx, work.clinic.id);
  const openingFloat = number === 1 ? FLOAT : left;
  const expected = expectedOf({ takings, openingFloat });
  const cash = expected.cash - short;
  await closeDrawer(work, {
    number,
    receiptCount: takings.saleCount + takings.refundCount,
    openingFloat,
    counted: { ...expected, cash },
    keptFloat: Math.min(FLOAT, cash),
    note: short ? 'Counted twice. Too much change, most likely.' : '',
  });
}

async function playTill({ tx, now }: Change, clinic: DemoClinic, salesADay: number): Promise<void> {
  const { timeZone } = clinic;
  const today = dateIn(now, timeZone);
  const at = (date: string, hour: number): TillWork => ({
    tx,
    clinic,
    actor: clinic.witness,
    now: addMilliseconds(
      instantsOf({ from: date, to: date }, timeZone).start,
      Math.round(hour * DURATION.hour),
    ),
  });
  const opening = at(addDays(today, -DAYS), 8);
  const till = await writeTill(opening, {
    isOn: true,
    sellerName: `${clinic.organizationName} Pty Ltd`,
    taxNumber: ABN,
    chargesTax: true,
    salesTaxRate: 0,
    receiptNote: 'Thank you. Unopened skincare can be returned within 30 days.',
    version: 0,
  });
  await addItems(opening, priceListOf(await readSources(tx, clinic.id)));
  const counter = { clinic, till, items: await readItems(tx, clinic.id), random: seededRandom(SEED) };
  const treated = (await readReadySales(tx, clinic)).slice(LEFT_WAITING).toReversed();

  for (let daysAgo = DAYS; daysAgo > 0; daysAgo--) {
    const date = addDays(today, -daysAgo);
    const due = treated.filter(({ treatedAt }) => dateIn(treatedAt, timeZone) === date);
    if (weekdayOf(date) === SUNDAY && due.length === 0) continue;
    for (let turn = 0; turn < salesADay; turn++) {
      const work = at(date, 9 + 2 * turn + counter.random.between(0, 90) / 60);
      const id = await sellOverCounter(work, counter);
      if (turn === 0 && daysAgo % 5 === 2) await takeBack(work, id);
    }
    for (const { patientId, visitId, lines } of due.filter((sale) => sale.lines.length > 0))
      await ringUp(at(date, 17.5), counter, {
        patientId,
        visitId,
        lines: lines.map((line) => ({ ...line, discount: null })),
      });
    await closeDay(at(date, 18), daysAgo % 6 === 3 ? 500 : 0);
  }
  await sellOverCounter({ ...opening, now }, counter);
}

export async function openTills(change: Change, clinics: DemoClinic[]): Promise<void> {
  await playTill(change, found(clinics[0], 'clinic'), 3);
  await playTill(change, found(clinics[1], 'clinic'), 1);
}
