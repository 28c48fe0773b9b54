import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { expectSoundPage } from '../support/browser.ts';
import { test } from '../support/desktop.ts';
import { headlessChromium, serve } from '../support/served.ts';
import {
  ADMIN,
  button,
  demoLogin,
  field,
  fill,
  link,
  openFromMenu,
  setUp,
  signIn,
  tick,
  title,
} from '../support/steps.ts';
import { checkIn, dialog, finishForm, openTab, panel, register } from '../support/visit-steps.ts';

async function showCode(page, kind, name) {
  await openFromMenu(page, 'Clinics');
  await openTab(page, 'Paired devices');
  await button(page, 'Pair a device').click();
  await tick(dialog(page), kind);
  await field(page, 'Name').fill(name);
  await button(page, 'Show its code').click();
  return page.locator('.pairing-code').textContent();
}

async function beginPairing(page, address) {
  await page.getByRole('button', { name: 'Pair with a clinic' }).click();
  await field(page, 'Server address').fill(address);
  await button(page, 'Connect').click();
}

async function giveBirthDay(page, day) {
  await fill(page, { Day: day, Year: '1990' });
  await field(page, 'Month').selectOption('January');
  await button(page, 'Continue').click();
}

async function enterCode(page, code) {
  await field(page, 'Pairing code').fill(code);
  await button(page, 'Pair').click();
}

test('a clinic shares its computer, pairs a second as a kiosk, and sees a patient sign on it', async ({
  computer,
  otherComputer,
}) => {
  test.slow();
  await otherComputer.addKeyring();
  const desk = await computer.open();
  let kiosk = await otherComputer.open();

  await test.step('the second compares the certificate, and pairs over TLS', async () => {
    await desk.getByRole('button', { name: 'Set up this computer' }).click();
    await setUp(desk);
    await openFromMenu(desk, 'Clinics');
    await openTab(desk, 'Paired devices');
    await button(desk, 'Start sharing').click();
    await expect(button(desk, 'Stop sharing')).toBeVisible();
    const code = await showCode(desk, 'Patient kiosk', 'Lounge');
    await expectSoundPage(desk);

    const { port } = JSON.parse(readFileSync(join(computer.profile, 'data', 'sharing.json'), 'utf8'));
    await beginPairing(kiosk, `https://127.0.0.1:${port}`);
    await expect(title(kiosk)).toHaveText("Is this your clinic's computer?");
    await expect(dialog(desk)).toContainText(`must begin ${await kiosk.getByRole('code').textContent()}`);
    await button(kiosk, 'They match').click();
    await enterCode(kiosk, 'AAAA-2222');
    await expect(field(kiosk, 'Pairing code')).toHaveAccessibleDescription(/wrong, used or expired/);
    await enterCode(kiosk, code);
    await expect(title(kiosk)).toHaveText('Marsh Manly');
    await expect(dialog(desk)).toContainText('Lounge is paired');
    await button(desk, 'Done').click();
    await expect(desk.getByRole('row', { name: /Lounge/ })).toContainText(
      /Viridian desktop on Linux.*Just now/,
    );
  });

  await test.step('its credential is in the keychain alone, and it restarts as a kiosk', async () => {
    await otherComputer.quit();
    expect(otherComputer.keyring.secrets()).toHaveLength(1);
    expect(otherComputer.filesHolding(otherComputer.keyring.secrets())).toEqual([]);
    kiosk = await otherComputer.open();
    await expect(kiosk.getByRole('heading', { name: 'Welcome' })).toBeVisible();
    expect(await otherComputer.app.evaluate(({ Menu }) => Menu.getApplicationMenu())).toBeNull();
    expect(await kiosk.evaluate(async () => (await fetch('/api/v1/admins/patientList')).status)).toBe(401);
  });

  await test.step('the patient fills it in, the desk sees each step, and the kiosk wipes itself', async () => {
    await register(desk, 'Ngọc', 'Marlowe');
    await checkIn(desk);
    await button(desk, 'Send to kiosk').click();
    await button(dialog(desk), 'Send').click();

    await expect(kiosk.getByRole('heading', { name: 'Hello, Ngọc' })).toBeVisible();
    await expectSoundPage(kiosk);
    await giveBirthDay(kiosk, '2');
    await expect(kiosk.getByText('not the date that we have')).toBeVisible();
    await giveBirthDay(kiosk, '1');
    await expect(panel(desk, 'Kiosk')).toContainText('Filling in');
    await fill(kiosk, { Phone: '0491 570 157' });
    await expectSoundPage(kiosk);
    await button(kiosk, 'Continue').click();
    await expect(desk.getByLabel('Allergies and identity')).toContainText('0491 570 157');

    await kiosk
      .getByRole('group', { name: /allergic/ })
      .getByRole('radio', { name: 'Yes' })
      .check();
    await kiosk.getByLabel('Details').fill('Latex');
    await finishForm(kiosk);
    await expect(desk.getByLabel('Allergies and identity')).toContainText('Allergies: Latex');
    await finishForm(kiosk);
    await expect(kiosk.getByRole('heading', { name: 'Thank you' })).toBeVisible();
    await expect(panel(desk, 'Kiosk')).toContainText('Finished');
    await expect(panel(desk, 'May I treat now?')).toContainText(/Screening: done.*Consent: done/s);
    expect(await kiosk.content()).not.toMatch(/Ngọc|Marlowe|Latex/);
    expect(otherComputer.filesHolding(['Marlowe', 'Latex'])).toEqual([]);
  });

  await test.step('quitting warns of the kiosk, and unpairing cuts it off', async () => {
    const warning = await computer.app.evaluate(({ BrowserWindow, dialog: native }) => {
      const shown = [];
      native.showMessageBoxSync = (_, { message }) => shown.push(message) && 0;
      BrowserWindow.getAllWindows()[0].close();
      return shown;
    });
    expect(warning).toEqual(['1 other device is using Viridian through this computer.']);

    await openFromMenu(desk, 'Clinics');
    await openTab(desk, 'Paired devices');
    await button(desk, 'Unpair Lounge').click();
    await button(desk.getByRole('alertdialog'), 'Unpair').click();
    await expect(title(kiosk)).toHaveText('Sign in');
    await expect.poll(() => otherComputer.keyring.secrets()).toEqual([]);
    await signIn(kiosk, ADMIN);
  });
});

test('a shared front desk locks when idle, keeps unsaved work, and switches people; a tablet wipes itself', async ({
  computer,
}) => {
  test.slow();
  const server = await serve('--demo');
  await using browser = await chromium.launch(headlessChromium());
  try {
    const page = await computer.connect(server.url);
    await signIn(page, demoLogin('nurse'));
    const unlock = async () => {
      await field(page, 'Password').fill(demoLogin('nurse').password);
      await button(page, 'Unlock').click();
    };

    await test.step("a tablet's browser pairs from the scanned address, and clears when it is left", async () => {
      const code = await showCode(page, 'Patient kiosk', 'A lounge tablet');
      const tablet = await (await browser.newContext({ viewport: { width: 768, height: 1024 } })).newPage();
      await tablet.clock.install();
      await tablet.goto(`${server.url}/pair#${code}`);
      await button(tablet, 'Pair').click();
      await button(page, 'Done').click();
      await tablet.goto(`${server.url}/nurse/patients`);
      await expect(tablet.getByRole('heading', { name: 'Welcome' })).toBeVisible();

      await register(page, 'Odile', 'Varga');
      await button(page, 'Send to kiosk').click();
      await button(dialog(page), 'Send').click();
      await giveBirthDay(tablet, '1');
      await expect(field(tablet, 'Suburb')).toHaveValue('Manly');
      await tablet.reload();
      await expect(tablet.getByRole('heading', { name: 'One moment' })).toBeVisible();
      await giveBirthDay(tablet, '1');
      await expect(field(tablet, 'Suburb')).toHaveValue('Manly');
      await field(tablet, 'Phone').pressSequentially('0491');
      await tablet.clock.fastForward('04:05');
      await expect(tablet.getByText('Are you still there?')).toBeVisible();
      await expect(field(tablet, 'Phone')).toHaveValue('0491');
      await tablet.clock.fastForward('01:00');
      await expect(tablet.getByRole('heading', { name: 'Welcome' })).toBeVisible();
      await expect(panel(page, 'Kiosk')).toContainText('Left unfinished');
    });

    await test.step('this computer becomes a workstation, and locks over a half-filled form', async () => {
      await showCode(page, 'Workstation', 'Front desk');
      await button(page, 'Use it on this computer').click();
      await button(page, 'Pair').click();
      await openFromMenu(page, 'Patients');
      await button(page, 'New patient').click();
      await field(page, 'First name').fill('Halfway');
      await page.evaluate(() => localStorage.setItem('AdminLiveActiveAt', String(Date.now() - 5 * 60_000)));
      await expect(title(page)).toHaveText('Locked');
      await expect(field(page, 'First name')).toBeHidden();
      await expect
        .poll(() => page.evaluate(async () => (await fetch('/api/v1/admins/patientList')).status))
        .toBe(403);
      for (const key of ['Escape', 'Escape', 'Control+k']) await page.keyboard.press(key);
      await unlock();
      await expect(field(page, 'First name')).toBeFocused();
      await expect(field(page, 'First name')).toHaveValue('Halfway');
      await expect(page.getByRole('alertdialog')).toHaveCount(0);
    });

    await test.step('someone else signs in, and each comes back with a password', async () => {
      await computer.chooseFromMenu('Lock screen');
      await expect(page.getByText('Priya has unsaved work here')).toBeVisible();
      await Promise.all([page.waitForEvent('load'), button(page, 'Someone else').click()]);
      await expect(page.getByText('Front desk, at Harbourlight Bondi Junction.')).toBeVisible();
      await signIn(page, demoLogin('basic'));
      await expect(page.locator('.user-button')).toContainText('Front desk');
      await expect(
        page.evaluate(() => window.viridian.invoke('session:switch', { userId: null })),
      ).rejects.toThrow('Lock the screen');
      await computer.chooseFromMenu('Lock screen');
      await Promise.all([page.waitForEvent('load'), button(page, 'Priya Raman').click()]);
      await expect(page.getByText('Priya Raman is signed in here.')).toBeVisible();
      await expectSoundPage(page);
      await unlock();
      await expect(link(page, 'My credentials').first()).toBeVisible();
    });
  } finally {
    await server.stop();
  }
});
