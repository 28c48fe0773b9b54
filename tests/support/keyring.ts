import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';

/** An environment in which no keyring can be reached. */
export const NO_KEYRING = { DBUS_SESSION_BUS_ADDRESS: 'disabled:' };

const HAS_SECRET_SERVICE = [
  '--session',
  '--print-reply',
  '--dest=org.freedesktop.DBus',
  '/',
  'org.freedesktop.DBus.NameHasOwner',
  'string:org.freedesktop.secrets',
];

/** Starts a real GNOME keyring on a session bus of its own, keeping its files in `folder`. */
export async function startKeyring(folder) {
  const home = join(folder, 'keyring');
  mkdirSync(home, { mode: 0o700 });
  const own = { XDG_DATA_HOME: home, XDG_RUNTIME_DIR: home };
  const bus = spawn('dbus-daemon', ['--session', '--nofork', '--print-address'], {
    env: { ...process.env, ...own },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [address] = await once(bus.stdout, 'data');

  const env = { ...process.env, ...own, DBUS_SESSION_BUS_ADDRESS: String(address).trim() };
  const daemon = spawn('gnome-keyring-daemon', ['--foreground', '--unlock', '--components=secrets'], {
    env,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  daemon.stdin.end('a keyring password');
  await expect
    .poll(() => execFileSync('dbus-send', HAS_SECRET_SERVICE, { env, encoding: 'utf8' }))
    .toContain('true');

  return {
    env,
    /** What the keyring holds for Viridian, read by another process. */
    secrets() {
      const script =
        "require('keytar').findCredentials('Viridian').then((all) => console.log(JSON.stringify(all)))";
      return JSON.parse(execFileSync(process.execPath, ['-e', script], { env, encoding: 'utf8' })).map(
        ({ password }) => password,
      );
    },
    stop() {
      daemon.kill();
      bus.kill();
    },
  };
}
