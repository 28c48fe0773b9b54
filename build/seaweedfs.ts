/** SeaweedFS, the real S3 server that the tests of several nodes run against. */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempDisposableSync,
  mkdtempSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { cacheFolder } from './cache.ts';

const VERSION = '4.18';
const DOWNLOAD_TIMEOUT_MS = 300_000;
const START_TIMEOUT_MS = 60_000;
const LOOPBACK = '127.0.0.1';

export interface S3Server {
  endpoint: string;
  stop(): Promise<void>;
}

export interface Identity {
  name: string;
  credentials: { accessKey: string; secretKey: string }[];
  actions: string[];
}

const isInstalled = (program: string, flag: string): boolean => spawnSync(program, [flag]).status === 0;

function requireWeed(): string {
  const cached = join(cacheFolder, `weed-${VERSION}`);
  if (existsSync(cached)) return cached;
  if (isInstalled('weed', 'version')) return 'weed';
  if (!isInstalled('micromamba', '--version'))
    throw new Error(
      `These tests need an S3 server. Install micromamba, which then fetches SeaweedFS ${VERSION} from conda-forge, or put SeaweedFS's \`weed\` on the path.`,
    );

  console.log(`Fetching SeaweedFS ${VERSION} from conda-forge with micromamba.`);
  mkdirSync(cacheFolder, { recursive: true });
  using work = mkdtempDisposableSync(join(cacheFolder, 'unpacking-'));
  const [prefix, staged] = [join(work.path, 'prefix'), join(work.path, 'weed')];
  execFileSync(
    'micromamba',
    ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', `seaweedfs=${VERSION}`],
    { stdio: 'inherit', timeout: DOWNLOAD_TIMEOUT_MS },
  );
  copyFileSync(join(prefix, 'bin', 'weed'), staged);
  renameSync(staged, cached);
  return cached;
}

/** For programs that cannot take any free port themselves. */
export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, LOOPBACK));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const addresses = servers.map((server) => server.address());
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return addresses.map((address) => (typeof address === 'object' && address ? address.port : 0));
}

/** Starts a throw-away server on loopback, which admits only these identities. */
export async function startS3(identities: Identity[]): Promise<S3Server> {
  const weed = requireWeed();
  const folder = mkdtempSync(join(tmpdir(), 'viridian-s3-'));
  writeFileSync(join(folder, 'identities.json'), JSON.stringify({ identities }));
  const portFlags = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
    `${part}.port`,
    `${part}.port.grpc`,
  ]);
  const ports = await freePorts(portFlags.length);
  const flags = {
    ...Object.fromEntries(portFlags.map((flag, index) => [flag, ports[index]])),
    dir: folder,
    ip: LOOPBACK,
    'ip.bind': LOOPBACK,
    'master.telemetry': false,
    'master.peers': 'none',
    'master.volumeSizeLimitMB': 1024,
    // Each bucket takes several volumes, which stay as small as what they hold.
    'volume.max': 1000,
    'filer.localSocket': join(folder, 'filer.sock'),
    s3: true,
    's3.config': join(folder, 'identities.json'),
    's3.localSocket': join(folder, 's3.sock'),
    's3.port.iceberg': 0,
  };
  const output = openSync(join(folder, 'log'), 'w');
  const child = spawn(
    weed,
    ['server', ...Object.entries(flags).map(([flag, value]) => `-${flag}=${value}`)],
    {
      cwd: folder,
      stdio: ['ignore', output, output],
    },
  );
  closeSync(output);
  const exited = once(child, 'exit');
  async function stop(): Promise<void> {
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }

  const endpoint = `http://${LOOPBACK}:${ports[0]}`;
  const deadline = AbortSignal.timeout(START_TIMEOUT_MS);
  while (child.exitCode === null && !deadline.aborted) {
    const answer = await fetch(`${endpoint}/healthz`, { signal: deadline }).catch(() => pause(100));
    if (answer) return { endpoint, stop };
  }
  const printed = readFileSync(join(folder, 'log'), 'utf8');
  await stop();
  throw new Error(`SeaweedFS did not start:\n${printed}`);
}
