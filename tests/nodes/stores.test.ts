import { randomBytes } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { uploadDocument } from '#shared/files/contract.ts';
import { health } from '#shared/installation/contract.ts';
import { pdf } from '../support/files.ts';
import { viridian } from '../support/node.ts';
import { World } from '../support/world.ts';
import { createBucket, createCluster, openCable } from './cluster.ts';

test('a node says which of its stores hangs, stays alive, is ready again when they are, and can stop without them', async () => {
  await using cluster = await createCluster();
  const databaseUrl = new URL(cluster.env.VIRIDIAN_DATABASE_URL);
  using toFiles = await openCable();
  using toDatabase = await openCable({ path: join(databaseUrl.searchParams.get('host'), '.s.PGSQL.5432') });
  const node = cluster.node(['--s3-timeout', '2'], {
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

  toDatabase.allowance = 0;
  expect(await node.readiness()).toEqual([503, 'database']);
  node.command.child.kill('SIGTERM');
  expect(await node.command.ended).toEqual({ code: 1, printed: expect.stringContaining('Gave up waiting') });
});

test("a node is refused without the others' key and files, until it is told that the files are lost", async () => {
  await using cluster = await createCluster();
  await (await cluster.node().start()).stop();
  const start = (changes) => cluster.node([], changes).start();
  const otherBucket = { VIRIDIAN_S3_BUCKET: await createBucket() };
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
  const contents = ['%PDF-1.7\nOne', `%PDF-1.7\n${'Two'.repeat(2_000_000)}`];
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
