import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { uploadArticleVideo } from '#shared/articles/contract.ts';
import { uploadDocument } from '#shared/files/contract.ts';
import { listOrders } from '#shared/orders/contract.ts';
import { webmBytes } from '../../support/evidence.ts';
import { ServerNode } from '../../support/node.ts';
import { mountSmallDisk } from '../../support/small-disk.ts';
import { SOUND, verify } from '../../support/verifying.ts';
import { Workload } from '../../support/workload.ts';
import { IS_POSTGRES } from '../../support/world.ts';

const MEGABYTE = 1024 * 1024;
const FULL = { code: 'disk_full', msg: expect.stringContaining("The server's disk is full") };

describe.skipIf(IS_POSTGRES)('on a disk that fills', () => {
  test('changes are refused in plain words, lists are still read, and freeing space is the whole cure', async () => {
    await using world = new ServerNode();
    await using disk = await mountSmallDisk(world.dataFolder);
    world.wrapper = disk.wrapper;
    await (await world.start()).setUp();
    using load = await new Workload(world, [FULL.code]).prepare();

    load.start();
    for (const leaving of [0, 100_000]) {
      await load.queueTreatments(2);
      load.failures.clear();
      disk.fill(leaving);
      await load.until(() => load.failures.size > 0);
      expect([...load.failures.values()]).toEqual([{ status: 507, ...FULL }]);
      expect((await world.admin.call(listOrders)).total).toBeGreaterThan(0);
      disk.free();
      await load.advance();
    }
    await load.finish();

    disk.fill();
    expect(await world.stop()).toBe(0);
    disk.fill();
    // Whether it can start depends on what its last checkpoint left behind.
    await world.start().catch((error) => expect(error.message).toMatch(/disk is full|may be full/));
    await world.stop();
    disk.free();
    await world.start();
    await world.stop();

    cpSync(disk.path, world.dataFolder, { recursive: true });
    expect(await verify(world)).toMatchObject(SOUND);
    await load.expectExactlyOnce();
  });

  test('an upload that does not fit is refused, gives its space back, and is whole when sent again', async () => {
    await using world = new ServerNode();
    await using disk = await mountSmallDisk(world.dataFolder);
    world.wrapper = disk.wrapper;
    await (await world.start()).setUp();
    const padding = Buffer.alloc(4 * MEGABYTE, 'Viridian');
    const document = new File(['%PDF-1.7\n', padding, '\n%%EOF\n'], 'scan.pdf');

    disk.fill(2 * MEGABYTE);
    for (const [call, file] of [
      [uploadDocument, document],
      [uploadArticleVideo, new File([webmBytes(), padding], 'room.webm')],
    ]) {
      expect(await world.admin.attempt(call, {}, { file })).toMatchObject({ status: 507, body: FULL });
      expect(disk.freeBytes()).toBeGreaterThan(MEGABYTE);
    }

    disk.free();
    const { url } = await world.admin.call(uploadDocument, {}, { file: document });
    const stored = Buffer.from(await (await fetch(world.url + url)).arrayBuffer());
    expect(stored.equals(await document.bytes())).toBe(true);
  });

  test('a log that cannot be written neither ends the process nor keeps it from ending', () => {
    const script = `const { log } = await import('./server/monitoring/log.ts');
      for (const line of ['One', 'Two']) await new Promise((resolve) => setTimeout(resolve, 50, log.error(line)));
      console.error('Still here');`;
    const command = ['-c', 'exec "$0" --input-type=module -e "$1" >/dev/full', process.execPath, script];
    const { status, stderr } = spawnSync('sh', command, { encoding: 'utf8', timeout: 60_000 });
    expect([status, stderr]).toEqual([0, 'Still here\n']);
  });
});
