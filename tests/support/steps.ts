/** What people do on screen, by the words that they see. */
import { expect } from '@playwright/test';

export const ADMIN = { email: 'ada@clinic.test', password: 'Admin-Secret-1!' };
export const DEMO_PASSWORD = 'Demo-Clinic-1!';

export const demoLogin = (handle) => ({ email: `${handle}@demo.test`, password: DEMO_PASSWORD });

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const field = (scope, label) => scope.getByLabel(new RegExp(`^${label}\\s*(\\(optional\\))?$`));
export const title = (page) => page.getByRole('heading', { level: 1 });

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

export async function openFromMenu(page, name) {
  await link(page.getByRole('navigation', { name: 'Main' }), name)
    .first()
    .click();
}

export async function tick(scope, label) {
  await scope.locator('label', { hasText: label }).click();
}

export async function signIn(page, { email, password }, { remember = false } = {}) {
  await page.locator('input[type=email]').fill(email);
  await page.locator('input[type=password]').fill(password);
  if (remember) await tick(page, 'Remember me');
  await button(page, 'Sign in').click();
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeVisible();
}

export async function signOut(page) {
  await page.locator('.user-button').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(title(page)).toHaveText('Sign in');
}

export const MANLY = {
  region: 'AU',
  clinic: {
    'Clinic name': 'Marsh Manly',
    'Street address': '8 The Corso',
    Suburb: 'Manly',
    Postcode: '2095',
  },
  state: 'New South Wales',
  timeZone: 'Australia/Sydney',
  business: {
    'Business name': 'Marsh Medical Supply Pty Ltd',
    ABN: '51 824 753 556',
    'Business address': '1 Harbour Street\nSydney NSW 2000',
    'Accounts email': 'accounts@clinic.test',
    'How to pay': 'BSB 000-000, account 12345678',
  },
  organisation: 'Marsh Aesthetics',
};

/** Goes through the set-up wizard, and answers the recovery code. */
export async function setUp(page, answers = MANLY) {
  const { treats, region, clinic, state, timeZone, ticks = [], business, organisation } = answers;
  await fill(page, {
    'First name': 'Ada',
    'Last name': 'Marsh',
    Email: ADMIN.email,
    Password: ADMIN.password,
    'Confirm password': ADMIN.password,
  });
  if (treats) await tick(page, 'I also treat patients');
  await button(page, 'Continue').click();

  await field(page, 'Region').selectOption(region);
  await fill(page, clinic);
  await field(page, 'State').selectOption(state);
  await expect(field(page, 'Time zone')).toHaveValue(timeZone);
  for (const label of ticks) await tick(page, label);
  await button(page, 'Continue').click();

  await fill(page, business);
  if (organisation) {
    await tick(page, 'Another business owns the clinic');
    await fill(page, { 'Organisation name': organisation });
  }
  await button(page, 'Finish set-up').click();

  const recoveryCode = await page.getByRole('code').textContent();
  await tick(page, 'I have kept it somewhere safe, away from this computer');
  await button(page, 'Open Viridian').click();
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeVisible();
  return recoveryCode;
}

/** Chooses a record in a field that searches for it. */
export async function pick(page, label, name) {
  await field(page, label).fill(name);
  await page.getByRole('option', { name }).first().click();
}

export async function switchClinic(page, name) {
  await page.getByTitle('Switch clinic').click();
  await page.getByRole('listbox', { name: 'Clinics' }).getByRole('option', { name }).click();
}

/** A row of the register's grid, by what it reads aloud. */
export const entry = (page, words) =>
  page.getByRole('button', { name: new RegExp(`^Entry \\d+: .*${words.source}`) });

/**
 * As a keyboard-type scanner does: fast, into whatever has the focus, and then Enter. Each key carries the time
 * of the scan, as a real one's would, or on a busy computer it would look like someone typing.
 */
export async function scan(page, code) {
  const session = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  const enter = { key: 'Enter', code: 'Enter', text: '\r', windowsVirtualKeyCode: 13 };
  for (const key of [...Array.from(code, (text) => ({ key: text, text })), enter])
    for (const type of ['keyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', { ...key, type, timestamp });
  await session.detach();
}

export async function choose(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

export async function chooseFile(trigger, file) {
  const [chooser] = await Promise.all([trigger.page().waitForEvent('filechooser'), trigger.click()]);
  await chooser.setFiles(file);
}
