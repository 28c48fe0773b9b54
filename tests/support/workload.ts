/** Clinics that order, pay and treat without a pause, beside a tally of what the server has acknowledged. */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { openReader } from '#server/db/connections.ts';
import { putInCart } from '#shared/cart/contract.ts';
import { checkOut } from '#shared/orders/contract.ts';
import { recordPayment } from '#shared/payments/contract.ts';
import { completeVisit } from '#shared/visits/contract.ts';
import { addPractice, addProduct, placeOrder } from './builders.ts';
import { addTreatingPractice } from './treating.ts';

const WAREHOUSE = 100_000;
const UNITS_HELD = 5000;
/** Two packs at $100.00, with GST. */
const ORDER_TOTAL = 22_000;
const RETRY_MS = 25;

const byId = (rows) => rows.toSorted((a, b) => a.id.localeCompare(b.id));

export class Workload {
  orders = [];
  payments = [];
  treatments = [];
  /** By call: how many were sent and got no answer, or one of `tolerated`. */
  interrupted = { checkOut: 0, recordPayment: 0, completeVisit: 0, other: 0 };
  /** The bodies of the tolerated failures, by their codes. */
  failures = new Map();
  /** Calls wait for this, so that they do not spin while the server is known to be down. */
  ready = Promise.resolve();
  /** While set, answers are lost on their way back. */
  isDeaf = false;
  hasLostPayment = false;
  #isRunning = true;
  #isAbandoned = false;
  #waiting = [];
  #unanswered = new Set();

  /** `tolerated` are the codes of failures to try again after. Any other fails the test. */
  constructor(world, tolerated = []) {
    Object.assign(this, { world, tolerated });
  }

  async prepare() {
    const { world } = this;
    this.productId = await addProduct(world, { price: 10_000, stock: WAREHOUSE });
    this.buyers = [await addPractice(world), await addPractice(world)];
    this.treater = await addTreatingPractice(world, { batches: { A1: UNITS_HELD / 100 } });
    this.account = (
      await placeOrder(this.buyers[0], { [await addProduct(world, { price: 9_000_000 })]: 1 })
    ).invoice;
    return this;
  }

  /** Sends one command, with one key, until it is answered. */
  async #insist(client, call, input, name = 'other') {
    const key = randomUUID();
    for (;;) {
      if (this.#isAbandoned) throw new Error('The test has ended.');
      await this.ready;
      const received = await client.attempt(call, input, { key }).catch((error) => {
        if (!(error instanceof TypeError)) throw error;
      });
      const answer = this.isDeaf ? undefined : received;
      if (answer?.status === 200) {
        this.#unanswered.delete(key);
        return answer.body.data;
      }
      if (answer && !this.tolerated.includes(answer.body.code))
        throw new Error(`${call.path}: ${JSON.stringify(answer.body)}`);
      if (answer) this.failures.set(answer.body.code, { status: answer.status, ...answer.body });
      if (name === 'recordPayment') this.hasLostPayment = true;
      if (!this.#unanswered.has(key)) this.interrupted[name] += 1;
      this.#unanswered.add(key);
      await sleep(RETRY_MS);
    }
  }

  async #order({ nurse, clinicId }) {
    await this.#insist(nurse, putInCart, { clinicId, productStoreId: this.productId, quantity: 2 });
    const order = await this.#insist(nurse, checkOut, { clinicId, expectedTotal: ORDER_TOTAL }, 'checkOut');
    this.orders.push({ id: order.id, number: order.number, total: ORDER_TOTAL });
  }

  /** Small parts of one large invoice, so that a payment that was taken twice would not be refused. */
  async #pay() {
    const payment = { amount: 1 + (this.payments.length % 9), reference: `Part ${this.payments.length}` };
    await this.#insist(
      this.world.admin,
      recordPayment,
      { invoiceId: this.account.id, ...payment },
      'recordPayment',
    );
    this.payments.push(payment);
    this.hasLostPayment = false;
  }

  async #treat() {
    const [visit] = this.#waiting;
    if (!visit) return sleep(1);
    await this.#insist(this.treater.nurse, completeVisit, visit, 'completeVisit');
    this.treatments.push({ id: this.#waiting.shift().id });
  }

  /** Charts and prescribes visits while the server is well, and lets them all go to be completed. */
  async queueTreatments(count) {
    const visits = [];
    while (visits.length < count) {
      const { id, read } = await this.treater.prepare({ Forehead: 1 });
      visits.push({ id, version: (await read()).chartVersion });
    }
    this.#waiting.push(...visits);
  }

  /** How many of the calls that await another try were in fact saved. */
  async countSavedUnanswered() {
    const db = await openReader(this.world.dataFolder, this.world.databaseUrl);
    const saved = db
      .selectFrom('idempotencyKeys')
      .select('key')
      .where('key', 'in', ['', ...this.#unanswered]);
    return (await saved.execute().finally(() => db.destroy())).length;
  }

  start() {
    const repeat = async (step) => {
      while (this.#isRunning) await step();
    };
    const steps = [
      ...this.buyers.map((buyer) => () => this.#order(buyer)),
      () => this.#pay(),
      () => this.#treat(),
    ];
    this.running = Promise.all(steps.map(repeat));
    this.running.catch(() => (this.#isRunning = false));
  }

  async until(isDone) {
    while (!isDone()) await Promise.race([this.running, sleep(5)]);
  }

  /** Waits until one more order and payment, and every queued treatment, have been acknowledged. */
  advance() {
    const [orders, payments] = [this.orders.length, this.payments.length];
    return this.until(
      () => this.orders.length > orders && this.payments.length > payments && this.#waiting.length === 0,
    );
  }

  finish() {
    this.#isRunning = false;
    return this.running;
  }

  [Symbol.dispose]() {
    this.#isRunning = false;
    this.#isAbandoned = true;
  }

  /** Reads the database itself, and expects exactly what was acknowledged: nothing lost, doubled or half done. */
  async expectExactlyOnce(place = this.world) {
    const db = await openReader(place.dataFolder, place.databaseUrl);
    const rows = (table, columns, filter) =>
      db
        .selectFrom(table)
        .select(columns)
        .where((row) => row.and(filter))
        .orderBy('id')
        .execute();
    try {
      expect(await rows('orders', ['id', 'number', 'total'], { total: ORDER_TOTAL })).toEqual(
        byId(this.orders),
      );
      expect(await rows('storeProducts', ['stock'], { id: this.productId })).toEqual([
        { stock: WAREHOUSE - 2 * this.orders.length },
      ]);
      const paid = await rows('payments', ['amount', 'reference'], { status: 'paid' });
      expect([new Set(paid), paid.length]).toEqual([new Set(this.payments), this.payments.length]);
      expect(await rows('visits', ['id'], { status: 'completed' })).toEqual(byId(this.treatments));
      expect(await rows('batches', ['onHand'], { id: this.treater.batchIds.A1 })).toEqual([
        { onHand: (UNITS_HELD - this.treatments.length) * 1000 },
      ]);
    } finally {
      await db.destroy();
    }
  }
}
