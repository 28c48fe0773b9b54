import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MIGRATIONS } from '#server/db/migrations/index.ts';
import { JOBS } from '#server/features/jobs/runner.ts';
import { createArticle } from '#shared/articles/contract.ts';
import { myDetails, signIn, signOut } from '#shared/auth/contract.ts';
import { getExport, saveExport, startRegisterExport } from '#shared/exports/contract.ts';
import { uploadDocument } from '#shared/files/contract.ts';
import { setUp } from '#shared/installation/contract.ts';
import { sendInvitation } from '#shared/invitations/contract.ts';
import { liveEvents } from '#shared/live/contract.ts';
import { saveMailServer } from '#shared/mail/contract.ts';
import { removePerson } from '#shared/people/contract.ts';
import { addPractice, addStockedPractice, identity } from '../support/builders.ts';
import { pdfText } from '../support/pdf.ts';
import { PASSWORD, SETUP } from '../support/world.ts';
import { createCluster, objectsIn } from './cluster.ts';

let [cluster, one, two] = [];
beforeAll(async () => {
  cluster = await createCluster();
  [one, two] = await Promise.all([cluster.node().start(), cluster.node().start()]);
  await one.setUp();
});
afterAll(() => cluster[Symbol.asyncDispose]());

test('two nodes that meet at an empty database migrate it once, print one link, and run each job once', async () => {
  await using empty = await createCluster();
  // The first migration's tables are held back until both nodes wait, so that they truly meet.
  await empty.query('begin');
  await empty.query('create table users (id int)');
  const nodes = [empty.node(), empty.node()];
  const starting = Promise.all(nodes.map((node) => node.start()));
  const waits = async () =>
    (
      await cluster.query(
        `select wait_event from pg_stat_activity where datname = $1 and wait_event_type = 'Lock' order by 1`,
        new URL(empty.env.VIRIDIAN_DATABASE_URL).pathname.slice(1),
      )
    ).map((row) => row.wait_event);
  await expect.poll(waits).toEqual(['advisory', 'transactionid']);
  await empty.query('rollback');
  const [first, second] = await starting;

  const applied = await empty.query('select name from kysely_migration order by name');
  expect(applied.map(({ name }) => name)).toEqual(Object.keys(MIGRATIONS));
  expect(first.setupCode).toMatch(/^\w{64}$/);
  expect(second.setupCode).toBe(first.setupCode);
  expect(first.setupCode).not.toBe(one.setupCode);
  await second.nobody.call(setUp, { ...SETUP, setupCode: first.setupCode });
  expect((await first.nobody.attempt(setUp, { ...SETUP, setupCode: first.setupCode })).status).toBe(419);

  const lines = () => nodes.flatMap((node) => node.log);
  const runsOf = (name) => lines().filter(({ msg, job }) => msg === 'A job ran' && job === name).length;
  await expect.poll(() => JOBS.filter(({ name }) => runsOf(name) === 0)).toEqual([]);
  expect(await Promise.all(nodes.map((node) => node.stop()))).toEqual([0, 0]);
  // The others may rightly have come round again.
  for (const { name } of JOBS.filter(({ everyMs }) => everyMs > 120_000)) expect(runsOf(name), name).toBe(1);
  expect(lines().filter(({ level }) => level !== 'info')).toEqual([]);
  expect(await objectsIn(empty.bucket)).toHaveLength(1);
});

test('a sign-in on one node works on the other, until it is signed out there', async () => {
  const { nurse } = await addPractice(one);
  expect(await two.visitedBy(nurse).call(myDetails)).toMatchObject({ id: nurse.user.id });
  await two.visitedBy(nurse).call(signOut);
  expect((await nurse.attempt(myDetails)).status).toBe(401);
});

test('events cross to the other node, and so does the removal of a person', async () => {
  const nurse = two.visitedBy((await addPractice(one)).nurse);
  const stream = await nurse.call(liveEvents);
  await one.admin.call(createArticle, { kind: 'notice', title: 'For all', body: 'News.' });
  await one.admin.call(removePerson, { id: nurse.user.id });
  expect((await text(stream)).match(/^data: .*/gm)).toEqual(
    expect.arrayContaining(['data: articles', 'data: access']),
  );
  expect((await nurse.attempt(myDetails)).status).toBe(401);
});

test('five wrong passwords in all lock an account, however they are spread', async () => {
  const { email } = (await addPractice(one)).nurse.user;
  const guess = async (node, password) => (await node.nobody.attempt(signIn, { email, password })).status;
  const statuses = await Promise.all(
    [one, two, one, two, one, two, one, two].map((node) => guess(node, 'Wrong-1!')),
  );
  expect(statuses.toSorted((a, b) => a - b)).toEqual([401, 401, 401, 401, 401, 429, 429, 429]);
  expect([await guess(one, PASSWORD), await guess(two, PASSWORD)]).toEqual([429, 429]);
});

test('a file that one node takes or makes is served by the other, and neither keeps anything', async () => {
  const content = `%PDF-1.7\n${'0123456789'.repeat(700_000)}\n%%EOF\n`;
  const { id, url } = await one.admin.call(uploadDocument, {}, { file: new File([content], 'long.pdf') });
  expect((await (await fetch(two.url + url)).text()) === content).toBe(true);
  const part = await fetch(two.url + url, { headers: { range: 'bytes=6000011-6000014' } });
  expect([part.status, await part.text()]).toEqual([206, '2345']);
  expect(await objectsIn(cluster.bucket)).toContain(`files/${id.slice(-2)}/${id}`);

  const { nurse, clinicId } = await addStockedPractice(one);
  const job = await nurse.call(startRegisterExport, { clinicId, format: 'pdf' });
  await expect.poll(async () => (await nurse.call(getExport, job)).status).toBe('ready');
  for (const node of [one, two]) {
    expect(pdfText(await node.visitedBy(nurse).call(saveExport, job))).toContain('Relaxa 100');
    expect(readdirSync(node.dataFolder)).toEqual([]);
  }
});

test('each message is sent once, and again under the same Message-ID if its node dies while sending', async () => {
  await using own = await createCluster();
  const received = [];
  const idsFor = (address) => received.filter(({ to }) => to === address).map(({ id }) => id);
  const smtp = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    closeTimeout: 1,
    onData(stream, { envelope }, done) {
      let raw = '';
      stream.on('data', (chunk) => (raw += chunk));
      stream.on('end', () => {
        const id = /^Message-ID:\s+(\S+)/im.exec(raw)[1];
        // The first is taken and never acknowledged.
        if (received.push({ to: envelope.rcptTo[0].address, id }) > 1) done();
      });
    },
  }).on('error', () => {});
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  await using _ = { [Symbol.asyncDispose]: () => new Promise((resolve) => smtp.close(resolve)) };

  const dying = await (await own.node().start()).setUp();
  const { port } = smtp.server.address();
  const settings = { host: '127.0.0.1', port, security: 'none', username: '', sender: 'mail@clinic.test' };
  await dying.admin.call(saveMailServer, settings);
  const invite = (node, email) =>
    node.visitedBy(dying.admin).call(sendInvitation, { ...identity({ email }), userType: 'doctor' });
  await invite(dying, 'cut@clinic.test');
  await expect.poll(() => received).toHaveLength(1);
  await dying.stop('SIGKILL');

  const others = Array.from({ length: 12 }, (_item, index) => `doctor${index}@clinic.test`);
  const survivors = await Promise.all([own.node().start(), own.node().start()]);
  await Promise.all(others.map((email, index) => invite(survivors[index % 2], email)));
  const waiting = () => own.query(`select id, attempts from outbox where status = 'waiting'`);
  await expect.poll(waiting).toHaveLength(1);
  const [{ id }] = await waiting();
  expect(await survivors[0].metrics()).toContain('viridian_queue_waiting{queue="mail"} 1\n');
  expect(idsFor('cut@clinic.test')).toHaveLength(1);

  // The dead node's five minutes pass.
  await own.query(`update outbox set due_at = due_at - interval '5 minutes' where id = $1`, id);
  await expect.poll(waiting).toEqual([]);
  await Promise.all(survivors.map((node) => node.stop()));
  expect(idsFor('cut@clinic.test')).toEqual([`<${id}@clinic.test>`, `<${id}@clinic.test>`]);
  expect(others.map((email) => idsFor(email).length)).toEqual(others.map(() => 1));
});
