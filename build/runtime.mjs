// Runs on the system's Node 20, before anything is installed: plain JavaScript, no dependencies.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const REQUIRED_NODE = 24;

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

/**
 * The Node that the project runs on: the system's when it is new enough, else the `node` package's.
 * better-sqlite3 crashes an older one without a message.
 * @returns {string}
 */
function findNode() {
  if (Number.parseInt(process.versions.node) >= REQUIRED_NODE) return process.execPath;
  const file = process.platform === 'win32' ? 'node.exe' : 'node';
  const folders = createRequire(import.meta.url).resolve.paths('node') ?? [];
  const found = folders.map((folder) => join(folder, 'node', 'bin', file)).find((path) => existsSync(path));
  if (found) return found;
  console.error(
    `Viridian needs Node ${REQUIRED_NODE} and could not install its own copy. Install it and try again.`,
  );
  return process.exit(1);
}

/**
 * Runs a script on that Node: in place of this process where the system allows, else as its child,
 * passing signals down and the exit code up.
 * @param {string} script
 * @param {string[]} args
 * @param {string[]} [nodeFlags]
 * @returns {void}
 */
export function handOver(script, args, nodeFlags = []) {
  const node = findNode();
  const path = [dirname(node), join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH: path };
  if (process.platform !== 'win32') process.execve?.(node, [node, ...nodeFlags, script, ...args], env);
  const child = spawn(node, [...nodeFlags, script, ...args], { stdio: 'inherit', env });
  process.on('SIGINT', () => child.kill('SIGINT'));
  process.on('SIGTERM', () => child.kill('SIGTERM'));
  child.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}
