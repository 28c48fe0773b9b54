import { once } from 'node:events';
import { globSync } from 'node:fs';
import { connect } from 'node:net';
import { describe, expect, test } from 'vitest';
import { removeUnusedFiles } from '#server/features/files/unused.ts';
import { runDueJobs } from '#server/features/jobs/runner.ts';
import { createArticle } from '#shared/articles/contract.ts';
import { getClinic, uploadClinicPhoto } from '#shared/clinics/contract.ts';
import { deleteUpload, uploadDocument } from '#shared/files/contract.ts';
import { sendInvitation } from '#shared/invitations/contract.ts';
import { liveEvents } from '#shared/live/contract.ts';
import { clearBadge, getBadge, listNotifications, markRead } from '#shared/notifications/contract.ts';
import { removePerson } from '#shared/people/contract.ts';
import { getFlag, getSettings, listJobs, saveSettings } from '#shared/settings/contract.ts';
import { addPractice, addProduct, identity, placeOrder } from '../support/builders.ts';
import { pdf, photo, PNG } from '../support/files.ts';
import { useWorld, World } from '../support/world.ts';

const HOUR = 3_600_000;
const world = useWorld();
const fetchFile = (url) => fetch(world.url + url);
const invite = (client) =>
  world.admin.call(sendInvitation, { ...identity({ email: client.user.email }), userType: 'doctor' });

describe('a file', () => {
  test('is known by its content, and is fetched only by its unexpired signed address', async () => {
    const { nurse, clinicId: key } = await addPractice(world);
    const upload = (file) => nurse.attempt(uploadClinicPhoto, { key }, { file });
    for (const file of [
      new File(['<svg onload="alert(1)"/>'], 'photo.png'),
      pdf('photo.jpg'),
      new File([], 'empty.png'),
    ])
      expect((await upload(file)).body.fields).toEqual({ file: 'Choose a JPEG, PNG or WebP file.' });
    expect((await upload()).body.fields).toEqual({ file: 'Send one file as multipart form data.' });
    expect((await upload(new File([PNG, Buffer.alloc(25 * 1024 * 1024)], 'huge.png'))).status).toBe(413);

    const { name, url } = (await upload(photo('Façade <1>.html'))).body.data;
    const answer = await fetchFile(url);
    expect([name, answer.headers.get('content-type')]).toEqual(['Façade 1.png', 'image/png']);
    expect(Buffer.from(await answer.arrayBuffer())).toEqual(PNG);
    expect((await fetchFile(url.replace('expires=1', 'expires=2'))).status).toBe(404);
    world.wait(2 * HOUR);
    expect((await fetchFile(url)).status).toBe(404);
    expect((await fetchFile((await nurse.call(getClinic, { id: key })).photos[0].url)).status).toBe(200);
  });

  test('that no record names is removed after a day, and one that a record names stays', async () => {
    const { nurse, clinicId: key } = await addPractice(world);
    const [kept, loose] = [
      await nurse.call(uploadClinicPhoto, { key }, { file: photo() }),
      await nurse.call(uploadDocument, {}, { file: pdf() }),
    ];
    expect((await nurse.attempt(deleteUpload, kept)).body.code).toBe('in_use');
    const onDisk = async (hours) => {
      world.wait(hours * HOUR);
      await removeUnusedFiles(world.server.services);
      return [kept, loose].map(({ id }) => globSync(`files/*/${id}`, { cwd: world.dataFolder }).length);
    };
    expect([await onDisk(23), await onDisk(2)]).toEqual([
      [1, 1],
      [1, 0],
    ]);
  });
});

test('the bell counts what is new since it was opened, and each notification is read by itself', async () => {
  const { nurse } = await addPractice(world);
  await Promise.all([invite(nurse), invite(nurse)]);
  expect(await nurse.call(getBadge)).toEqual({ count: 2 });
  await nurse.call(clearBadge);
  await nurse.call(markRead, (await nurse.call(listNotifications)).items[0]);
  expect([
    await nurse.call(getBadge),
    (await nurse.call(listNotifications)).items.map(({ isRead }) => isRead),
  ]).toEqual([{ count: 0 }, [true, false]]);
});

test("a stream carries its own person's events and everyone's, and ends when they are removed", async () => {
  const [{ nurse }, other] = [await addPractice(world), await addPractice(world)];
  const stream = await nurse.call(liveEvents);
  await invite(other.nurse);
  await world.admin.call(createArticle, { kind: 'notice', title: 'For all', body: 'News.' });
  await world.admin.call(removePerson, { id: nurse.user.id });
  expect(
    (await new Response(stream).text()).match(/^data: .*/gm).toSorted((a, b) => a.localeCompare(b)),
  ).toEqual(['data: access', 'data: articles']);
});

test('the server stops with a stream open, and with a connection that never speaks', async () => {
  await using other = await (await new World().start()).setUp();
  const silent = connect(other.server.port, '127.0.0.1');
  await once(silent, 'connect');
  const stream = await other.admin.call(liveEvents);
  await Promise.all([other.stop(), once(silent, 'close')]);
  expect(await new Response(stream).text()).toBe(': listening\n\n');
});

test('a due job runs on one node, catches up once after a long stop, and is tried again after a failure', async () => {
  const { services } = world.server;
  let runs = 0;
  const run = async () => {
    if (++runs === 2) throw new Error('The disk is full');
  };
  const tick = async (hours) => {
    world.wait(hours * HOUR);
    await Promise.all(
      [1, 2].map(() => runDueJobs(services, undefined, [{ name: 'counting', everyMs: 24 * HOUR, run }])),
    );
    return runs;
  };
  expect([
    await tick(0),
    await tick(23),
    await tick(200),
    await tick(0),
    await tick(1),
    await tick(1),
  ]).toEqual([1, 1, 2, 2, 3, 3]);

  await runDueJobs(services);
  for (const job of (await world.admin.call(listJobs)).jobs)
    expect(job).toMatchObject({ lastRunAt: world.now, lastError: '' });
});

test('a flag is read by anyone signed in, and a closed shop takes no order', async () => {
  const practice = await addPractice(world);
  const key = 'drugbook-batch-optional';
  expect((await practice.nurse.call(getFlag, { key })).value).toBe(false);
  const saved = await world.admin.call(saveSettings, {
    version: 1,
    flags: { [key]: true },
    isShopOpen: false,
  });
  expect(saved.flags).toMatchObject({ [key]: true, 'web-patient-documents': true });
  expect((await practice.nurse.call(getFlag, { key })).value).toBe(true);
  await expect(placeOrder(practice, { [await addProduct(world)]: 1 })).rejects.toThrow('shop_closed');
});

test('the missed-call settings are checked and kept', async () => {
  const { version } = await world.admin.call(getSettings);
  expect(
    (await world.admin.attempt(saveSettings, { version, missedCallMinutes: 0 })).body.fields,
  ).toHaveProperty('missedCallMinutes');
  const chosen = { missedCallMinutes: 12, missedCallGoesToDirector: false };
  await world.admin.call(saveSettings, { version, ...chosen });
  expect(await world.admin.call(getSettings)).toMatchObject(chosen);
});
