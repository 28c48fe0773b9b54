import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '#server/db/database.ts';
import { runDueJobs } from '#server/features/jobs/runner.ts';
import { readBacklog } from '#server/monitoring/backlog.ts';
import { signIn } from '#shared/auth/contract.ts';
import { uploadDocument } from '#shared/files/contract.ts';
import { health } from '#shared/installation/contract.ts';
import { sendInvitation } from '#shared/invitations/contract.ts';
import { liveEvents } from '#shared/live/contract.ts';
import { searchPatients, registerPatient } from '#shared/patients/contract.ts';
import { addPatient, addPractice, identity } from '../support/builders.ts';
import { pdf } from '../support/files.ts';
import { ServerNode, viridian } from '../support/node.ts';
import { createPostgresDatabase, IS_POSTGRES, PASSWORD, SETUP, World } from '../support/world.ts';

const NAME = 'Quillfeather';
const MINUTE = 60_000;
const PATIENTLY = { timeout: 60_000 };

async function startNode(...flags) {
  const node = new ServerNode(
    flags,
    IS_POSTGRES ? { VIRIDIAN_DATABASE_URL: await createPostgresDatabase() } : {},
  );
  onTestFinished(() => node[Symbol.asyncDispose]());
  return (await node.start()).setUp();
}

/** Makes the database fail with the name in its message, in a call and in background work. */
function sabotage(table, event) {
  return IS_POSTGRES
    ? `create or replace function fail() returns trigger language plpgsql as $$ begin raise '${NAME}'; end $$;
       create trigger fail before ${event} on ${table} for each row execute function fail()`
    : `create trigger fail_${table} before ${event} on ${table} begin select raise(abort, '${NAME}'); end`;
}

test('a name reaches neither the log nor the metrics, wherever it is typed and whatever fails', async () => {
  const node = await startNode('--log-level', 'info');
  const practice = await addPractice(node);
  const { nurse, clinicId } = practice;
  await addPatient(practice, { lastName: NAME });
  const found = await nurse.attempt(searchPatients, { clinicId, search: NAME });
  expect(found.body.data.total).toBe(1);
  await node.nobody.attempt(signIn, { email: `${NAME}@clinic.test`, password: NAME });
  const headers = { 'x-request-id': NAME, 'request-id': NAME, 'user-agent': NAME, cookie: `a=${NAME}` };
  for (const path of [`/api/v1/patientDetail/${NAME}`, `/api/${NAME}`, `/${NAME}?${NAME}`, `/api/%E0${NAME}`])
    await (await fetch(node.url + path, { headers })).text();
  const malformed = { method: 'POST', body: `{${NAME}`, headers: { 'content-type': 'application/json' } };
  expect((await fetch(node.url + signIn.path, malformed)).status).toBe(400);
  const { id, url } = await nurse.call(uploadDocument, {}, { file: pdf(`${NAME}.pdf`) });
  rmSync(join(node.dataFolder, 'files', id.slice(-2), id));
  expect((await fetch(node.url + url)).status).toBe(500);

  const database = await openDatabase(node.dataFolder, node.env.VIRIDIAN_DATABASE_URL);
  for (const statement of [sabotage('patients', 'insert'), sabotage('outbox', 'update')])
    await database.transact((tx) => sql.raw(statement).execute(tx));
  await database.close();
  await expect(addPatient(practice, { firstName: NAME })).rejects.toThrow('answered 500');
  await node.admin.call(sendInvitation, { ...identity({ lastName: NAME }), userType: 'doctor' });
  await expect.poll(() => node.log.map(({ msg }) => msg), PATIENTLY).toContain('Background work failed');

  const metrics = await node.metrics();
  expect(await (await fetch(`${node.url}/metrics`)).text()).not.toContain('viridian_calls');
  await node.stop();
  expect((node.printed + metrics).toLowerCase()).not.toContain(NAME.toLowerCase());
  expect(node.printed + metrics).not.toMatch(new RegExp(`${clinicId}|${id}|clinic\\.test`));

  expect(node.log.filter(({ requestId }) => requestId === found.headers.get('x-request-id'))).toEqual([
    {
      level: 'info',
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      pid: node.command.child.pid,
      hostname: expect.any(String),
      requestId: expect.any(String),
      method: searchPatients.method,
      route: searchPatients.path,
      status: 200,
      ms: expect.any(Number),
      msg: 'A call was answered',
    },
  ]);
  expect(node.log).toContainEqual(expect.objectContaining({ level: 'error', route: registerPatient.path }));
  const registering = `method="POST",route="${registerPatient.path}"`;
  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      `viridian_calls_total{${registering},status="200"} 1`,
      `viridian_calls_total{${registering},status="500"} 1`,
      `viridian_call_duration_seconds_count{${registering}} 2`,
      'viridian_calls_total{method="GET",route="/api/v1/patientDetail/:id",status="401"} 1',
      'viridian_database_up 1',
      'viridian_job_failed{name="unused-files"} 0',
      expect.stringMatching(/^viridian_queue_waiting\{queue="mail"\} [1-9]/),
      expect.stringMatching(/^process_resident_memory_bytes \d{8}/),
    ]),
  );
});

test('on SIGTERM a server stops being ready, ends its streams, finishes its calls, and exits quietly', async () => {
  const node = await startNode('--stop-delay', '3', '--stop-grace', '3600');
  const stream = await node.admin.call(liveEvents);
  await once(connect(Number(new URL(node.url).port), '127.0.0.1').resume(), 'connect');
  const underWay = request(node.url + signIn.path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', expect: '100-continue' },
  });
  underWay.flushHeaders();
  await once(underWay, 'continue');
  expect(await node.readiness()).toEqual([200]);

  const exited = node.stop();
  await expect.poll(() => node.readiness(), PATIENTLY).toEqual([503, 'stopping']);
  expect((await node.nobody.attempt(health)).status).toBe(200);
  expect(await text(stream)).toContain(': listening');
  await expect.poll(() => fetch(`${node.url}/api/live`).catch(() => 'refused'), PATIENTLY).toBe('refused');

  underWay.end(JSON.stringify({ email: SETUP.admin.email, password: PASSWORD }));
  const [answer] = await once(underWay, 'response');
  expect((await json(answer)).data.firstName).toBe('Ada');
  expect(await exited).toBe(0);
  expect(node.log.filter(({ msg }) => !msg.includes('must exist'))).toEqual([]);
});

test('a call that never ends is cut off when its time is up', async () => {
  const world = await new World().start({ stopGraceMs: 100 });
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const endless = request(world.url + signIn.path, { method: 'POST', headers });
  endless.flushHeaders();
  await once(endless, 'continue');
  const [[error]] = await Promise.all([once(endless, 'error'), world[Symbol.asyncDispose]()]);
  expect(error.code).toBe('ECONNRESET');
});

test.skipIf(IS_POSTGRES).each([
  ['--log-level chatty', '--log-level must be one of: info, warn, error, silent.'],
  ['--metrics-port 70000', '--metrics-port must be a number from 0 to 65535.'],
  ['--s3-endpoint http://127.0.0.1', 'Name the bucket with --s3-bucket.'],
  ['--s3-bucket files', 'A bucket needs PostgreSQL'],
])('serving with %s is refused', async (flags, message) => {
  await using node = new ServerNode();
  const { ended } = viridian(['serve', '--data', node.dataFolder, ...flags.split(' ')]);
  expect(await ended).toEqual({ code: 1, printed: expect.stringContaining(message) });
});

test('a job that outlasts its lease is not started again, and the backlog says what is late', async () => {
  await using world = await (await new World().start()).setUp();
  const { services } = world.server;
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const [started, finished] = [Promise.withResolvers(), Promise.withResolvers()];
  const run = vi.fn().mockResolvedValue();
  run.mockImplementationOnce(() => {
    started.resolve();
    return finished.promise;
  });
  const tick = () => runDueJobs(services, undefined, [{ name: 'long', everyMs: MINUTE, run }]);
  const readLease = () => world.database.read.selectFrom('jobs').select('dueAt').executeTakeFirst();

  await world.admin.call(sendInvitation, { ...identity(), userType: 'doctor' });
  const first = tick();
  await started.promise;
  const lease = await readLease();
  world.wait(9 * MINUTE);
  vi.advanceTimersByTime(MINUTE);
  await expect.poll(readLease, PATIENTLY).not.toEqual(lease);
  world.wait(9 * MINUTE);
  await tick();
  finished.resolve();
  await first;
  expect(run).toHaveBeenCalledOnce();

  world.wait(3 * MINUTE);
  expect(await readBacklog(world.database.read, world.now)).toEqual({
    queues: [
      { queue: 'mail', waiting: 1, overdueSeconds: 21 * 60 },
      { queue: 'hubspot', waiting: 0, overdueSeconds: 0 },
      { queue: 'exports', waiting: 0, overdueSeconds: 0 },
    ],
    failedMail: 0,
    jobs: [{ name: 'long', overdueSeconds: 2 * 60, hasFailed: false }],
  });
});
