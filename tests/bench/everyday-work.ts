/** The calls that have targets. Each function does one piece of work, checks its answer, and answers its time. */
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { putInCart } from '#shared/cart/contract.ts';
import { listEntries, listStock } from '#shared/drugbook/contract.ts';
import { checkOut } from '#shared/orders/contract.ts';
import { searchPatients } from '#shared/patients/contract.ts';
import { endRecall, openRecall, traceBatch } from '#shared/recalls/contract.ts';
import { browseShop } from '#shared/shop/contract.ts';
import { addMonths, monthOf } from '#shared/values/dates.ts';
import { completeVisit } from '#shared/visits/contract.ts';
import { seededRandom } from '#server/demo/random.ts';
import { Client } from '../support/client.ts';
import { equipForTreating } from '../support/treating.ts';
import { PASSWORD } from '../support/world.ts';
import { signInAt, worldAt } from './calling.ts';
import { INGREDIENTS } from './network/products.ts';
import { batchNumberOf } from './network/treatments.ts';
import { nurseAt } from './network/widening.ts';
import { timeCall } from './timing.ts';

const CLINICS_AT_WORK = [3, 14, 25, 36, 47];
const [TREATED_WITH, RECALLED] = ['Velune Contour', 'Velune Lips'];

async function joinNetwork(url) {
  const world = worldAt(url);
  const signIn = (email) => new Client(world, { email, password: PASSWORD }).signIn();
  return Object.assign(world, { signIn, admin: await signInAt(url, 'super-admin') });
}

async function startWorkAt(world, number) {
  const nurse = await signInAt(world.url, nurseAt(number));
  const [{ id: clinicId }] = nurse.user.clinics;
  const { products } = await nurse.call(listStock, { clinicId });
  const { id: productId, batches } = products.find(({ name }) => name === TREATED_WITH);
  const { items: wares } = await nurse.call(browseShop, { clinicId, search: 'net-', limit: 200 });
  return equipForTreating(world, {
    nurse,
    clinicId,
    productId,
    batchIds: { A1: batches.find(({ onHand }) => onHand > 0).id },
    products,
    wares,
  });
}

async function timeAndCheck(client, call, input, isRight) {
  const { milliseconds, data } = await timeCall(client, call, input);
  assert(isRight(data), `${call.path} answered ${JSON.stringify(data).slice(0, 300)}`);
  return milliseconds;
}

export async function prepareWork(url) {
  const world = await joinNetwork(url);
  const random = seededRandom(11);
  const clinics = [];
  for (const number of CLINICS_AT_WORK) clinics.push(await startWorkAt(world, number));
  const atAClinic = (work) => () => work(random.pick(clinics));
  const pastDay = () => addMonths(world.now.slice(0, 10), -random.between(1, 22));
  const { id: recalledId } = clinics[0].products.find(({ name }) => name === RECALLED);
  const hasItems = ({ items }) => items.length > 0;

  async function fillCart({ nurse, clinicId, wares }) {
    const first = random.between(0, wares.length - 3);
    const calls = [];
    for (const { id } of wares.slice(first, first + 3))
      calls.push(await timeCall(nurse, putInCart, { clinicId, productStoreId: id, quantity: 2 }));
    const checkout = await timeCall(nurse, checkOut, { clinicId, expectedTotal: calls[2].data.totals.total });
    assert(checkout.data.invoice.number && checkout.data.parts.flatMap(({ lines }) => lines).length === 3);
    return { adding: calls[1].milliseconds, checkout: checkout.milliseconds };
  }

  return {
    'Catalogue page': atAClinic(({ nurse, clinicId }) =>
      timeAndCheck(
        nurse,
        browseShop,
        { clinicId, limit: 24, page: random.between(1, 10) },
        ({ items }) => items.length === 24,
      ),
    ),
    'Product search': atAClinic(({ nurse, clinicId }) =>
      timeAndCheck(nurse, browseShop, { clinicId, limit: 24, search: random.pick(INGREDIENTS) }, hasItems),
    ),
    'Add to cart': atAClinic(async (clinic) => (await fillCart(clinic)).adding),
    Checkout: atAClinic(async (clinic) => (await fillCart(clinic)).checkout),
    'Patient search': atAClinic(({ nurse, clinicId }) =>
      timeAndCheck(nurse, searchPatients, { clinicId, search: random.name().lastName }, hasItems),
    ),
    'Drug book page': atAClinic(({ nurse, clinicId, productId }) =>
      timeAndCheck(nurse, listEntries, { clinicId, productId, ...monthOf(pastDay()), limit: 50 }, hasItems),
    ),
    'Completing a treatment': atAClinic(async ({ nurse, newPatient, prepare }) => {
      const patientId = await newPatient({ lastName: randomUUID() });
      const visit = await prepare({ Cheeks: 0.5, Chin: 0.5 }, { patientId });
      const input = { id: visit.id, version: (await visit.read()).chartVersion };
      return (await timeCall(nurse, completeVisit, input)).milliseconds;
    }),
    'Tracing a batch': () =>
      timeAndCheck(
        world.admin,
        traceBatch,
        { batchNumber: batchNumberOf(RECALLED, pastDay()) },
        ({ holdings }) => holdings.length > 40,
      ),
    async 'Recalling it'() {
      const { milliseconds, data } = await timeCall(world.admin, openRecall, {
        batchNumber: batchNumberOf(RECALLED, pastDay()),
        productIds: [recalledId],
        reason: 'A fault in the seal.',
        instructions: 'Return it.',
      });
      await world.admin.call(endRecall, { id: data.id, status: 'withdrawn', note: 'The seal was sound.' });
      return milliseconds;
    },
  };
}
