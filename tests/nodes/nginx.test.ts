import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { Agent, fetch, FormData } from 'undici';
import { expect, test } from 'vitest';
import { createArticle } from '#shared/articles/contract.ts';
import { signIn } from '#shared/auth/contract.ts';
import { uploadDocument } from '#shared/files/contract.ts';
import { liveEvents } from '#shared/live/contract.ts';
import { searchPatients } from '#shared/patients/contract.ts';
import { freePorts } from '../../build/seaweedfs.ts';
import { PASSWORD, SETUP } from '../support/world.ts';
import { createCluster } from './cluster.ts';

/** Runs the configuration that the manual gives, changing only its ports and folders. */
async function startNginx(folder, nodes) {
  const [port] = await freePorts(1);
  const certifying = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem`;
  execFileSync('openssl', certifying.split(' '), { cwd: folder, stdio: 'pipe' });
  const site = /```nginx\n([^`]*)```/
    .exec(readFileSync('docs/https.md', 'utf8'))[1]
    .replace(/127\.0\.0\.1:478(\d)/g, (_, index) => new URL(nodes[index].url).host)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(/\/etc\/ssl\/viridian|\/var\/log\/nginx/g, folder);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; user ${userInfo().username}; pid nginx.pid; events {} http { ${scratch.join(' ')}\n${site} }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(nginx, 'exit');
  const dispatcher = new Agent({ connect: { ca: readFileSync(join(folder, 'fullchain.pem')) } });
  return {
    fetch: (path, options) => fetch(`https://127.0.0.1:${port}${path}`, { ...options, dispatcher }),
    async [Symbol.asyncDispose]() {
      await dispatcher.destroy();
      nginx.kill();
      await exited;
    },
  };
}

test("the manual's nginx serves two nodes over TLS, outlives one, and logs no name", async () => {
  await using cluster = await createCluster();
  const nodes = await Promise.all([1, 2].map(() => cluster.node(['--trust-proxy', '127.0.0.1']).start()));
  const { admin } = await nodes[0].setUp();
  using folder = mkdtempDisposableSync(join(tmpdir(), 'viridian-nginx-'));
  await using proxy = await startNginx(folder.path, nodes);
  await expect.poll(async () => (await proxy.fetch('/api/ready')).status).toBe(200);

  const signedIn = await proxy.fetch(signIn.path, {
    method: 'POST',
    body: JSON.stringify({ email: SETUP.admin.email, password: PASSWORD }),
    headers: {
      'content-type': 'application/json',
      'x-viridian-client': 'web',
      'x-forwarded-for': '192.0.2.1',
    },
  });
  const cookies = signedIn.headers.getSetCookie();
  expect(cookies.map((cookie) => cookie.includes('; Secure'))).toEqual([true, true]);
  expect(await cluster.query('select distinct address from audit_log')).toEqual([{ address: '127.0.0.1' }]);
  const headers = {
    cookie: cookies.map((each) => each.split(';')[0]).join('; '),
    'x-viridian-client': 'web',
  };
  async function searchTwice() {
    const search = () => proxy.fetch(`${searchPatients.path}?search=Quillfeather`, { headers });
    return [(await search()).status, (await search()).status];
  }
  expect(await searchTwice()).toEqual([200, 200]);
  for (const node of nodes)
    expect(await node.metrics()).toContain(`${searchPatients.path}",status="200"} 1\n`);

  const events = (await proxy.fetch(liveEvents.path, { headers })).body.pipeThrough(new TextDecoderStream());
  await admin.call(createArticle, { kind: 'notice', title: 'For all', body: 'News.' });
  let heard = '';
  for await (const piece of events) if ((heard += piece).includes('data: articles')) break;
  expect(heard).toContain('data: articles');

  await nodes[0].stop('SIGKILL');
  const [content, body] = [`%PDF-1.7\n${'x'.repeat(3_000_000)}`, new FormData()];
  body.append('file', new File([content], 'long.pdf'));
  const upload = async () =>
    (await proxy.fetch(uploadDocument.path, { method: 'POST', headers, body })).json();
  for (const { data } of [await upload(), await upload()])
    expect((await (await proxy.fetch(data.url)).text()) === content).toBe(true);
  expect(await searchTwice()).toEqual([200, 200]);

  const logs = ['viridian.log', 'viridian-errors.log']
    .map((file) => readFileSync(join(folder.path, file)))
    .join('');
  expect(logs).toContain(signedIn.headers.get('x-request-id'));
  expect(logs).not.toMatch(/Quillfeather|\/api\//);
});
