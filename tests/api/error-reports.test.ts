import { afterEach, beforeEach, expect, test } from 'vitest';
import { runDueJobs } from '#server/features/jobs/runner.ts';
import { DURATION } from '#shared/constants.ts';
import { getSentry, removeSentry, reportFault, saveSentry, testSentry } from '#shared/faults/contract.ts';
import { faultOf } from '#shared/faults/fault.ts';
import { VERSION } from '#shared/version.ts';
import { addPatient, addPractice } from '../support/builders.ts';
import { Sentry } from '../support/sentry.ts';
import { World } from '../support/world.ts';

let [world, sentry] = [];

beforeEach(async () => {
  world = await (await new World().start()).setUp();
  sentry = await new Sentry().start();
});
afterEach(() => Promise.all([world[Symbol.asyncDispose](), sentry[Symbol.asyncDispose]()]));

const switchOn = () => world.admin.call(saveSentry, { dsn: sentry.dsn });
const settled = () => world.server.services.faults.settled();
const fromPage = (route) => ({ ...faultOf(new TypeError('No.'), route), source: 'page', version: VERSION });
async function report(route) {
  await world.admin.call(reportFault, fromPage(route));
  await settled();
}

test('it is off until switched on, tests a DSN before saving, and never shows the key', async () => {
  await report('/before');
  for (const dsn of ['sentry', 'https://sentry.example.com/42', 'http://key@sentry.example.com/42'])
    expect((await world.admin.attempt(saveSentry, { dsn })).body.fields, dsn).toHaveProperty('dsn');
  const { body } = await world.admin.attempt(testSentry, { dsn: sentry.dsn.replace('9f', '00') });
  expect(body.msg).toBe('Sentry said: event submission rejected with_reason: ProjectId');
  const { eventId } = await world.admin.call(testSentry, { dsn: sentry.dsn });
  expect(await world.admin.call(getSentry)).toEqual({ sentry: null });

  expect(JSON.stringify(await switchOn())).not.toContain('9f2c41');
  await report('/during');
  await world.admin.call(removeSentry);
  await report('/after');
  expect(sentry.events).toMatchObject([{ event_id: eventId, level: 'info' }, { transaction: '/during' }]);
});

test('a fault that quotes a patient is reported by its kind, place and route, without the patient', async () => {
  const practice = await addPractice(world);
  await switchOn();
  const message = 'Duplicate Imogen Quillfeather\n    at Quillfeather (/home/imogen/Quillfeather.js:1:1)';
  const { transact } = world.database;
  world.database.transact = async function failingWrite() {
    throw Object.assign(new RangeError(message), { code: 'QUILLFEATHER', detail: message, cause: message });
  };
  await expect(addPatient(practice, { firstName: 'Imogen', lastName: 'Quillfeather' })).rejects.toThrow(
    '500',
  );
  world.database.transact = transact;
  const named = Object.assign(new Error('Imogen'), { name: 'Imogen Quillfeather' });
  await runDueJobs(world.server.services, undefined, [{ name: 'nightly', run: () => Promise.reject(named) }]);
  await settled();

  const [inCall, inJob] = sentry.events;
  expect(inCall).toMatchObject({ release: `viridian@${VERSION}`, tags: { source: 'server' } });
  expect(inCall.transaction).toMatch(/^\/api\/v1\/.*patient/i);
  expect(inCall.exception.values[0].type).toBe('RangeError');
  expect(inCall.exception.values[0].stacktrace.frames.at(-1)).toMatchObject({
    filename: 'error-reports.test.ts',
    function: expect.stringContaining('failingWrite'),
  });
  expect(inJob).toMatchObject({ transaction: 'jobs/nightly', exception: { values: [{ type: 'Error' }] } });
  expect(JSON.stringify(sentry.requests)).not.toMatch(/imogen|quillfeather/i);
});

test('an app cannot slip words into a report, nor flood the project', async () => {
  await switchOn();
  for (const words of [
    { kind: 'Imogen Quillfeather' },
    { route: '/patients?search=Imogen' },
    { code: 'Imogen' },
  ])
    expect((await world.admin.attempt(reportFault, { ...fromPage('/'), ...words })).status).toBe(400);
  await world.admin.call(reportFault, { ...fromPage('/same'), message: 'Imogen' });
  for (let page = 0; page < 25; page++) await report(`/page-${Math.max(page, 2)}`);
  expect(sentry.events).toHaveLength(20);
  expect(new Set(sentry.events.map(({ transaction }) => transaction)).size).toBe(20);
  expect(JSON.stringify(sentry.requests)).not.toContain('Imogen');
});

test.each([
  [429, { 'retry-after': '90' }, true],
  [
    429,
    { 'retry-after': '1', 'x-sentry-rate-limits': '5:transaction:key, 90:default;error:organization' },
    true,
  ],
  [200, { 'x-sentry-rate-limits': '90::organization' }, true],
  [200, { 'x-sentry-rate-limits': '90:transaction;replay:project' }, false],
])('after %i with %o, holding back for 90 seconds is %s', async (status, headers, isHeld) => {
  await switchOn();
  sentry.once(/^POST/, [status, {}, headers]);
  await report('/first');
  world.wait(89 * DURATION.second);
  await report('/early');
  world.wait(DURATION.second);
  await report('/late');
  expect(sentry.events.map(({ transaction }) => transaction)).toEqual(
    isHeld ? ['/late'] : ['/early', '/late'],
  );
});

test('a Sentry that is down is shown as such, and one that hangs holds up neither a call nor stopping', async () => {
  await switchOn();
  sentry.once(/^POST/, [503]);
  await report('/down');
  expect((await world.admin.call(getSentry)).sentry).toMatchObject({
    projectId: '42',
    problem: expect.stringContaining('503'),
  });

  sentry.isHanging = true;
  const { faults } = world.server.services;
  for (const route of ['/one', '/two']) await world.admin.call(reportFault, fromPage(route));
  expect(await Promise.race([faults.settled(), world.admin.call(getSentry).then(() => 'answered')])).toBe(
    'answered',
  );
  await world.stop();
  expect(sentry.events).toEqual([]);
});
