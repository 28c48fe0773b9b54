import { expect } from '@playwright/test';
import { contactManager, deleteManager, listManagers } from '#shared/account-managers/contract.ts';
import { sendBroadcast } from '#shared/broadcasts/contract.ts';
import { addPerson } from '#shared/people/contract.ts';
import { enterAs, expectSoundPage, testAlone } from '../support/browser.ts';
import { test as desktop } from '../support/desktop.ts';
import { callerAt, serve } from '../support/served.ts';
import {
  button,
  DEMO_PASSWORD,
  demoLogin,
  field,
  fill,
  link,
  openFromMenu,
  signIn,
  tick,
  title,
} from '../support/steps.ts';

const bell = (page) => page.getByRole('button', { name: /^Notifications/ });
const arrivalsRead = (page) =>
  page.waitForResponse((answer) => answer.url().endsWith('/arrivals') && answer.ok());

/** The browser's own notifications, in a tab that nobody is looking at. */
function recordWhileHidden() {
  const Real = Notification;
  window.shown = [];
  window.Notification = class extends Real {
    static permission = 'granted';
    constructor(...details) {
      super(...details);
      window.shown.push(this);
    }
  };
  Object.defineProperty(document, 'hidden', { value: true });
}

testAlone(
  'the super admin sends and rewords, and a nurse reads and asks for help',
  async ({ page: admin, colleague: nurse }) => {
    const { step } = testAlone;
    await enterAs(admin, 'super-admin');
    await enterAs(nurse, 'nurse');

    await step('a notice reaches the nurse without a reload', async () => {
      await openFromMenu(admin, 'Publishing');
      await link(admin, 'New notice').click();
      await fill(admin, { Title: 'Storm warning' });
      await admin.getByRole('textbox', { name: 'Body' }).fill('Order early this week.');
      await button(admin, 'Publish').click();
      await expect(nurse.getByRole('article').filter({ hasText: 'Storm warning' })).toContainText(
        'Order early',
      );
    });

    await step('a notification reaches the nurse without a reload, once', async () => {
      await bell(nurse).click();
      await button(nurse, 'Mark all as read').click();
      await expect(button(nurse, 'Mark all as read')).toBeHidden();
      await bell(nurse).click();
      await expect(bell(nurse)).toHaveAccessibleName('Notifications');

      await openFromMenu(admin, 'Messages');
      await link(admin, 'Send a notification').click();
      await fill(admin, { Title: '<b>Courier delays</b>', Message: 'Storms have closed the highway.' });
      await button(admin, 'Send notification').click();
      await expect(admin.locator('main').getByRole('alert')).toContainText('Nobody would get this');
      await tick(admin, 'Nurses');
      const counted = admin.getByText(/It will go to \d+ people/);
      const [count] = /\d+/.exec(await counted.textContent());
      await button(admin, 'Send notification').dblclick();
      const sent = admin.getByRole('row', { name: /Courier delays/ });
      await expect(sent).toContainText(`0 of ${count}`);

      await button(nurse, 'Notifications, 1 new').click();
      await button(nurse, 'Unread: <b>Courier delays</b>').click();
      await expect(title(nurse)).toHaveText('<b>Courier delays</b>');
      await expect(nurse.locator('main')).toContainText('Storms have closed the highway.');
      await link(nurse, 'Notifications').click();
      await expectSoundPage(nurse);
      await admin.reload();
      await expect(sent).toContainText(`1 of ${count}`);
      await button(nurse, 'Clear: <b>Courier delays</b>').click();
      await expect(nurse.getByRole('row', { name: /Courier delays/ })).toBeHidden();
    });

    await step('an email is reworded, with its mistakes caught at the field', async () => {
      await link(admin, 'Email templates').click();
      await link(admin, 'Appointment reminder').click();
      await expect(field(admin, 'Message')).toHaveValue(/without make-up/);
      await button(admin, 'Reset to default').click();
      await button(admin.getByRole('alertdialog'), 'Reset to default').click();
      await expect(field(admin, 'Message')).toHaveValue(/as soon as you can\.$/);
      await button(admin, 'Save template').click();
      await expect(admin.getByRole('row', { name: /Appointment reminder/ })).toContainText('Default');

      await link(admin, 'Message to an account manager').click();
      await fill(admin, { Subject: 'Help for {{patient}}' });
      await button(admin, 'Save template').click();
      await expect(field(admin, 'Subject')).toHaveAccessibleDescription(/has no \{\{patient\}\}/);
      await fill(admin, { Subject: 'Help for ' });
      await button(admin, 'Insert {{person}}').click();
      await admin.keyboard.type(', please');
      await expect(admin.getByText('Help for Nina Okoye, please')).toBeVisible();
      await button(admin, 'Save template').click();
      await expect(admin.getByRole('row', { name: /Message to an account manager/ })).toContainText(
        'Changed',
      );
    });

    await step(
      'the support tab stays in the margin, off paper, and off the pages that are named',
      async () => {
        const support = button(nurse, 'Support');
        for (const width of [768, 1024, 1280]) {
          await nurse.setViewportSize({ width, height: 720 });
          const content = await nurse.locator('.page-header').boundingBox();
          expect((await support.boundingBox()).x).toBeGreaterThanOrEqual(content.x + content.width);
        }
        await nurse.emulateMedia({ media: 'print' });
        await expect(support).toBeHidden();
        await nurse.emulateMedia({ media: 'screen' });
        await support.click();
        await button(nurse, 'Send a message').click();
        await fill(nurse, { Subject: 'A late order', Message: 'Where is it?' });
        await button(nurse, 'Send message').click();
        await expect(nurse.getByText('Message sent')).toBeVisible();
        await openFromMenu(nurse, 'Compliance');
        await expect(support).toBeHidden();

        await link(admin, 'Outbox').click();
        await expect(admin.getByRole('row', { name: /Help for Priya Raman, please/ })).toBeVisible();
      },
    );

    await step('a hidden tab passes on only what is new, and a click opens it', async () => {
      await nurse.addInitScript(recordWhileHidden);
      await Promise.all([arrivalsRead(nurse), nurse.reload()]);
      await link(admin, 'Sent notifications').click();
      await link(admin, 'Send a notification').click();
      await fill(admin, { Title: 'The highway is open', Message: 'Deliveries resume today.' });
      await field(admin, 'Send to').selectOption('Everyone');
      await button(admin, 'Send notification').click();
      await expect
        .poll(() => nurse.evaluate(() => window.shown.map((each) => [each.title, each.body])))
        .toEqual([['The highway is open', 'Open it to read more.']]);
      await nurse.evaluate(() => window.shown[0].dispatchEvent(new Event('click')));
      await expect(title(nurse)).toHaveText('The highway is open');
    });
  },
);

desktop("the operating system's notification opens its record, in its workspace", async ({ computer }) => {
  const server = await serve('--demo');
  try {
    const network = await callerAt(server.url, demoLogin('super-admin'));
    const owner = await callerAt(server.url, demoLogin('org-owner'));
    const priya = { firstName: 'Priya', lastName: 'Raman', email: demoLogin('nurse').email };
    const page = await computer.connect(server.url);
    // A test machine has no notification centre, and Playwright could not click one.
    await computer.app.evaluate(({ Notification }) => {
      globalThis.shown = [];
      Notification.isSupported = () => true;
      Notification.prototype.show = function show() {
        globalThis.shown.push(this);
      };
    });
    const shown = () => computer.app.evaluate(() => globalThis.shown.map((each) => each.title));
    await Promise.all([arrivalsRead(page), signIn(page, demoLogin('nurse'))]);
    const { id } = await network(addPerson, { ...priya, userType: 'admin', permissions: ['Network'] });
    const tell = (words) =>
      network(sendBroadcast, { title: words, body: 'More.', audience: { kind: 'people', people: [{ id }] } });

    await computer.chooseFromMenu('Lock screen');
    await expect(field(page, 'Password')).toBeVisible();
    await tell('While locked');
    await fill(page, { Password: DEMO_PASSWORD });
    await Promise.all([arrivalsRead(page), button(page, 'Unlock').click()]);

    await network(deleteManager, (await network(listManagers)).items[0]);
    await owner(contactManager, { subject: 'About Jane Citizen', message: 'Jane Citizen is unwell.' });
    await expect.poll(shown).toEqual([expect.stringMatching(/ of Harbourlight Aesthetics needs help$/)]);
    await computer.app.evaluate(() => globalThis.shown[0].emit('click'));
    await expect(title(page)).toHaveText('Contact log');
    await expect(page.locator('.user-button')).toContainText('Admin');
    await expect(page.getByRole('row', { name: /About Jane Citizen/ })).toContainText('The network');

    await bell(page).click();
    await link(page, 'See all notifications').click();
    await expect(page.getByRole('region', { name: 'Latest notifications' })).toBeHidden();
    await Promise.all([arrivalsRead(page), tick(page, 'Show them on my devices')]);
    await tell('While off');
    await expect(button(page, 'Unread: While off')).toBeVisible();
    await Promise.all([arrivalsRead(page), tick(page, 'Show them on my devices')]);
    await tell('On again');
    await expect.poll(async () => (await shown()).slice(1)).toEqual(['On again']);
  } finally {
    await server.stop();
  }
});
