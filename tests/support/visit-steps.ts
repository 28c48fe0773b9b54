/** What people do on a visit's screens. */
import { expect } from '@playwright/test';
import { button, field, fill, link, openFromMenu, title } from './steps.ts';

export const panel = (page, name) =>
  page.locator('.panel', { has: page.getByRole('heading', { name, exact: true }) });
export const dialog = (page) => page.getByRole('dialog').last();
export const faceMap = (page) => page.getByRole('button', { name: /^Face map/ });

/** Registers a patient, and ends on their record. */
export async function register(page, firstName, lastName, more = {}) {
  await openFromMenu(page, 'Patients');
  await button(page, 'New patient').click();
  await fill(page, {
    'First name': firstName,
    'Last name': lastName,
    'Date of birth': '1990-01-01',
    'Street address': '4 Fern Lane',
    Suburb: 'Manly',
    ...more,
  });
  await button(page, 'Register patient').click();
  await expect(title(page)).toHaveText(`${firstName} ${lastName}`);
}

/** From a patient's record to their visit. */
export async function checkIn(page) {
  await button(page, 'Check in').click();
  await field(page, 'For').selectOption('Anti-wrinkle');
  await button(dialog(page), 'Check in').click();
  await expect(panel(page, 'May I treat now?')).toBeVisible();
}

/** At a place on the 300 by 360 drawing. */
export async function mark(page, x, y) {
  const scale = (await faceMap(page).boundingBox()).width / 300;
  await faceMap(page).click({ position: { x: x * scale, y: y * scale } });
}

export async function drawSignature(page) {
  const box = page.getByLabel('Signature box');
  // The mouse itself would not wait for the box to be still, or for a toast to uncover it.
  await box.hover({ position: { x: 40, y: 90 } });
  const { x, y } = await box.boundingBox();
  await page.mouse.down();
  for (const [across, down] of [
    [120, 30],
    [180, 120],
    [300, 60],
  ])
    await page.mouse.move(x + across, y + down, { steps: 4 });
  await page.mouse.up();
}

/** Agrees to everything, answers no to whatever is unanswered, and signs. */
export async function finishForm(page) {
  await expect(button(page, 'Sign and finish')).toBeVisible();
  for (const question of await page.locator('.signing fieldset').all()) {
    const answer = question.getByRole('radio', { name: 'No' }).or(question.getByRole('checkbox'));
    if ((await answer.count()) > 0 && (await question.locator(':checked').count()) === 0)
      await answer.check();
  }
  await drawSignature(page);
  const name = await page.locator('.signing h2').textContent();
  await button(page, 'Sign and finish').click();
  await expect(page.locator('.signing h2', { hasText: name })).toHaveCount(0);
}

export async function openTab(page, name) {
  await link(page.getByRole('navigation', { name: 'Sections' }), name).click();
}
