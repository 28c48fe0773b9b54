import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectSoundPage } from '../support/browser.ts';
import { test } from '../support/desktop.ts';
import { jpegBytes, webmBytes } from '../support/evidence.ts';
import {
  addPerson,
  addRegistration,
  completeTreatment,
  csvFile,
  follow,
  importPriceList,
  joinByLink,
  planTreatment,
  priceWhatIsOffered,
  submit,
  switchTo,
  takeCard,
} from '../support/opening-steps.ts';
import {
  ADMIN,
  button,
  choose,
  chooseFile,
  entry,
  field,
  fill,
  link,
  openFromMenu,
  setUp,
  signIn,
  tick,
  title,
} from '../support/steps.ts';
import { dialog, panel } from '../support/visit-steps.ts';

const DOCTOR = { firstName: 'Ivo', lastName: 'Penn', email: 'ivo@clinic.test', password: 'Doctor-Secret-2!' };
const NURSE = {
  firstName: 'Nina',
  lastName: 'Okoye',
  email: 'nina@clinic.test',
  password: 'Nurse-Secret-3!',
};
const PASSPHRASE = 'a long walk to manly';

/** Ten in the morning in Sydney, on 26 February, 3 March and 2 April. */
const [OPENING, WORKING_DAY, MONTH_END] = ['02-25', '03-02', '04-01'].map((day) => `2027-${day}T23:00:00Z`);

test('a new network runs its first month by clicking alone, and carries on from its backup', async ({
  computer,
  otherComputer,
}) => {
  test.slow();
  let page = await computer.openOn(OPENING);

  await test.step('set-up ends on a checklist', async () => {
    await page.getByRole('button', { name: 'Set up this computer' }).click();
    await setUp(page);
    await expect(panel(page, 'Set up Viridian')).toContainText('11 of 11 steps to go');
    await expectSoundPage(page);
  });

  await test.step('a price list and the patients are imported', async () => {
    await importPriceList(page);
    await follow(page, 'Bring in your patients');
    await link(page, 'Import').click();
    await chooseFile(
      button(page, 'Choose a file'),
      csvFile(
        'clients.csv',
        'Client ID,Name,DOB,Mobile,Address,Suburb',
        '001,Zoë Hale,04/05/1985,0491 570 156,4 Fern Lane,Manly',
        '002,Thử Nguyễn,01/02/1990,0491 570 157,9 Pine Street,Manly',
      ),
    );
    await tick(page, 'The day comes first');
    await button(page, 'Import').click();
    await expect(button(page, 'Choose a file')).toBeVisible();
  });

  await test.step("the clinic's orders need a doctor, whose fee and payer are set", async () => {
    await openFromMenu(page, 'Clinics');
    await link(page, 'Marsh Manly').click();
    await link(page, 'Edit clinic').click();
    await tick(page, 'A doctor approves orders');
    await button(page, 'Save clinic').click();
    await expect(title(page)).toHaveText('Marsh Manly');

    await follow(page, 'Set what a script earns');
    await button(page, 'Set rate for the network').click();
    await fill(page, { 'For each script, before tax': '40' });
    await submit(page, 'Save rate');

    await follow(page, 'Enter the account that pays doctors');
    await button(page, 'Add account').click();
    await fill(page, {
      'Account name': 'Marsh Medical Supply',
      BSB: '062-000',
      'Account number': '12345678',
      Bank: 'CBA',
      'User number': '301500',
    });
    await submit(page, 'Save account');
  });

  await test.step('with no mail server, a doctor and a nurse join by links, and are reviewed', async () => {
    await follow(page, "Record your doctor's registration");
    const doctorsLink = await addPerson(page, 'doctor', DOCTOR);
    await link(page, 'Nurses').click();
    const nursesLink = await addPerson(page, 'nurse', NURSE);
    await joinByLink(page, doctorsLink, DOCTOR);
    await addRegistration(page, { 'Ahpra number': 'MED0001234567' });
    await joinByLink(page, nursesLink, NURSE);
    await addRegistration(page, { 'Ahpra number': 'NMW0001234567' });

    await switchTo(page, ADMIN);
    for (const [task, name] of [
      ['2 profiles to review', 'Ivo Penn'],
      ['1 profile to review', 'Nina Okoye'],
    ]) {
      await follow(page, task);
      await link(page, name).click();
      await link(page, 'Review changes').click();
      await button(page, 'Approve changes').click();
      await expect(title(page)).toHaveText(name);
    }
  });

  await test.step('a second clinic opens', async () => {
    await openFromMenu(page, 'Clinics');
    await link(page, 'Add clinic').click();
    await fill(page, {
      'Clinic name': 'Marsh Mosman',
      'Street address': '2 Spit Road',
      Suburb: 'Mosman',
      Postcode: '2088',
    });
    await field(page, 'State').selectOption('New South Wales');
    await button(page, 'Save clinic').click();
    await expect(page.getByRole('row', { name: /Marsh Mosman.*Marsh Aesthetics/ })).toBeVisible();
  });

  await test.step('in March the nurse orders, the doctor approves, and it is shipped', async () => {
    page = await computer.openOn(WORKING_DAY);
    await signIn(page, NURSE);
    await link(page, 'Order stock').click();
    for (const name of ['Add to cart: Relaxé 100', 'One more Relaxé 100', 'Add to cart: Calm balm'])
      await button(page, name).click();
    await link(page, 'Cart, 3 packs').click();
    await button(page, 'Send for approval').click();
    // Two vials at $310 and a balm at $18, with GST.
    await expect(page.getByText('it is ordered for no more than $701.80')).toBeVisible();

    await switchTo(page, DOCTOR);
    await follow(page, 'Nina Okoye asks you to approve an order');
    await tick(page, 'Approve');
    await button(page, 'Confirm approval').click();
    await expect(link(page, 'ORD-000001')).toHaveCount(2);

    await switchTo(page, ADMIN);
    await follow(page, '1 order to ship');
    await link(page, 'ORD-000001').click();
    await button(page, 'Ship: Tern Pharma').click();
    await submit(page, 'Mark as shipped');
  });

  await test.step('the till is switched on, and priced from what was bought', async () => {
    await follow(page, 'Price your treatments');
    await button(page, 'Switch on').click();
    await fill(page, { ABN: '53 004 085 616' });
    await submit(page, 'Switch on');
    await priceWhatIsOffered(
      page,
      { 'Price of Relaxé 100': '14', 'Price of Calm balm': '39' },
      'Add 2 prices',
    );
  });

  await test.step("the delivery opens the drug book, and fills the till's stock", async () => {
    await switchTo(page, NURSE);
    await openFromMenu(page, 'Orders');
    await link(page, 'ORD-000001').click();
    await button(page, 'Receive delivery').click();
    await fill(page, { Batch: 'C7731', Expiry: '2029-03-31' });
    await submit(page, 'Receive');
    await link(page, 'See in the drug book').click();
    await link(page, 'Nobody has confirmed the opening balances.').click();
    await button(page, 'We keep it here').click();
    await button(page, 'That is all our stock').click();
    await expect(page.getByText('100% set up')).toBeVisible();
  });

  await test.step('a patient is booked, consents, has a script, and is treated', async () => {
    await openFromMenu(page, 'Patients');
    await link(page, 'Zoë Hale').click();
    await button(page, 'Book').click();
    await expect(field(page, 'For')).toBeFocused();
    await field(page, 'With').selectOption('Nina Okoye');
    await fill(page, { Starts: '2027-03-03T11:00' });
    await submit(page, 'Book');
    await button(page, 'Check in').click();
    await expect(dialog(page)).toContainText('Booked today at 11:00 with Nina Okoye.');
    await submit(page, 'Cancel');
    await planTreatment(page, 'Relaxé 100');
    await button(panel(page, 'May I treat now?'), 'Request a script').click();
    await submit(page, 'Send request');

    await switchTo(page, DOCTOR);
    await follow(page, '1 script request to answer');
    await link(page, 'Zoë Hale').click();
    await field(page, 'Consultation').selectOption('By video');
    await fill(page, { 'Consultation notes': 'Suitable.' });
    await button(page, 'Sign and send').click();
    await expect(title(page)).toHaveText('Scripts');

    await switchTo(page, NURSE);
    await openFromMenu(page, "Today's list");
    await link(page, 'Zoë Hale').click();
    await completeTreatment(page);
  });

  await test.step('a mistyped dose is amended, and she pays for what she had', async () => {
    await button(page, 'Amend').click();
    await page.getByLabel('Dose of point 2').fill('3');
    await button(page, 'Review and sign').click();
    await fill(page, { Reason: 'Three, not four' });
    await submit(page, 'Sign amendment');

    await link(page, 'Take payment').click();
    await page.getByRole('button', { name: /^Calm balm/ }).click();
    // Seven units at $14, and the balm at $39.
    await takeCard(page, '$137.00');
  });

  await test.step('a discard is witnessed', async () => {
    await openFromMenu(page, 'Drug book');
    await link(page, 'Relaxé 100').click();
    await button(page, 'Discard from batch C7731').click();
    await fill(page, {
      'Amount discarded': '3',
      Reason: 'Dropped syringe',
      "Witness's email": DOCTOR.email,
      "Witness's password": DOCTOR.password,
    });
    await submit(page, 'Discard');
    await expect(entry(page, /Discarded.*3 units out, balance 190 units/)).toBeVisible();
  });

  await test.step("in April, March's compliance is submitted and approved", async () => {
    page = await computer.openOn(MONTH_END);
    await signIn(page, NURSE);
    await follow(page, 'Marsh Manly: compliance for March 2027');
    await button(page, 'Start the check').click();
    for (const item of ['Medicine fridge', 'Locked storage', 'Emergency kit', 'Sharps container']) {
      await chooseFile(button(page, `Add a photo: ${item}`), {
        name: 'a.jpg',
        mimeType: 'image/jpeg',
        buffer: jpegBytes(),
      });
      await expect(button(page, `Add another photo: ${item}`)).toBeVisible();
    }
    await chooseFile(button(page, 'Add a video: Treatment room'), {
      name: 'a.webm',
      mimeType: 'video/webm',
      buffer: webmBytes(),
    });
    await expect(button(page, 'Add another video: Treatment room')).toBeVisible();
    await link(page, 'Next: Stocktake').click();
    await page.getByLabel('Counted: Relaxé 100, batch C7731').fill('190');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Saved, by Nina Okoye')).toBeVisible();
    await button(page, 'Finish the stocktake').click();
    await submit(page, 'Finish');
    await expect(page.getByRole('row', { name: /C7731/ })).toContainText('Matches');
    await link(page, 'Next: Book a review').click();
    await button(page, '09:00').click();
    await page.getByRole('button', { name: /^Book / }).click();
    await button(page, 'Submit for review').click();
    await expect(button(page, 'Submit for review')).toHaveCount(0);

    await switchTo(page, ADMIN);
    await follow(page, '1 compliance check to review');
    await link(page, 'Marsh Manly').click();
    await button(page, 'Approve').click();
    await submit(page, 'Approve');
    await expect(page.locator('.page-title')).toContainText('Approved');
  });

  await test.step('the batch is recalled, and its return needs no typing', async () => {
    await openFromMenu(page, 'Recalls');
    await link(page, 'Recall a batch').click();
    await page.getByLabel('Batch number').fill('c7731');
    await page.keyboard.press('Enter');
    await button(page, 'Recall this batch').click();
    await fill(page, { 'Why it is recalled': 'Vials may be underfilled.' });
    await submit(page, 'Freeze and notify');
    await expect(page.getByRole('row', { name: /Zoë Hale/ })).toContainText('3 Mar 2027: 7 units');

    await link(page, '190 units').click();
    await choose(page, 'More for batch C7731', 'Return to supplier');
    await submit(page, 'Record return');
    await follow(page, 'Recall: Relaxé 100, batch C7731');
    await button(page, 'Answer for Marsh Manly').click();
    await field(page, 'How far you are').selectOption('done');
    await submit(page, 'Send answer');
    await expect(page.getByText('1 of 1 done')).toBeVisible();
  });

  await test.step('March is invoiced, and the doctor is paid', async () => {
    await follow(page, 'Close March 2027');
    await expect(page.getByText('1 upcoming invoice, $44.00 in all')).toBeVisible();
    await button(page, 'Payout details of Ivo Penn').click();
    await fill(page, { 'Account name': 'Ivo Penn', BSB: '062-111', 'Account number': '4455667' });
    await submit(page, 'Save details');
    await button(page, 'Issue 1 invoice').click();
    await submit(page, 'Issue 1 invoice');

    await link(page, 'Pay the doctors').click();
    await button(page, 'Pay 1 doctor').click();
    await submit(page, 'Make file for $40.00');
    const file = String((await computer.save(button(page, 'Save bank file'))).bytes);
    expect(file).toMatch(/^1062-111 {2}4455667 500000004000IVO PENN .*062-000 12345678MARSH MEDICAL/m);
    await button(page, 'Mark as paid').click();
    await submit(page, 'Mark as paid');
    await expect(button(page, 'Save bank file')).toHaveCount(0);
  });

  await test.step('the dashboard shows the month', async () => {
    await openFromMenu(page, 'Dashboard');
    for (const [chart, row] of [
      ['Treatments and appointments over time', 'Mar 2027 1 1'],
      ['Spend over 12 months', 'Mar 2027 $638.00'],
    ]) {
      await panel(page, chart).getByRole('button', { name: /table/i }).click();
      await expect(panel(page, chart).getByRole('row', { name: row, exact: true })).toBeVisible();
    }
  });

  const drive = join(computer.folder, 'drive');
  await test.step('a backup is made, and the checklist is finished', async () => {
    mkdirSync(drive);
    await follow(page, 'Choose where backups go');
    await button(page, 'Choose a folder').click();
    await fill(dialog(page), { Folder: drive, Passphrase: PASSPHRASE, 'Confirm passphrase': PASSPHRASE });
    await button(page, 'Save and back up').click();
    await expect(page.getByText('Checked', { exact: true })).toBeVisible({ timeout: 60_000 });

    await openFromMenu(page, 'Dashboard');
    await expect(panel(page, 'Set up Viridian')).toContainText('2 of 11 steps to go');
    await button(page, 'Mark as read: Have a doctor read the forms').click();
    await button(page, 'Skip: Add a mail server').click();
    await expect(panel(page, 'Set up Viridian')).toHaveCount(0);
    await computer.quit();
  });

  await test.step('another computer restores it, with the register and the receipt whole', async () => {
    page = await otherComputer.openOn(MONTH_END);
    await page.getByRole('button', { name: 'Restore a backup' }).click();
    await otherComputer.willChoose(join(drive, readdirSync(drive)[0]));
    await button(page, 'Choose the backup').click();
    await page.getByLabel('Passphrase').fill(PASSPHRASE);
    await button(page, 'Restore').click();
    await button(page, 'Open Viridian').click({ timeout: 60_000 });
    await signIn(page, NURSE);

    await openFromMenu(page, 'Drug book');
    await button(page, 'Verify register').click();
    // Received, given, reversed, given again, discarded, counted and returned.
    await expect(page.getByText(/\b7 entries/)).toBeVisible();
    await page.keyboard.press('Escape');
    await link(page, 'Entries').click();
    await expect(entry(page, /Returned.*Tern Pharma.*190 units out, balance 0 units/)).toBeVisible();
    await openFromMenu(page, 'Point of sale');
    await link(page, 'Cash-up').click();
    await expect(page.getByRole('row', { name: "The card terminal's total" })).toContainText('$137.00');
  });
});
