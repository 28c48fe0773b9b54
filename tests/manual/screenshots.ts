/** Takes every picture in docs/images, by clicking through the real server in Chromium. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { enterAs } from '../support/browser.ts';
import { headlessChromium, serve } from '../support/served.ts';
import { button, field, link, openFromMenu, setUp } from '../support/steps.ts';
import { checkIn, finishForm, mark, panel, register } from '../support/visit-steps.ts';

const CHARTS_SETTLE_MS = 1500;

await using browser = await chromium.launch(headlessChromium());

function openWindow({ url }) {
  return browser.newPage({
    baseURL: url,
    viewport: { width: 1360, height: 860 },
    reducedMotion: 'reduce',
    locale: 'en-AU',
    timezoneId: 'Australia/Sydney',
  });
}

async function enter(server, handle) {
  const page = await openWindow(server);
  await enterAs(page, handle);
  return page;
}

async function take(page, name) {
  await page.waitForTimeout(CHARTS_SETTLE_MS);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await page.mouse.move(0, 0);
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: `docs/images/${name}.png`, style: '.toasts { display: none }' });
  console.log(`docs/images/${name}.png`);
}

async function takeVisit(nurse, doctor) {
  await register(nurse, 'Imogen', 'Marlowe', { Phone: '0491 570 156', 'Date of birth': '1984-06-12' });
  await checkIn(nurse);
  await button(nurse, 'Sign Health screening').click();
  await nurse
    .getByRole('group', { name: /allergic/ })
    .getByRole('radio', { name: 'Yes' })
    .check();
  await nurse.getByLabel('Details').fill('Latex');
  await finishForm(nurse);
  await button(nurse, 'Sign Anti-wrinkle consent').click();
  await finishForm(nurse);
  await field(nurse, 'Product').selectOption('Aurelox 100');
  for (const [x, y] of [
    [105, 88],
    [135, 82],
    [165, 82],
    [195, 88],
    [138, 126],
    [162, 126],
  ])
    await mark(nurse, x, y);
  const checklist = panel(nurse, 'May I treat now?');
  await expect(checklist).toContainText('6 points charted');
  await button(checklist, 'Request a script').click();
  await button(nurse, 'Send request').click();

  await openFromMenu(doctor, 'Scripts');
  await link(panel(doctor, 'Waiting for a doctor'), 'Imogen Marlowe').click();
  await field(doctor, 'Consultation').selectOption('By video');
  await take(doctor, 'script');
  await field(doctor, 'Consultation notes').fill('Suitable.');
  await button(doctor, 'Sign and send').click();
  await expect(checklist).toContainText(/RX-\d+, by/);
  await take(nurse, 'visit');
}

async function takeDemo(demo) {
  const nurse = await enter(demo, 'nurse');
  await openFromMenu(nurse, 'Shop');
  await take(nurse, 'shop');
  await openFromMenu(nurse, 'Drug book');
  await link(nurse, 'Aurelox 100').click();
  // Early in a month its page is nearly empty.
  await button(nurse, 'Previous month').click();
  await take(nurse, 'drug-book');
  await takeVisit(nurse, await enter(demo, 'doctor'));

  const desk = await enter(demo, 'basic');
  await openFromMenu(desk, 'Calendar');
  await take(desk, 'calendar');
  await openFromMenu(desk, 'Point of sale');
  await desk.locator('.till-tile-waiting').first().click();
  await take(desk, 'till');

  await take(await enter(demo, 'org-owner'), 'dashboard');
  await take(await enter(demo, 'supplier'), 'supplier');
  const admin = await enter(demo, 'super-admin');
  await openFromMenu(admin, 'Compliance');
  await take(admin, 'compliance');
}

async function takeNewInstallation(server) {
  const page = await openWindow(server);
  await page.goto(/\S+\/setup\S*/.exec(server.printed())[0]);
  await setUp(page);
  await take(page, 'checklist');
}

for (const [takeAll, ...flags] of [[takeDemo, '--demo'], [takeNewInstallation]]) {
  const folder = mkdtempSync(join(tmpdir(), 'viridian-pictures-'));
  const server = await serve('--data', folder, ...flags);
  try {
    await takeAll(server);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
