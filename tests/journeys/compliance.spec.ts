import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { enterAs, expectSoundPage, test } from '../support/browser.ts';
import { test as desktopTest } from '../support/desktop.ts';
import { jpegBytes, webmBytes } from '../support/evidence.ts';
import { pdfText } from '../support/pdf.ts';
import { button, chooseFile, entry, fill, link, openFromMenu, scan, title } from '../support/steps.ts';

const photo = () => ({ name: 'shelf.jpg', mimeType: 'image/jpeg', buffer: jpegBytes() });
const video = (buffer = webmBytes()) => ({ name: 'room.webm', mimeType: 'video/webm', buffer });

async function addPhoto(page, item) {
  await chooseFile(button(page, `Add a photo: ${item}`), photo());
  await expect(button(page, `Add another photo: ${item}`)).toBeVisible();
}

async function bookSlot(page, position) {
  const slot = page.getByRole('group', { name: 'Time' }).getByRole('button').nth(position);
  await page.getByRole('group', { name: 'Day' }).getByRole('button').last().click();
  const time = await slot.textContent();
  await slot.click();
  await page.getByRole('button', { name: /^(Book|Move to) / }).click();
  await expect(title(page)).toHaveText('Compliance check');
  return time;
}

test("a month's compliance is done in two sittings, sent back for one photo, and approved", async ({
  page: nurse,
  colleague: reviewer,
}) => {
  test.slow();
  await enterAs(nurse, 'other-nurse');
  await openFromMenu(nurse, 'Drug book');
  const shelf = nurse
    .getByRole('row', { name: /Aurelox 100/ })
    .getByRole('listitem')
    .last();
  await expect(shelf).toBeVisible();
  const [batch, held] = await shelf.locator('span').allTextContents();
  await openFromMenu(nurse, 'Compliance');
  await button(nurse, 'Start the check').click();

  await test.step('a broken file does not count, and a cut upload is sent again', async () => {
    await addPhoto(nurse, 'Medicine fridge');
    await chooseFile(button(nurse, 'Add a photo: Locked storage'), {
      ...photo(),
      buffer: Buffer.from('text'),
    });
    await expect(
      nurse.getByText('shelf.jpg was not added. This is not a photo, or it is damaged.'),
    ).toBeVisible();
    await chooseFile(button(nurse, 'Add a video: Treatment room'), video(webmBytes().subarray(0, 900)));
    await expect(nurse.getByText('This video is damaged or incomplete.')).toBeVisible();

    await nurse.route('**/uploadFiles*', (route) => route.abort(), { times: 1 });
    await chooseFile(button(nurse, 'Add a video: Treatment room'), video());
    await button(nurse, 'Try again').click();
    await expect(button(nurse, 'Add another video: Treatment room')).toBeVisible();
    await expectSoundPage(nurse);
  });

  await test.step('coming back later, it carries on where it stopped', async () => {
    await nurse.goto('/nurse/compliance');
    await expect(nurse.locator('.call-to-action li')).toContainText([
      'Add a photo: Locked storage.',
      'Add a photo: Sharps container.',
      'Finish the stocktake.',
    ]);
    await link(nurse, 'Carry on').click();
    for (const item of ['Locked storage', 'Emergency kit', 'Sharps container']) await addPhoto(nurse, item);
    await link(nurse, 'Next: Stocktake').click();
  });

  await test.step('the stocktake is blind, and a blank is not zero', async () => {
    const box = nurse.getByLabel(`Counted: Aurelox 100, batch ${batch}`);
    await expect(box).toHaveValue('');
    await expect(nurse.getByRole('columnheader')).toHaveText(['Product', 'Batch', 'Counted']);
    const saves = [];
    nurse.on('request', (request) => request.method() === 'PUT' && saves.push(request.url()));
    await box.fill(String(parseFloat(held.replace(',', '')) - 3));
    await box.press('Enter');
    await expect(nurse.getByText('Saved, by Lucia Ferrante')).toBeVisible();

    // A scan that lands in a counted box must not save its old figure against a later balance.
    await box.focus();
    await scan(nurse, `(01)09506000134369(10)${batch}`);
    await expect(nurse.getByText(`Read batch ${batch}`)).toBeVisible();
    await box.blur();
    await expectSoundPage(nurse);
    await button(nurse, 'Finish the stocktake').click();
    await expect(nurse.getByText(/Left blank: \d+ batches/)).toBeVisible();
    await button(nurse, 'Finish').click();
    await expect(nurse.getByText(`These do not match the book: Aurelox 100 (${batch}).`)).toBeVisible();
    expect(saves).toHaveLength(1);
    await button(nurse, 'Post as counted').click();
    await expect(nurse.getByRole('row', { name: batch })).toContainText('3 units short');
  });

  const time = await test.step('a review is booked, and moved', async () => {
    await link(nurse, 'Next: Book a review').click();
    await expectSoundPage(nurse);
    await bookSlot(nurse, 0);
    await button(nurse, 'Submit for review').click();
    await expect(button(nurse, 'Submit for review')).toHaveCount(0);
    await link(nurse, 'Reschedule').click();
    return bookSlot(nurse, 2);
  });

  await test.step('the reviewer asks for one photo again', async () => {
    await enterAs(reviewer, 'super-admin');
    await openFromMenu(reviewer, 'Compliance');
    await reviewer.getByRole('button', { name: /Submitted/ }).click();
    await expect(reviewer.getByRole('row', { name: /Subiaco/ })).toContainText(time);
    await link(reviewer, 'Saltbush Subiaco').click();
    await expect(reviewer.getByRole('row', { name: /Medicine fridge/ }).locator('img')).toHaveCount(2);
    await expect(reviewer.getByText('3 units short')).toBeVisible();
    await button(reviewer, 'Request changes').click();
    await fill(reviewer.getByRole('dialog'), { 'Medicine fridge': 'The <b>thermometer</b> is hidden.' });
    await button(reviewer, 'Send back').click();
    await expect(button(reviewer, 'Approve')).toHaveCount(0);
  });

  await test.step('the clinic replaces it, and the check is approved', async () => {
    await nurse.getByRole('button', { name: /^Notifications/ }).click();
    await nurse.getByRole('button', { name: /Compliance for .* changes/ }).click();
    await expect(
      nurse.getByText('Still to do. Add a photo: Medicine fridge.', { exact: true }),
    ).toBeVisible();
    await link(nurse, 'Carry on').click();
    await expect(title(nurse)).toHaveText('Photos and videos');
    await expect(nurse.getByText('The <b>thermometer</b> is hidden.')).toBeVisible();
    await addPhoto(nurse, 'Medicine fridge');
    await link(nurse, 'Next: Submit').click();
    await button(nurse, 'Submit for review').click();

    await button(reviewer, 'Approve').click();
    await button(reviewer.getByRole('dialog'), 'Approve').click();
    await expect(nurse.locator('.timeline')).toContainText('Approved');
  });

  await openFromMenu(nurse, 'Drug book');
  await link(nurse, 'Aurelox 100').click();
  await expect(entry(nurse, new RegExp(`Stocktake.*batch ${batch}, 3 units out`))).toBeVisible();
});

desktopTest(
  'in the desktop app a video is added and played, and an inspection pack is saved',
  async ({ computer }) => {
    const page = await computer.open();
    await page.getByRole('button', { name: 'Try the demo' }).click();
    await button(page, 'Owner').click({ timeout: 60_000 });
    await openFromMenu(page, 'Compliance');
    await link(page, 'Carry on').click();
    await chooseFile(button(page, 'Add a video: Treatment room'), video(webmBytes(3_000_000)));
    const player = page.locator('video');
    await player.evaluate((element) => {
      element.currentTime = element.duration / 2 || 1;
      return element.play();
    });
    await expect(player).toHaveJSProperty('ended', true);

    await openFromMenu(page, 'Compliance');
    await button(page, 'Inspection pack').click();
    const pack = unzipSync((await computer.save(button(page, 'Save pack'))).bytes);
    expect(pdfText(pack['Summary.pdf'])).toContain('Every hash and balance is right');
    expect(Object.keys(pack)).toContain('Staff credentials.csv');
  },
);
