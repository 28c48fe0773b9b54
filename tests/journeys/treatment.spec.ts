import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { download, enterAs, expectSoundPage, testAlone as test } from '../support/browser.ts';
import { pdfText } from '../support/pdf.ts';
import {
  button,
  choose,
  chooseFile,
  entry,
  field,
  fill,
  link,
  openFromMenu,
  pick,
  title,
} from '../support/steps.ts';
import {
  checkIn,
  dialog,
  faceMap,
  finishForm,
  mark,
  openTab,
  panel,
  register,
} from '../support/visit-steps.ts';

const YEAR = new Date().getFullYear() + 2;

test('a new patient goes through consent, script, face map and completion to the drug book, and a recall finds her', async ({
  page: nurse,
  colleague: doctor,
}) => {
  test.slow();
  const checklist = panel(nurse, 'May I treat now?');

  await test.step('the nurse receives a batch, and registers and checks in the patient', async () => {
    await enterAs(doctor, 'doctor');
    await openFromMenu(doctor, 'Scripts');
    await enterAs(nurse, 'nurse');
    await openFromMenu(nurse, 'Drug book');
    await choose(nurse, 'Other entry', 'Receive stock');
    await pick(nurse, 'Product', 'Aurelox 50');
    await fill(nurse, {
      Batch: 'JRN-61',
      Expiry: `${YEAR}-06-30`,
      'Amount received': '50',
      Supplier: 'Tern Pharma',
    });
    await button(nurse, 'Receive').click();
    await expect(nurse.getByRole('dialog')).toHaveCount(0);
    await register(nurse, 'Ngọc', 'Marlowe', { Email: 'ngoc@patient.test' });
    await checkIn(nurse);
    await expect(checklist).toContainText('Not yet');
  });

  await test.step('she signs on screen, and her allergy reaches the banner', async () => {
    await button(nurse, 'Sign Health screening').click();
    await button(nurse, 'Sign and finish').click();
    await expect(nurse.getByText('Sign in the box.')).toBeAttached();
    await nurse
      .getByRole('group', { name: /allergic/ })
      .getByRole('radio', { name: 'Yes' })
      .check();
    await nurse.getByLabel('Details').fill('Latex');
    await expectSoundPage(nurse);
    await finishForm(nurse);
    await expect(nurse.getByLabel('Allergies and identity')).toContainText('Allergies: Latex');
    await button(nurse, 'Sign Anti-wrinkle consent').click();
    await finishForm(nurse);
  });

  await test.step('the plan is charted by mouse and by keyboard, and becomes the request', async () => {
    await field(nurse, 'Product').selectOption('Aurelox 50');
    await mark(nurse, 5, 5);
    await expect(nurse.locator('.toast-warning')).toHaveText(/not on the face/);
    await mark(nurse, 120, 92);
    await mark(nurse, 180, 92);
    await field(nurse, 'Dose a point').fill('6');
    await faceMap(nurse).focus();
    for (const key of [...Array(5).fill('ArrowLeft'), ...Array(7).fill('ArrowDown'), 'Enter'])
      await nurse.keyboard.press(key);
    await expect(nurse.getByLabel('Totals by area')).toHaveText(
      /Aurelox 50 14 units\s*Forehead 8 units\s*Frown lines 6 units/,
    );
    await field(nurse, 'Procedure').fill('Cleansed. <b>No</b> bleeding.');
    await expect(checklist).toContainText('3 points charted');
    await chooseFile(button(nurse, 'File: before photo'), 'renderer/public/icon.png');
    await expect(nurse.getByRole('img', { name: /Photo: Before/ })).toBeVisible();
    await expectSoundPage(nurse);
    await button(checklist, 'Request a script').click();
    await button(nurse, 'Send request').click();
    await expect(checklist).toContainText('is waiting for Elias Whitlock');
  });

  await test.step("the doctor's queue shows it without a reload, and he signs for less", async () => {
    await link(panel(doctor, 'Waiting for a doctor'), 'Ngọc Marlowe').click();
    await expect(doctor.getByLabel('To discuss before treating')).toContainText('Latex');
    await expect(doctor.getByRole('img', { name: /Photo: Before/ })).toBeVisible();
    await field(doctor, 'Consultation').selectOption('By video');
    await field(doctor, 'Consultation notes').fill('Suitable. A low brow, so go lightly.');
    await field(doctor, 'Most each time').first().fill('7');
    await expectSoundPage(doctor);
    await button(doctor, 'Sign and send').click();
    await expect(title(doctor)).toHaveText('Scripts');
  });

  await test.step('over the limit it is refused and the chart stays; inside it, it completes', async () => {
    await expect(nurse.getByLabel('Totals by area')).toContainText('8 of 7 units, over');
    await button(nurse, 'Complete treatment').click();
    await button(dialog(nurse), 'Complete treatment').click();
    await expect(dialog(nurse).getByRole('alert')).toContainText('8 units of Aurelox 50 is over the 7 units');
    await button(dialog(nurse), 'Cancel').click();
    await nurse.getByLabel('Dose of point 2').fill('3');
    await nurse.getByLabel(/^Wasted of Aurelox 50/).fill('2');
    await button(nurse, 'Complete treatment').click();
    await expect(dialog(nurse)).toContainText('13 units of Aurelox 50, batch JRN-61, and 2 units wasted');
    await button(dialog(nurse), 'Complete treatment').click();
    await expect(panel(nurse, 'Treatment')).toContainText('Not emailed, so hand over the PDF');
    await expect(panel(nurse, 'Notes')).toContainText('Cleansed. <b>No</b> bleeding.');
    expect(pdfText(await download(button(nurse, 'Aftercare PDF')))).toContain(
      'Aurelox 50 13 units Forehead, Frown lines JRN-61',
    );
    await expectSoundPage(nurse);
  });

  await test.step('the drug book has it, and leads back to the treatment, which is amended', async () => {
    await panel(nurse, 'Treatment').getByRole('link').first().click();
    await entry(nurse, /Administered.*batch JRN-61/).click();
    await expect(dialog(nurse)).toContainText(/Ngọc Marlowe.*Elias Whitlock.*RX-\d+/s);
    await link(nurse, 'Open its treatment').click();
    await button(nurse, 'Amend').click();
    await nurse.getByLabel('Dose of point 3').fill('5');
    await button(nurse, 'Review and sign').click();
    await field(nurse, 'Reason').fill('Five, not six');
    await button(nurse, 'Sign amendment').click();
    await expect(panel(nurse, 'Amendments')).toContainText('Before: Aurelox 50: 13 units');
  });

  await test.step('a recall of the batch finds her', async () => {
    const admin = doctor;
    await admin.context().clearCookies();
    await enterAs(admin, 'super-admin');
    await admin.goto('/super-admin/recalls/trace?batch=jrn61');
    await button(admin, 'Recall this batch').click();
    await fill(admin, {
      'Why it is recalled': 'A faulty seal',
      'What each clinic must do': 'Return it, and phone each patient.',
    });
    await button(admin, 'Freeze and notify').click();
    await expect(admin).toHaveURL(/recalls\/[\da-f-]{36}/);
    await expect(admin.getByRole('row', { name: /Ngọc Marlowe/ })).toContainText('12 units');
  });

  await test.step('next time, the map is copied', async () => {
    await link(nurse, 'Record').click();
    await checkIn(nurse);
    await nurse.getByRole('button', { name: /^Copy the map of/ }).click();
    await expect(nurse.getByLabel('Totals by area')).toContainText('Aurelox 50 12 units');
    await expect(checklist).toContainText('Aurelox 50 has no batch');
  });
});

test('two people on one visit are shown each other’s chart, and a note outlasts a lost connection', async ({
  page: nurse,
  colleague: doctor,
}) => {
  await enterAs(nurse, 'nurse');
  await register(nurse, 'Odile', 'Varga');
  await checkIn(nurse);
  await enterAs(doctor, 'doctor');
  await doctor.goto(nurse.url());
  for (const person of [nurse, doctor]) await field(person, 'Product').selectOption('Aurelox 100');

  const slow = Promise.withResolvers();
  await nurse.route('**/treatmentplans', (route) => slow.promise.then(() => route.continue()));
  await mark(nurse, 150, 248);
  await mark(doctor, 150, 286);
  await expect(panel(doctor, 'May I treat now?')).toContainText('1 point charted');
  slow.resolve();
  await expect(panel(nurse, 'Chart').getByRole('alert')).toContainText(
    'Elias Whitlock charted: Aurelox 100: 4 units (Chin)',
  );
  await expect(nurse.getByLabel('Totals by area')).toContainText('Lips');
  await button(nurse, 'Keep mine').click();
  await expect(doctor.getByLabel('Totals by area')).toContainText('Lips');

  await nurse.context().setOffline(true);
  await field(nurse, 'Procedure').fill('Written while offline');
  await expect(panel(nurse, 'Notes').getByRole('alert')).toContainText('Network Error');
  await nurse.context().setOffline(false);
  await expect(panel(doctor, 'Notes')).toContainText('Written while offline');
});

test("nothing of a slow patient's shows under the next, and the note is the next one's", async ({ page }) => {
  await enterAs(page, 'nurse');
  await register(page, 'Anouk', 'Slowe');
  await checkIn(page);
  await field(page, 'Procedure').fill('Only about Anouk');
  const slowId = page.url().split('/').at(-1);
  await expect(panel(page, 'Notes').getByRole('status')).toHaveText('Saved');
  await register(page, 'Bea', 'Quick');
  await checkIn(page);

  const slow = Promise.withResolvers();
  await page.route(`**/appointments/${slowId}`, (route) => slow.promise.then(() => route.continue()));
  await openFromMenu(page, "Today's list");
  await link(page, 'Anouk Slowe').click();
  await openFromMenu(page, "Today's list");
  await link(page, 'Bea Quick').click();
  await field(page, 'Anything else').fill('Only about Bea');
  slow.resolve();
  await expect(panel(page, 'Notes').getByRole('status')).toHaveText('Saved');
  await expect(page.locator('main')).not.toContainText('Anouk');
  await page.reload();
  await expect(field(page, 'Procedure')).toHaveValue('');
  await expect(field(page, 'Anything else')).toHaveValue('Only about Bea');
});

test('on a tablet, in the dark, a visit takes a HEIC photo and compares it with a slider', async ({
  page,
}) => {
  await enterAs(page, 'nurse');
  await page.setViewportSize({ width: 768, height: 1024 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await register(page, 'Tilda', 'Renn');
  await checkIn(page);
  await field(page, 'Product').selectOption('Velune Lips');
  await page.getByRole('radio', { name: 'Left side' }).click();
  await mark(page, 72, 248);
  await expect(page.getByLabel('Totals by area')).toContainText('Lips 0.1 mL');
  await chooseFile(button(page, 'File: before photo'), {
    name: 'IMG_7.jpg',
    mimeType: 'image/jpeg',
    buffer: readFileSync('tests/support/red-and-blue.heic'),
  });
  await expect(page.getByRole('img', { name: /Photo: Before/ })).toHaveJSProperty('naturalWidth', 60);
  await chooseFile(button(page, 'File: after photo'), 'renderer/public/icon.png');
  await expect(page.getByRole('img', { name: /Photo: After/ })).toBeVisible();
  await expectSoundPage(page);

  await link(page, 'Record').click();
  await openTab(page, 'Photos');
  await page.getByRole('radio', { name: 'Slider' }).click();
  await page.getByRole('slider').fill('25');
  await expect(page.locator('.slider-stage img').last()).toHaveCSS('clip-path', 'inset(0px 0px 0px 25%)');
  await expectSoundPage(page);
});
