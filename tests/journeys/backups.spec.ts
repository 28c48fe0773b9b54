import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectSoundPage } from '../support/browser.ts';
import { damageTable } from '../support/damage.ts';
import { test } from '../support/desktop.ts';
import { ADMIN, button, field, fill, link, openFromMenu, setUp, signIn, title } from '../support/steps.ts';

const PASSPHRASE = 'a long walk to manly';

test('a clinic backs up to a drive, loses its computer, and carries on from another', async ({
  computer,
  otherComputer,
}) => {
  const drive = join(computer.folder, 'drive');
  mkdirSync(drive);
  const page = await computer.open();
  await page.getByRole('button', { name: 'Set up this computer' }).click();
  await setUp(page);

  await openFromMenu(page, 'Notice board');
  await link(page, 'Nothing is being backed up').click();
  await button(page, 'Choose a folder').click();
  await computer.willChoose(drive);
  await button(page, 'Browse').click();
  await expect(field(page, 'Folder')).toHaveValue(drive);
  await fill(page, { Passphrase: PASSPHRASE, 'Confirm passphrase': PASSPHRASE });
  await expectSoundPage(page);
  await button(page, 'Save and back up').click();
  await expect(page.getByText('Checked', { exact: true })).toBeVisible({ timeout: 60_000 });

  const fresh = await otherComputer.open();
  await expect(title(fresh)).toHaveText('Welcome to Viridian');
  await fresh.getByRole('button', { name: 'Restore a backup' }).click();
  await otherComputer.willChoose(join(drive, readdirSync(drive)[0]));
  await button(fresh, 'Choose the backup').click();
  await button(fresh, 'Restore').click();
  await expect(fresh.getByRole('alert')).toHaveText('This backup is locked. Enter its passphrase.', {
    timeout: 60_000,
  });
  await expectSoundPage(fresh);
  await fresh.getByLabel('Passphrase').fill(PASSPHRASE);
  await button(fresh, 'Restore').click();
  await expect(title(fresh)).toHaveText('Your backup is restored', { timeout: 60_000 });
  await button(fresh, 'Open Viridian').click();
  await signIn(fresh, ADMIN);

  await openFromMenu(fresh, 'Notice board');
  await fresh.getByRole('link', { name: /^This is a restored copy/ }).click();
  await button(fresh, 'Make this the real one').click();
  await button(fresh.getByRole('alertdialog'), 'Make this the real one').click();
  await expect(fresh.getByText('Nothing is being backed up.')).toBeVisible();

  await openFromMenu(fresh, 'Organisations');
  await link(fresh, 'Marsh Aesthetics').click();
  await button(fresh, 'Export all data').click();
  const { name } = await otherComputer.save(button(fresh, 'Save zip'));
  expect(name).toMatch(/^Marsh Aesthetics \d{4}-\d\d-\d\d\.zip$/);
});

test('damage that is met while working is explained once, with the way to a restore', async ({
  computer,
}) => {
  const first = await computer.open();
  await first.getByRole('button', { name: 'Set up this computer' }).click();
  await setUp(first);
  await openFromMenu(first, 'Notice board');
  await computer.quit();
  damageTable(join(computer.profile, 'data', 'viridian.db'), 'suppliers');

  const page = await computer.open();
  await computer.app.evaluate(({ app, dialog }) => {
    globalThis.shown = [];
    dialog.showMessageBox = ({ message, buttons, cancelId }) =>
      new Promise((resolve) => {
        globalThis.shown.push([message, buttons[cancelId]]);
        globalThis.choose = (label) => resolve({ response: buttons.indexOf(label) });
      });
    // Playwright cannot follow a relaunch, so the test opens the app again itself.
    app.relaunch = () => undefined;
  });
  await signIn(page, ADMIN);
  await openFromMenu(page, 'Suppliers');
  await expect(page.getByText('The database is damaged.').first()).toBeVisible({ timeout: 30_000 });
  expect(await computer.app.evaluate(() => globalThis.shown)).toEqual([
    ['Viridian cannot read its database', 'Keep it open'],
  ]);

  const closed = computer.app.waitForEvent('close');
  await computer.app.evaluate(() => void setTimeout(() => globalThis.choose('Close it to restore'), 100));
  await closed;
  await expect((await computer.open()).getByRole('button', { name: 'Restore a backup' })).toBeVisible();
});
