import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { buffer, json } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { removeUnusedFiles } from '#server/features/files/unused.ts';
import { examineVideo } from '#server/features/files/videos.ts';
import { log } from '#server/monitoring/log.ts';
import { openS3Store } from '#server/services/s3-store.ts';
import { encodeRequest } from '#shared/api/request.ts';
import { uploadEvidence } from '#shared/compliance/contract.ts';
import { deleteUpload, uploadDocument } from '#shared/files/contract.ts';
import { addPractice } from '../support/builders.ts';
import { beginCheck, IN_MAY } from '../support/checks.ts';
import { webmBytes } from '../support/evidence.ts';
import { pdf } from '../support/files.ts';
import { World } from '../support/world.ts';
import { createBucket, endpoint, keysOf, objectsIn, openCable, s3 } from './cluster.ts';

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

  test('that has been deleted is a failure, and not a missing file', async () => {
    const Bucket = await createBucket();
    const store = await openS3Store(bucketWith({ name: Bucket }));
    await s3.deleteBucket({ Bucket });
    for (const ask of ['read', 'sizeOf'])
      await expect(store[ask](randomUUID())).rejects.toMatchObject(UNAVAILABLE);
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
    const store = await openS3Store(bucketWith({ endpoint: cable.url, timeoutMs: 2000 }));

    // A reader that pauses for longer than the time-out is not the store hanging.
    const paused = await store.open('video');
    await pause(2500);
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

test('whoever is sending a video when the bucket hangs can finish sending, and is told', async () => {
  using cable = await openCable();
  await using world = new World();
  await (await world.start({ bucket: bucketWith({ endpoint: cable.url, timeoutMs: 2000 }) })).setUp();
  const practice = await addPractice(world);
  world.now = IN_MAY;
  const check = await beginCheck(practice);
  const { url } = encodeRequest(uploadEvidence, { ...check.name, itemId: check.items.at(-1).id });
  const headers = {
    authorization: `Bearer ${practice.nurse.token}`,
    'content-type': 'multipart/form-data; boundary=cut',
  };

  cable.allowance = MB;
  const sending = request(world.url + url, { method: 'POST', headers });
  sending.write('--cut\r\nContent-Disposition: form-data; name="file"; filename="room.webm"\r\n\r\n');
  sending.write(Buffer.alloc(60 * MB));
  sending.end('\r\n--cut--\r\n');
  const [[answer]] = await Promise.all([once(sending, 'response'), once(sending, 'finish')]);
  expect({ body: await json(answer) }).toMatchObject(UNAVAILABLE);
});
