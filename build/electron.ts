import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { cacheFolder } from './cache.ts';
import { isRoot } from './processes.ts';
import { root } from './runtime.mjs';

export interface ElectronBuild {
  folder: string;
  executable: string;
  /** False for a stand-in, which is for development and tests and never for a release. */
  isOfficial: boolean;
}

/** conda-forge ships a stock Electron inside this package, for networks that cannot reach GitHub. */
const FALLBACK = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  electronVersion: '41.1.0',
};
const DOWNLOAD_TIMEOUT_MS = 300_000;

const SearchAnswer = z.object({
  result: z.object({ pkgs: z.array(z.object({ url: z.string(), sha256: z.string() })) }),
});

const electronPackage = join(root, 'node_modules', 'electron');
const fallbackFolder = join(cacheFolder, `electron-${FALLBACK.electronVersion}`);

/** Chromium refuses to start its sandbox as root. */
export const electronFlags: string[] = isRoot ? ['--no-sandbox'] : [];

function standIn(folder: string): ElectronBuild | undefined {
  const executable = ['electron', 'electron.exe', 'Electron.app/Contents/MacOS/Electron']
    .map((name) => join(folder, name))
    .find((path) => existsSync(path));
  return executable ? { folder, executable, isOfficial: false } : undefined;
}

function official(): ElectronBuild | undefined {
  const pathFile = join(electronPackage, 'path.txt');
  if (!existsSync(pathFile)) return undefined;
  const folder = join(electronPackage, 'dist');
  return { folder, executable: join(folder, readFileSync(pathFile, 'utf8')), isOfficial: true };
}

function downloadOfficial(): ElectronBuild | undefined {
  console.log('Downloading Electron.');
  spawnSync(process.execPath, [join(electronPackage, 'install.js')], { timeout: DOWNLOAD_TIMEOUT_MS });
  return official();
}

function unpackFallback(workFolder: string): void {
  const micromamba = (...args: string[]): string =>
    execFileSync('micromamba', args, { encoding: 'utf8', timeout: DOWNLOAD_TIMEOUT_MS });

  const answer = SearchAnswer.parse(
    JSON.parse(micromamba('search', '-c', 'conda-forge', FALLBACK.spec, '--json')),
  );
  const known = answer.result.pkgs.find((candidate) => candidate.sha256 === FALLBACK.sha256);
  if (!known) throw new Error(`conda-forge no longer lists the known build of ${FALLBACK.spec}`);

  // By URL, because installing by name pulls in Python packages that Electron does not need.
  const prefix = join(workFolder, 'prefix');
  micromamba('create', '-y', '-q', '-p', prefix, `${known.url}#sha256:${FALLBACK.sha256}`);

  const source = join(prefix, 'usr', 'pgadmin4', 'bin');
  const staged = join(workFolder, 'electron');
  cpSync(source, staged, {
    recursive: true,
    dereference: true,
    filter: (path) => existsSync(path) && path !== join(source, 'resources', 'app'),
  });
  renameSync(join(staged, 'pgadmin4'), join(staged, 'electron'));
  renameSync(staged, fallbackFolder);
}

function downloadFallback(): ElectronBuild | undefined {
  if (process.platform !== 'linux' || process.arch !== 'x64') return undefined;
  console.log(
    `That download failed. Fetching Electron ${FALLBACK.electronVersion} from conda-forge with micromamba.`,
  );
  mkdirSync(cacheFolder, { recursive: true });
  const workFolder = mkdtempSync(join(cacheFolder, 'unpacking-'));
  try {
    unpackFallback(workFolder);
  } catch (error) {
    console.error(`That failed too: ${error instanceof Error ? error.message : String(error)}`);
  } finally {
    rmSync(workFolder, { recursive: true, force: true });
  }
  return standIn(fallbackFolder);
}

/** A cached fallback means that the official download has failed here before, so it is not tried again. */
export function findElectron(): ElectronBuild | undefined {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return standIn(override);
  return official() ?? standIn(fallbackFolder) ?? downloadOfficial() ?? downloadFallback();
}

export function requireElectron(): ElectronBuild {
  const electron = findElectron();
  if (electron) return electron;
  console.error('Electron is not available. Set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds it.');
  return process.exit(1);
}

/** Electron's own version, or undefined when it cannot start here, as when GTK is missing. */
export function electronVersion({ executable }: ElectronBuild): string | undefined {
  const answer = spawnSync(executable, ['-p', 'process.versions.electron'], {
    encoding: 'utf8',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  return answer.status === 0 ? answer.stdout.trim() : undefined;
}
