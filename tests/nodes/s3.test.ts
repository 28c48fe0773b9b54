import { randomBytes, randomUUID } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { removeUnusedFiles } from '#server/features/files/unused.ts';
import { examineVideo } from '#server/features/files/videos.ts';
import { log } from '#server/monitoring/log.ts';
import { openS3Store } from '#server/services/s3-store.ts';
import { deleteUpload, uploadDocument } from '#shared/files/contract.ts';
import { health } from '#shared/installation/contract.ts';
import { addPractice } from '../support/builders.ts';
import { beginCheck, IN_MAY } from '../support/checks.ts';
import { webmBytes } from '../support/evidence.ts';
import { pdf } from '../support/files.ts';
import { viridian } from '../support/node.ts';
import { World } from '../support/world.ts';
import { createBucket, createCluster, endpoint, keysOf, objectsIn, openCable, s3 } from './cluster.ts';

const MB = 1024 * 1024;
const UNAVAILABLE = { body: { code: 'files_unavailable' } };
log.level = 'silent';

let name;
const bucketWith = (changes) => ({
  name,
  endpoint,
  region: 'us-east-1',
  ...keysOf('node'),
  timeoutMs: 30_000,
  ...changes,
});
beforeAll(async () => {
  name = await createBucket();
});

describe('a bucket', () => {
  test('keeps empty, small and many-part files, and tells a missing one from a failure', async () => {
    const store = await openS3Store(bucketWith());
    for (const size of [0, 1, 5 * MB, 11 * MB + 1]) {
      const [id, bytes] = [randomUUID(), randomBytes(size)];
      await store.write(id, new Blob([bytes]).stream());
      expect([await store.sizeOf(id), bytes.equals(await store.read(id))]).toEqual([size, true]);
      await store.remove(id);
      for (const ask of ['read', 'open', 'sizeOf'])
        await expect(store[ask](id)).rejects.toMatchObject({ code: 'ENOENT' });
      await store.remove(id);
    }
  });

  test('is left nothing of an upload that breaks off, whose own error is passed on', async () => {
    const store = await openS3Store(bucketWith());
    const cutOff = new Error('Cut off');
    async function* breaking() {
      yield Buffer.alloc(12 * MB);
      throw cutOff;
    }
    await expect(store.write('broken', breaking())).rejects.toBe(cutOff);
    await expect(store.sizeOf('broken')).rejects.toMatchObject({ code: 'ENOENT' });
    expect((await s3.listMultipartUploads({ Bucket: name })).Uploads ?? []).toEqual([]);
  });

  test('that hangs is given up on, and an upload to it has read only a few parts ahead', async () => {
    using cable = await openCable();
    const [sound, video] = [await openS3Store(bucketWith()), webmBytes(4 * MB)];
    await sound.write('video', video);
    const store = await openS3Store(bucketWith({ endpoint: cable.url, timeoutMs: 1000 }));

    // A reader that pauses for longer than the time-out is not the store hanging.
    const paused = await store.open('video');
    await pause(1500);
    expect(video.equals(await buffer(paused))).toBe(true);

    cable.allowance = MB;
    await expect(store.read('video')).rejects.toMatchObject(UNAVAILABLE);
    cable.mend();
    // Enough to learn the video's size, and not to read it.
    cable.allowance = 4000;
    await expect(examineVideo(store, 'video')).rejects.toMatchObject(UNAVAILABLE);

    cable.mend();
    cable.allowance = MB;
    let taken = 0;
    async function* large() {
      while (++taken <= 500) yield Buffer.alloc(MB);
    }
    await expect(store.write('large', large())).rejects.toMatchObject(UNAVAILABLE);
    expect(taken).toBeLessThan(20);
  });

  test.each([
    [{ name: 'no-such-bucket' }, 'There is no bucket "no-such-bucket" at http://127.0.0.1'],
    [{ secretAccessKey: 'wrong' }, 'refused the keys for the bucket'],
    [{ accessKeyId: 'nobody' }, 'refused the keys for the bucket'],
    [keysOf('reader'), 'that they may list, read, write and delete there'],
  ])('with %o is refused at the start', async (changes, message) => {
    await expect(openS3Store(bucketWith(changes))).rejects.toThrow(message);
  });

  test('at an address where nothing listens is refused at the start', async () => {
    const cable = await openCable();
    cable[Symbol.dispose]();
    await expect(openS3Store(bucketWith({ endpoint: cable.url }))).rejects.toThrow(
      'is not answering as an S3 server (ECONNREFUSED). Check --s3-endpoint.',
    );
  });
});

test('a video is checked in the bucket, and bytes that cannot be removed yet are not forgotten', async () => {
  const bucket = bucketWith({ name: await createBucket() });
  await using world = await (await new World().start({ bucket })).setUp();
  const practice = await addPractice(world);
  world.now = IN_MAY;
  const check = await beginCheck(practice);
  const [video, before] = [webmBytes(6 * MB), await objectsIn(bucket.name)];
  const damaged = await check.upload(check.items.at(-1), webmBytes().subarray(0, webmBytes().length / 2));
  expect(damaged.body.fields.file).toContain('damaged or incomplete');
  expect(await objectsIn(bucket.name)).toEqual(before);
  const { url } = (await check.upload(check.items.at(-1), video)).body.data;
  expect(video.equals(await (await fetch(world.url + url)).bytes())).toBe(true);

  await world.admin.call(deleteUpload, await world.admin.call(uploadDocument, {}, { file: pdf() }));
  const { services } = world.server;
  const files = { remove: () => Promise.reject(new Error('Away')) };
  await expect(removeUnusedFiles({ ...services, files })).rejects.toThrow('Away');
  expect(await objectsIn(bucket.name)).toHaveLength(before.length + 2);
  await removeUnusedFiles(services);
  expect(await objectsIn(bucket.name)).toHaveLength(before.length + 1);
});

test('a node says which of its stores hangs, stays alive, and is ready again when they are', async () => {
  await using cluster = await createCluster();
  const databaseUrl = new URL(cluster.env.VIRIDIAN_DATABASE_URL);
  using toFiles = await openCable();
  using toDatabase = await openCable({ path: join(databaseUrl.searchParams.get('host'), '.s.PGSQL.5432') });
  const node = cluster.node(['--s3-timeout', '1'], {
    VIRIDIAN_S3_ENDPOINT: toFiles.url,
    VIRIDIAN_DATABASE_URL: `postgres://viridian@127.0.0.1:${toDatabase.port}${databaseUrl.pathname}`,
  });
  await (await node.start()).setUp();
  const upload = () => node.admin.attempt(uploadDocument, {}, { file: pdf() });
  const { url } = (await upload()).body.data;
  expect(await node.readiness()).toEqual([200]);

  toFiles.allowance = 0;
  const [readiness, refused, download] = await Promise.all([
    node.readiness(),
    upload(),
    fetch(node.url + url),
  ]);
  expect(readiness).toEqual([503, 'files']);
  expect([refused.status, refused.body.msg]).toEqual([500, expect.stringContaining('Files cannot be saved')]);
  expect([download.status, (await download.json()).code]).toEqual([500, 'files_unavailable']);
  expect((await node.nobody.attempt(health)).status).toBe(200);
  expect(node.log).toContainEqual(expect.objectContaining({ level: 'error', msg: 'The file store failed' }));
  toFiles.mend();
  await expect.poll(() => node.readiness()).toEqual([200]);

  toDatabase.allowance = 0;
  const [without, metrics] = await Promise.all([node.readiness(), node.metrics()]);
  expect(without).toEqual([503, 'database']);
  expect(metrics).toContain('viridian_database_up 0\n');
  expect(metrics).not.toContain('viridian_queue_waiting');
  expect((await fetch(`${node.url}/api/live`)).status).toBe(200);
  toDatabase.mend();
  await expect.poll(() => node.readiness()).toEqual([200]);
  expect(await (await fetch(node.url + url)).text()).toBe(await pdf().text());
});

test("a node is refused without the others' key and files, until it is told that the files are lost", async () => {
  await using cluster = await createCluster();
  await (await cluster.node().start()).stop();
  const start = (changes) => cluster.node([], changes).start();
  const otherBucket = { VIRIDIAN_S3_BUCKET: name };
  const refusals = [
    [{ VIRIDIAN_KEY: '' }, 'Give every node the same data key'],
    [{ VIRIDIAN_KEY: randomBytes(32).toString('base64') }, 'belongs with another data key'],
    [{ VIRIDIAN_S3_SECRET_KEY: '' }, "Put the bucket's keys in"],
    [{ VIRIDIAN_S3_BUCKET: '', VIRIDIAN_S3_ENDPOINT: '' }, 'keeps its files somewhere else'],
    [otherBucket, 'keeps its files somewhere else'],
  ];
  for (const [changes, message] of refusals) await expect(start(changes)).rejects.toThrow(message);
  const replacing = await start({ ...otherBucket, VIRIDIAN_REPLACE_FILES: '1' });
  expect(await replacing.readiness()).toEqual([200]);
});

test("one computer's files move to the bucket with its rows, and nothing moves if the bucket is wrong", async () => {
  await using cluster = await createCluster();
  await using world = new World();
  world.now = new Date().toISOString();
  await (await world.start({ databaseUrl: undefined })).setUp();
  const contents = ['%PDF-1.7\nOne', `%PDF-1.7\n${'Two'.repeat(2 * MB)}`];
  const uploads = [];
  for (const content of contents)
    uploads.push(await world.admin.call(uploadDocument, {}, { file: new File([content], 'a.pdf') }));
  await world.stop();
  const move = (...flags) =>
    viridian(['move-to-postgres', '--data', world.dataFolder, ...flags], { ...cluster.env, VIRIDIAN_KEY: '' })
      .ended;

  expect(await move('--s3-bucket', 'misspelt')).toEqual({
    code: 1,
    printed: expect.stringContaining('There is no bucket "misspelt"'),
  });
  expect(await move()).toEqual({
    code: 0,
    printed: expect.stringMatching(/^Moved \d+ rows and 2 files, and read/),
  });
  expect(globSync('files/*/*', { cwd: world.dataFolder })).toHaveLength(2);

  const key = readFileSync(join(world.dataFolder, 'viridian.key'), 'utf8');
  const node = await cluster.node([], { VIRIDIAN_KEY: key }).start();
  for (const [index, { url }] of uploads.entries())
    expect((await (await fetch(node.url + url)).text()) === contents[index]).toBe(true);
});
