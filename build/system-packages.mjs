// Runs before `npm ci`, because keytar compiles against libsecret: plain JavaScript, no dependencies.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const FOR_JOURNEYS = [
  'chromium-headless-shell',
  'dbus-x11',
  'g++',
  'gnome-keyring',
  'libgtk-3-0',
  'libsecret-1-dev',
  'make',
  'pkg-config',
  'poppler-utils',
  'python3',
  'xauth',
  'xvfb',
];
const FOR_POSTGRES = ['libpq-dev', 'poppler-utils', 'postgresql'];

/** @type {Record<string, string[]>} */
const DEBIAN_PACKAGES = {
  bench: ['chromium', ...FOR_JOURNEYS, ...FOR_POSTGRES],
  screenshots: ['chromium-headless-shell'],
  test: FOR_JOURNEYS,
  'test-packages': ['git', 'libgtk-3-0', 'poppler-utils', 'xauth', 'xvfb'],
  'test-postgres': [...FOR_POSTGRES, 'nginx', 'openssl'],
};

/**
 * @param {string} name
 * @returns {boolean}
 */
function isInstalled(name) {
  // Newer releases add "t64" to some libraries' names.
  const answer = spawnSync('dpkg-query', ['-W', '-f=${Status}\n', name, `${name}t64`], { encoding: 'utf8' });
  return answer.stdout.includes('install ok installed');
}

/**
 * Installs what a command needs when root on Debian, and otherwise prints the line that would.
 * @param {string} command
 * @returns {void}
 */
export function ensureSystemPackages(command) {
  const wanted = DEBIAN_PACKAGES[command];
  if (!wanted) return;
  if (!existsSync('/etc/debian_version')) {
    console.log(`These tests need your system's equivalent of: sudo apt-get install -y ${wanted.join(' ')}`);
    return;
  }

  const missing = wanted.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0) {
    console.error('Some system packages are missing. Install them, then run this again:');
    console.error(`sudo apt-get update && sudo apt-get install -y ${missing.join(' ')}`);
    process.exit(1);
  }

  console.log(`Installing ${missing.join(', ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [['update'], ['install', '-y', '--no-install-recommends', ...missing]]) {
    if (spawnSync('apt-get', ['-qq', ...args], { stdio: 'inherit', env }).status !== 0) process.exit(1);
  }
}
