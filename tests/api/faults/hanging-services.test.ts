/** Every outside service hangs at once, so that the real time limits are waited out only once. */
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pushToBooks } from '#server/features/accounting/pushing.ts';
import { deliverDueEvents } from '#server/features/hubspot/delivery.ts';
import { deliverDueMail } from '#server/features/mail/delivery.ts';
import { listPushes } from '#shared/accounting/contract.ts';
import { askAssistant, saveAssistantSettings, testAssistantModel } from '#shared/assistant/contract.ts';
import { addPaymentMethod, connectStripe } from '#shared/cards/contract.ts';
import { DURATION } from '#shared/constants.ts';
import { testContentSource } from '#shared/content-sources/contract.ts';
import { testSentry } from '#shared/faults/contract.ts';
import { createWebhook, listDeliveries } from '#shared/hubspot/contract.ts';
import { listOutbox, saveMailServer, testMailServer } from '#shared/mail/contract.ts';
import { testTaxJar } from '#shared/sales-tax/contract.ts';
import { connect, startSending } from '../../support/books.ts';
import { addPatient } from '../../support/builders.ts';
import { Eventbrite, Prismic } from '../../support/content-sources.ts';
import { openGate } from '../../support/gate.ts';
import { HubSpot } from '../../support/hubspot.ts';
import { openMailbox } from '../../support/mailbox.ts';
import { LoopbackModel } from '../../support/model.ts';
import { addPayer, pollLater, TOTAL } from '../../support/paying.ts';
import { Sage } from '../../support/sage.ts';
import { Sentry } from '../../support/sentry.ts';
import { LoopbackStripe } from '../../support/stripe.ts';
import { TaxJar } from '../../support/taxjar.ts';
import { brokenRules } from '../../support/verifying.ts';
import { World } from '../../support/world.ts';
import { Xero } from '../../support/xero.ts';

const VENDORS = { Xero, Sage, TaxJar, Prismic, Eventbrite, HubSpot, Sentry, LoopbackModel, LoopbackStripe };

let [world, vendors, gates, mailbox, payer] = [];
const call = (...args) => world.admin.call(...args);
const mailServer = () => ({ ...mailbox.settings, port: gates.mail.port });

beforeEach(async () => {
  world = await (await new World().start()).setUp();
  mailbox = await openMailbox();
  [vendors, gates] = [{}, { mail: await openGate(mailbox.settings.port) }];
  for (const [name, Vendor] of Object.entries(VENDORS)) {
    const vendor = (vendors[name] = await new Vendor().start());
    gates[name] = await openGate(Number(new URL(vendor.address ?? vendor.url).port));
    vendor.address = gates[name].address;
  }
  const { LoopbackStripe: stripe } = vendors;
  await call(connectStripe, { ...stripe.keys, apiAddress: stripe.address });
  payer = await addPayer(world, stripe, 'good');
  for (const books of [vendors.Xero, vendors.Sage]) {
    await connect(world, books);
    await startSending(world, books);
  }
  await deliverDueMail(world.server.services);
  await call(saveMailServer, mailServer());
  await call(createWebhook, { name: 'Orders', event: 'order.placed', url: vendors.HubSpot.url });
  await call(saveAssistantSettings, vendors.LoopbackModel.settings);
});

afterEach(async () => {
  for (const part of [world, ...Object.values(gates), ...Object.values(vendors), mailbox])
    await part[Symbol.asyncDispose]();
});

function hang(isHanging) {
  for (const gate of Object.values(gates)) gate.isHanging = isHanging;
}

const waitedOn = (...names) =>
  vi.waitFor(() => expect(names.filter((name) => gates[name].swallowed === 0)).toEqual([]), 60_000);

/** What someone who asks each service directly is told. */
function askEach() {
  const asked = [
    [testMailServer, mailServer()],
    [testTaxJar, vendors.TaxJar.account],
    [testContentSource, vendors.Prismic.account],
    [testContentSource, vendors.Eventbrite.account],
    [testSentry, { dsn: vendors.Sentry.dsn }],
    [testAssistantModel, vendors.LoopbackModel.settings],
    [addPaymentMethod, { clinicId: payer.clinicId, kind: 'card' }],
  ];
  return Promise.all(
    asked.map(async (asking) => {
      const { status, body } = await world.admin.attempt(...asking);
      return `${status} ${body.msg ?? 'Done'}`;
    }),
  );
}

const ASKED = ['mail', 'TaxJar', 'Prismic', 'Eventbrite', 'Sentry', 'LoopbackModel', 'LoopbackStripe'];
const TOLD = [
  expect.stringMatching(/^409 The mail server did not let us in/),
  ...['TaxJar', 'Prismic', 'Eventbrite', 'Sentry'].map((name) => `409 ${name} did not answer in time.`),
  expect.stringMatching(/^409 .*model did not answer in time/),
  '409 Stripe is not answering just now. Try again in a minute.',
];

const problemsOf = async (list) => (await call(list)).items.map(({ problem }) => problem);

/** After the longest wait before a first retry, everything that was queued arrives, and money only once. */
async function expectRecovery() {
  hang(false);
  await pollLater(world, DURATION.hour);
  const { services } = world.server;
  await Promise.all([deliverDueMail(services), deliverDueEvents(services), pushToBooks(services)]);

  expect(payer.charged()).toEqual([TOTAL]);
  expect(await payer.statuses()).toEqual(['paid']);
  expect((await call(listOutbox, { status: 'waiting' })).total).toBe(0);
  expect(mailbox.mailTo('orders@tern.test')).toHaveLength(2);
  const { items: pushes } = await call(listPushes);
  expect(pushes.map(({ status }) => status)).toEqual(Array(6).fill('sent'));
  expect([vendors.Xero, vendors.Sage].map(({ books }) => books.invoices.length)).toEqual([2, 2]);
  expect((await call(listDeliveries)).items.map(({ status }) => status)).toEqual(['sent', 'sent']);
  expect(await askEach()).toEqual(TOLD.map(() => '200 Done'));
  expect(await brokenRules(services)).toEqual([]);
}

test('each is named to whoever waits for it, other work goes on, and what was queued arrives afterwards', async () => {
  await payer.order();
  hang(true);
  const { services } = world.server;
  const firstMail = new AbortController();
  const waiting = Promise.all([
    askEach(),
    call(askAssistant, { openai_msg: { message: { message: 'treatments last month' } } }),
    deliverDueMail(services, firstMail.signal),
    deliverDueEvents(services),
    pushToBooks(services),
    waitedOn('HubSpot').then(() => payer.order('good')),
  ]);
  await waitedOn(...ASKED, 'HubSpot');
  firstMail.abort();
  expect(await Promise.race([waiting, addPatient(payer).then(() => 'Registered')])).toBe('Registered');

  const [told, reply, , , , order] = await waiting;
  expect(told).toEqual(TOLD);
  expect(reply).toMatchObject({ readBy: 'parser', note: expect.stringContaining('no usable answer') });
  expect(order.payment.status).toBe('processing');
  expect(await problemsOf(listDeliveries)).toContain('HubSpot did not answer in time.');
  expect(await problemsOf(listPushes)).toEqual(
    expect.arrayContaining(['Xero did not answer in time.', 'Sage did not answer in time.']),
  );
  expect(JSON.stringify(await call(listOutbox, { status: 'waiting' }))).toContain('could not be reached');
  await expectRecovery();
});

test('none holds up stopping: callers are told before the server closes, and the next start catches up', async () => {
  await payer.order();
  await world.stop();
  hang(true);
  await world.start({ withoutChores: false });
  await waitedOn('mail', 'HubSpot');
  const ordering = payer.order('good');
  await waitedOn('LoopbackStripe');
  const asking = askEach();
  await waitedOn(...ASKED);

  // Had a call waited out its service's own time limit, its connection would have been cut unanswered.
  await world.stop();
  expect(await asking).toEqual(TOLD);
  expect((await ordering).payment.status).toBe('processing');

  await world.start();
  await expectRecovery();
});
