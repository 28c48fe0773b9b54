import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { accessibilityFaults, COLOUR_RULES } from './axe.ts';
import { headlessChromium, serve } from './served.ts';
import { demoLogin, signIn } from './steps.ts';

async function watchForFaults(page, provide) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('response', (response) => response.status() >= 500 && faults.push(response.url()));
  page.on(
    'console',
    (message) => message.text().includes('Content Security Policy') && faults.push(message.text()),
  );
  await provide(page);
  expect(faults).toEqual([]);
}

/** Chromium, pointed at a demo that one file's journeys share. So none depends on which files ran before it. */
export const test = base.extend({
  launchOptions: [headlessChromium(), { scope: 'worker' }],
  reducedMotion: 'reduce',
  viewport: { width: 1280, height: 720 },
  actionTimeout: 15_000,
  demoOfFile: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      let current;
      await provide(async (file) => {
        if (current?.file !== file) {
          await current?.server.stop();
          current = { file, server: await serve('--demo') };
        }
        return current.server;
      });
      await current?.server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: async ({ demoOfFile }, provide, { file }) => provide((await demoOfFile(file)).url),
  page: ({ page }, provide) => watchForFaults(page, provide),
  /** A second person, in a browser of their own. */
  colleague: async ({ browser }, provide) => {
    await using context = await browser.newContext();
    await watchForFaults(await context.newPage(), provide);
  },
});

/** On a demo of its own, for a journey that changes what the others expect. */
export const testAlone = test.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, provide) => {
    const server = await serve('--demo');
    await provide(server.url);
    await server.stop();
  },
});

export async function download(trigger) {
  const [saved] = await Promise.all([
    trigger.page().waitForEvent('download', { timeout: 60_000 }),
    trigger.click(),
  ]);
  return readFileSync(await saved.path());
}

export async function enterAs(page, handle) {
  await page.goto('/login');
  await signIn(page, demoLogin(handle));
}

const overlaysHaveLeft = (page) => expect(page.locator('[class*="-exit-active"]')).toHaveCount(0);

/** A panel can close, or a toast time out, in the middle of a check. So what is found is looked for again. */
async function lastingFaults(page, rules) {
  if ((await accessibilityFaults(page, rules)).length === 0) return [];
  await overlaysHaveLeft(page);
  return accessibilityFaults(page, rules);
}

async function expectFitAndAccessible(page, rules) {
  const { tooWide, scrolled } = await page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const found = {
      tooWide: [...document.querySelectorAll('html, .table-scroll')]
        .filter((element) => element.scrollWidth > element.clientWidth)
        .map((element) => `${element.localName}: ${element.textContent.slice(0, 80)}`),
      scrolled: scrollY,
    };
    // From the top, or axe takes a button that has scrolled half under the top bar for a small one.
    scrollTo(0, 0);
    return found;
  });
  expect(tooWide, page.url()).toEqual([]);

  const faults = await lastingFaults(page, rules);
  if (scrolled > 0) await page.evaluate((top) => scrollTo(0, top), scrolled);
  expect(faults, page.url()).toEqual([]);
}

/** One h1, a title, nothing too wide for the window, and no WCAG 2.2 AA fault that axe can find. */
export async function expectSoundPage(page) {
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(page.locator('h1')).toHaveCount(1);
  await expect
    .poll(() =>
      page.evaluate(() => document.title === `Viridian - ${document.querySelector('h1').textContent}`),
    )
    .toBe(true);
  await expectFitAndAccessible(page);
}

/** Checks the page, changes the system from light to dark or back, and checks the page's fit and colours again. */
export async function expectSoundInLightAndDark(page) {
  await expectSoundPage(page);
  const root = page.locator('html');
  const colorScheme = (await root.getAttribute('data-theme')) === 'dark' ? 'light' : 'dark';
  await page.emulateMedia({ colorScheme });
  await expect(root).toHaveAttribute('data-theme', colorScheme);
  await expectFitAndAccessible(page, COLOUR_RULES);
}
