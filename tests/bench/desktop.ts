/** Launching the desktop app with the big network on its own disk, and opening each page of a nurse's menu. */
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { startKeyring } from '../support/keyring.ts';
import { demoLogin, signIn } from '../support/steps.ts';
import { rank, spread } from './calling.ts';
import { generateNetwork } from './network/generating.ts';
import { nurseAt } from './network/widening.ts';

const LAUNCHES = 5;

await using cleanUp = new AsyncDisposableStack();
const folder = cleanUp.adopt(mkdtempSync(join(tmpdir(), 'viridian-bench-')), (it) =>
  rmSync(it, { recursive: true }),
);
const keyring = cleanUp.adopt(await startKeyring(folder), (it) => it.stop());
const profile = join(folder, 'profile');
mkdirSync(profile);
symlinkSync(join(await generateNetwork('big'), 'demo'), join(profile, 'demo'));

async function launch() {
  const app = await _electron.launch({
    executablePath: process.env.VIRIDIAN_TEST_ELECTRON,
    args: [
      '.',
      '--demo',
      `--user-data-dir=${profile}`,
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
    env: keyring.env,
  });
  return { page: await app.firstWindow(), [Symbol.asyncDispose]: () => app.close() };
}

/** Runs in the page. Answers the time of the first frame that shows it with nothing still loading. */
async function whenShown(menuIndex) {
  const [startedAt, before] = [Date.now(), document.querySelector('main .panel')];
  const item = document.querySelectorAll('.menu-link')[menuIndex];
  item?.click();
  const isShown = () =>
    (!item || item.ariaCurrent === 'page') &&
    document.querySelector('main .panel') &&
    (!item || !before?.isConnected) &&
    !document.querySelector('main [role=progressbar]');
  while (!isShown() && Date.now() - startedAt < 30_000)
    await new Promise((resolve) => void requestAnimationFrame(resolve));
  if (!isShown()) throw new Error(`${location.pathname} did not open.`);
  return { startedAt, shownAt: Date.now(), name: item?.textContent };
}

{
  await using first = await launch();
  await signIn(first.page, demoLogin(nurseAt(3)), { remember: true });
}

const launches = [];
const openings = { first: new Map(), again: new Map() };
while (launches.length < LAUNCHES) {
  const spawnedAt = Date.now();
  await using app = await launch();
  const { page } = app;
  await page.waitForURL('app://viridian/**', { waitUntil: 'commit' });
  launches.push((await page.evaluate(whenShown)).shownAt - spawnedAt);

  const count = await page.locator('.menu-link').count();
  for (const times of Object.values(openings)) {
    for (let index = 1; index <= count; index++) {
      await page.waitForTimeout(300);
      const { name, startedAt, shownAt } = await page.evaluate(whenShown, index % count);
      times.set(name, [...(times.get(name) ?? []), shownAt - startedAt]);
    }
  }
}

console.log(`From launch to a signed-in page with its data: ${spread(launches)}`);
for (const [when, times] of Object.entries(openings)) {
  const medians = Array.from(times, ([name, each]) => ({ name, time: rank(each, 0.5) })).toSorted(
    (one, other) => other.time - one.time,
  );
  console.log(`Opening ${medians.length} pages (${when}): ${spread(medians.map(({ time }) => time))}`);
  console.log(
    `  Slowest: ${medians
      .slice(0, 6)
      .map(({ name, time }) => `${name} ${time} ms`)
      .join(', ')}`,
  );
}
