import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { deliverDueMail } from '#server/features/mail/delivery.ts';
import {
  getMailServer,
  keepMessage,
  listOutbox,
  removeMailServer,
  resendFailing,
  resendMessage,
  saveMailServer,
  testMailServer,
} from '#shared/mail/contract.ts';
import { listTasks } from '#shared/notices/contract.ts';
import { checkOut } from '#shared/orders/contract.ts';
import { addPractice, addProduct, addSupplier, fillCart, placeOrder } from '../support/builders.ts';
import { useWorld } from '../support/world.ts';

const MINUTE = 60_000;
const world = useWorld();
const deliver = () => deliverDueMail(world.server.services);
const outboxFor = async (order) => (await world.admin.call(listOutbox, { search: order.number })).items;

let [received, isBusy, settings] = [[], false, {}];
const smtp = new SMTPServer({
  allowInsecureAuth: true,
  disableReverseLookup: true,
  disabledCommands: ['STARTTLS'],
  onAuth: ({ password }, _, done) =>
    password === 'smtp secret' ? done(null, { user: 'clinic' }) : done(new Error('Wrong password')),
  onData(stream, { envelope }, done) {
    let text = '';
    stream.on('data', (chunk) => (text += chunk));
    stream.on('end', () => {
      if (!isBusy) received.push({ to: envelope.rcptTo[0].address, text });
      done(isBusy ? Object.assign(new Error('Try later'), { responseCode: 451 }) : null);
    });
  },
});

beforeAll(async () => {
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  settings = {
    host: '127.0.0.1',
    port: smtp.server.address().port,
    security: 'none',
    username: 'clinic',
    sender: 'shop@clinic.test',
  };
});
afterAll(() => new Promise((resolve) => smtp.close(resolve)));
beforeEach(async () => {
  [received, isBusy] = [[], false];
  await world.admin.call(saveMailServer, { ...settings, password: 'smtp secret' });
});

test('an order mails its buyer, and each supplier only its own part, once though two nodes deliver', async () => {
  const practice = await addPractice(world);
  await fillCart(practice, {
    [await addProduct(world, {
      name: 'Needles',
      supplierId: await addSupplier(world, { email: 'needles@supplier.test' }),
    })]: 2,
    [await addProduct(world, {
      name: 'Gauze',
      supplierId: await addSupplier(world, { email: 'gauze@supplier.test' }),
    })]: 1,
  });
  await practice.nurse.attempt(checkOut, { clinicId: practice.clinicId, expectedTotal: 1 });
  await deliver();
  expect(received).toEqual([]);

  await placeOrder(practice, {});
  await Promise.all([deliver(), deliver()]);
  const textTo = (address) => received.find(({ to }) => to === address).text;
  expect(received).toHaveLength(3);
  expect(textTo(practice.nurse.user.email)).toContain('$990.00');
  expect(textTo('needles@supplier.test')).toContain('2 x Needles');
  expect(textTo('needles@supplier.test')).not.toContain('Gauze');
});

test('a failed message waits its turn, survives a restart, and goes under the same id', async () => {
  const order = await placeOrder(await addPractice(world), { [await addProduct(world)]: 1 });
  isBusy = true;
  await deliver();
  const [message] = await outboxFor(order);
  expect(message).toMatchObject({
    status: 'waiting',
    attempts: 1,
    lastError: expect.stringMatching(/^The mail server refused the message\..*Try later/),
  });

  isBusy = false;
  await world.stop();
  await world.start();
  await deliver();
  expect(received).toEqual([]);
  world.wait(MINUTE);
  await deliver();
  expect(received.filter(({ text }) => text.includes(`<${message.id}@clinic.test>`))).toHaveLength(1);
  expect(await outboxFor(order)).toMatchObject([{ status: 'sent' }, { status: 'sent' }]);
});

test('after seven attempts a message has failed', async () => {
  const order = await placeOrder(await addPractice(world), { [await addProduct(world)]: 1 });
  isBusy = true;
  for (let attempt = 0; attempt < 8; attempt++) {
    await deliver();
    world.wait(24 * 60 * MINUTE);
  }
  expect(await outboxFor(order)).toMatchObject([
    { status: 'failed', attempts: 7 },
    { status: 'failed', attempts: 7 },
  ]);
});

test('failing mail is put on the notice board, and can be given up on or retried all at once', async () => {
  const { admin } = world;
  await admin.call(resendFailing);
  await deliver();
  const tasks = async () =>
    (await admin.call(listTasks)).tasks.filter(({ path }) => path === 'outbox?status=failing');
  await placeOrder(await addPractice(world), { [await addProduct(world)]: 1 });
  isBusy = true;
  await deliver();
  expect(await tasks()).toEqual([]);
  world.wait(MINUTE);
  await deliver();
  expect(await tasks()).toMatchObject([{ title: '2 emails could not be sent', isUrgent: true }]);

  const {
    items: [unwanted, wanted],
    failing,
  } = await admin.call(listOutbox, { status: 'failing' });
  expect(failing).toBe(2);
  await admin.call(keepMessage, unwanted);
  [received, isBusy] = [[], false];
  expect(await admin.call(resendFailing)).toEqual({ count: 1 });
  await deliver();
  expect(received).toMatchObject([{ to: wanted.recipient }]);
  expect(await tasks()).toEqual([]);
  expect((await admin.attempt(keepMessage, wanted)).body.code).toBe('not_failing');
});

test('with no mail server mail is kept, and adding one sends only what is asked for', async () => {
  await world.admin.call(removeMailServer);
  const order = await placeOrder(await addPractice(world), { [await addProduct(world)]: 1 });
  await deliver();
  const [{ id, status }] = await outboxFor(order);
  expect(status).toBe('kept');
  expect((await world.admin.attempt(resendMessage, { id })).body.code).toBe('no_mail_server');

  await world.admin.call(saveMailServer, { ...settings, password: 'smtp secret' });
  await world.admin.call(resendMessage, { id });
  await deliver();
  expect(received).toHaveLength(1);
  expect((await world.admin.attempt(resendMessage, { id })).status).toBe(409);
});

test('the password is stored encrypted, never read back, and reused only for its own account', async () => {
  const { admin } = world;
  expect(await admin.call(getMailServer)).toEqual({ server: settings });
  expect(
    JSON.stringify(await world.database.read.selectFrom('mailServer').selectAll().execute()),
  ).not.toContain('smtp secret');
  expect(await admin.call(testMailServer, settings)).toEqual({ host: '127.0.0.1' });
  expect((await admin.attempt(testMailServer, { ...settings, password: 'wrong' })).body.msg).toContain(
    'Wrong password',
  );
  expect((await admin.attempt(testMailServer, { ...settings, username: 'another' })).status).toBe(409);
});
