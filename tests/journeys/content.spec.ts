import { expect } from '@playwright/test';
import { enterAs, expectSoundPage, testAlone } from '../support/browser.ts';
import { test as desktopTest } from '../support/desktop.ts';
import {
  button,
  chooseFile,
  demoLogin,
  field,
  fill,
  link,
  openFromMenu,
  signIn,
  tick,
  title,
} from '../support/steps.ts';

const text = (page) => page.getByRole('textbox', { name: 'Body' });
const paste = (page, html) =>
  text(page).evaluate((editor, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', pasted);
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, html);
const cards = (page) => page.locator('.cards > li');

testAlone(
  'a super admin drafts, previews and publishes, and a nurse reads it without reloading',
  async ({ page, colleague: nurse, baseURL }) => {
    await enterAs(page, 'super-admin');
    await nurse.goto(`${baseURL}/login`);
    await signIn(nurse, demoLogin('nurse'));
    const notice = nurse.getByRole('article').filter({ hasText: '<i>New fridges</i>' });

    await testAlone.step('a notice with a list, a link and a picture', async () => {
      await openFromMenu(page, 'Notice board');
      await link(page, 'New notice').click();
      await field(page, 'Title').fill('<i>New fridges</i>');
      await button(page, 'Publish').click();
      await expect(page.getByRole('alert')).toHaveText('Write something first.');

      await text(page).click();
      await button(page, 'Bold').click();
      await page.keyboard.type('From Monday');
      await button(page, 'Bold').click();
      await page.keyboard.type(', <b>every</b> clinic.\n- See ');
      await button(page, 'Link').click();
      await field(page, 'Address').fill('javascript:alert(1)');
      await button(page, 'Apply').click();
      await expect(page.getByRole('dialog').getByRole('alert')).toContainText('starts with https://');
      await field(page, 'Address').fill(`${baseURL}/super-admin/protocols`);
      await button(page, 'Apply').click();
      await expect(text(page)).toBeFocused();
      await page.keyboard.type('\n\n');
      await chooseFile(button(page, 'Picture'), 'renderer/public/icon.png');
      await expect(text(page).locator('img[src]')).toBeVisible();
      await page.keyboard.type('Its shelves:');
      await paste(
        page,
        '<b style="font-weight:normal"><table><tr><td>20</td><td>10<span style="vertical-align:super">6</span></td></tr></table></b>',
      );
      await text(page).locator('img[src]').click();
      await button(page, 'Describe').click();
      await field(page, 'Description').fill('The new model');
      await button(page, 'Apply').click();
      await tick(page, 'Nurse');

      await button(page, 'Save draft').click();
      await expect(title(page)).toHaveText('<i>New fridges</i>');
      await button(page, 'Preview').click();
      await expect(page.getByRole('dialog').locator('strong')).toHaveText('From Monday');
      await expectSoundPage(page);
      await page.keyboard.press('Escape');
      await expect(notice).toHaveCount(0);

      // What is changed while a save is on its way is still unsaved afterwards.
      const slow = Promise.withResolvers();
      await page.route('**/admins/articles/*', (route) => slow.promise.then(() => route.continue()), {
        times: 1,
      });
      const saving = page.waitForRequest((request) => request.method() === 'PUT');
      await button(page, 'Save draft').click();
      const [address, sent] = [(await saving).url(), (await saving).postDataJSON()];
      await tick(page, 'Keep it at the top');
      slow.resolve();
      await expect(button(page, 'Save draft')).toBeEnabled();
      await link(page, 'Close').click();
      await button(page, 'Keep editing').click();

      await page.request.put(address, {
        headers: { 'x-viridian-client': 'web' },
        data: { ...sent, title: 'Theirs', version: sent.version + 1 },
      });
      await expect(button(page, 'See theirs')).toBeVisible();
      await button(page, 'Let mine replace it').click();
      await button(page, 'Publish').click();
      await expect(title(page)).toHaveText('Notices');

      await expect(notice).toContainText('From Monday, <b>every</b> clinic.');
      await expect(notice.getByAltText('The new model')).toHaveJSProperty('complete', true);
      expect(await notice.getByRole('img').evaluate((picture) => picture.naturalWidth)).toBeGreaterThan(0);
      await expect(notice.getByText('Pinned')).toBeVisible();
      await expect(notice.getByRole('cell')).toHaveText(['20', '106']);
      await expect(notice.locator('sup')).toHaveText('6');
      await expect(notice.locator('strong')).toHaveText(['From Monday']);
      await expectSoundPage(nurse);
      await notice.getByRole('listitem').getByRole('link').click();
      await expect(nurse).toHaveURL(/\/nurse\/protocols$/);
    });

    await testAlone.step(
      'the hub: a new banner, load more, a topic, a brand and a failed search',
      async () => {
        await link(nurse, 'Resource hub').click();
        await openFromMenu(page, 'Resources');
        await link(page, 'Front page').click();
        await field(page, 'Banner heading').fill('Start here');
        await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Start here');
        await button(page, 'Publish').click();
        await expect(nurse.getByRole('heading', { name: 'Start here' })).toBeVisible();

        await nurse.getByRole('link', { name: /^Products/ }).click();
        await field(nurse, 'Brand').selectOption('Calmé');
        await expect(nurse).toHaveURL(/\/resources\/products\/calme$/);
        await expect(cards(nurse)).toHaveText([/Showing Calmé at the desk/]);

        await openFromMenu(nurse, 'Resources');
        await link(nurse, 'All resources').click();
        await expect(cards(nurse)).toHaveCount(12);
        await button(nurse, 'Load more').click();
        await expect(cards(nurse)).toHaveCount(14);
        await nurse.reload();
        await expect(cards(nurse)).toHaveCount(14);
        await expectSoundPage(nurse);
        await nurse.route('**/getResources?*', (route) => route.abort());
        await nurse.getByLabel('Search resources').fill('fridge');
        await expect(nurse.getByText('Nothing matches')).toBeVisible();
      },
    );

    await testAlone.step("an event keeps its own clock, and a nurse's link brings an applicant", async () => {
      await openFromMenu(nurse, 'Community');
      await page.goto('/super-admin/events/create');
      await fill(page, { Title: 'Perth workshop', Starts: '2099-07-01T09:00', Ends: '2099-07-01T11:00' });
      await field(page, 'On the clock of').selectOption('Perth time');
      await button(page, 'Publish').click();
      await expect(nurse.getByText('1 Jul 2099, 09:00 to 11:00, Perth time (11:00 for you)')).toBeVisible();
      await expectSoundPage(nurse);

      await link(nurse, 'Refer a colleague').click();
      const personal = await nurse.getByRole('code').textContent();
      await expectSoundPage(nurse);
      await nurse.context().clearCookies();
      await nurse.goto(personal);
      await nurse.getByRole('link', { name: /^A business/ }).click();
      await fill(nurse, {
        'Business name': 'Reef Skin',
        'First name': 'Ivy',
        'Last name': 'Reef',
        Email: 'ivy@reef.test',
      });
      await button(nurse, 'Email me the link').click();
      await expect(nurse).toHaveURL(/\/success$/);
      await page.goto('/super-admin/referral');
      await expect(page.getByRole('row', { name: /Ivy Reef/ })).toContainText('Priya Raman');

      await nurse.goto(`${baseURL}/login`);
      await link(nurse, 'Privacy policy').click();
      await expect(nurse.getByRole('heading', { name: 'What we keep' })).toBeVisible();
    });
  },
);

desktopTest('the desktop app shows a PDF and plays a video itself', async ({ computer }) => {
  const page = await computer.open('--demo');
  await expect(title(page)).toHaveText('Sign in', { timeout: 60_000 });
  await signIn(page, demoLogin('nurse'));
  await openFromMenu(page, 'Resources');
  await link(page, 'Fridge temperature log').click();
  await expect(page.getByText('Reset the thermometer, and initial the sheet.')).toBeAttached();
  const hasInk = (canvas) =>
    canvas
      .getContext('2d')
      .getImageData(0, 0, canvas.width, canvas.height)
      .data.some((level) => level > 0 && level < 100);
  await expect.poll(() => page.locator('.pdf-page canvas').evaluate(hasInk)).toBe(true);

  await openFromMenu(page, 'Resources');
  await link(page, 'Supplier training').click();
  const video = page.locator('video');
  await video.evaluate((element) => element.play());
  await expect.poll(() => video.evaluate(({ currentTime }) => currentTime)).toBeGreaterThan(0);
});
