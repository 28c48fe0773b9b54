import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { addEmbedSite, mintEmbedSecret } from '#shared/embedding/contract.ts';
import { listOrders } from '#shared/orders/contract.ts';
import { createOrganization } from '#shared/organizations/contract.ts';
import { searchPatients } from '#shared/patients/contract.ts';
import { getRecordingPlan, listRecordings, saveRecordingPart } from '#shared/recordings/contract.ts';
import { browseShop } from '#shared/shop/contract.ts';
import { enterAs, expectSoundPage, test, testAlone } from '../support/browser.ts';
import { test as desktopTest } from '../support/desktop.ts';
import { HubSpot } from '../support/hubspot.ts';
import { switchRecording } from '../support/recordings.ts';
import { Sentry } from '../support/sentry.ts';
import { callerAt } from '../support/served.ts';
import {
  button,
  demoLogin,
  field,
  fill,
  link,
  openFromMenu,
  signIn,
  signOut,
  title,
} from '../support/steps.ts';

test('a super admin connects a HubSpot workflow, and retries what it refused', async ({ page, baseURL }) => {
  await using hubspot = await new HubSpot().start();
  await enterAs(page, 'super-admin');
  await openFromMenu(page, 'Integrations');
  await link(page, 'Add webhook').click();
  await fill(page, { Name: 'New businesses', 'Webhook address': hubspot.url });
  await field(page, 'When').selectOption({ label: 'Organisation added' });
  await button(page, 'Save webhook').click();
  await button(page, 'Send a test to New businesses').click();
  await expect(page.getByText('HubSpot has it')).toBeVisible();

  hubspot.once(/^POST/, [400, { message: 'The workflow is off.' }]);
  const admin = await callerAt(baseURL, demoLogin('super-admin'));
  await admin(createOrganization, { name: 'Reef Skin' });
  const delivery = page.getByRole('row', { name: /Reef Skin/ });
  await expect(delivery).toContainText('HubSpot said: The workflow is off.');
  await expectSoundPage(page);
  await button(page, 'Retry Reef Skin').click();
  await expect(delivery).toContainText('Sent');
  expect(hubspot.accepted.map(({ company }) => company)).toEqual(['Sample Aesthetics', 'Reef Skin']);
  await button(page, 'Delete New businesses').click();
  await button(page.getByRole('alertdialog'), 'Delete').click();
  await expect(link(page, 'New businesses')).toBeHidden();
});

desktopTest(
  "the page's and the main process's faults reach Sentry without their words",
  async ({ computer }) => {
    await using sentry = await new Sentry().start();
    const page = await computer.open('--demo');
    await expect(title(page)).toHaveText('Sign in', { timeout: 60_000 });
    await signIn(page, demoLogin('super-admin'));
    await openFromMenu(page, 'Integrations');
    await link(page, 'Error reports').click();
    await button(page, 'Set up Sentry').click();
    await field(page, 'DSN').fill(sentry.dsn);
    await button(page, 'Test connection').click();
    await expect(page.getByText('Sentry has a test event')).toBeVisible();
    await button(page, 'Report to Sentry').click();
    await expect(page.getByText('Project 42 at')).toBeVisible();

    await link(page, 'HubSpot').click();
    await link(page, 'Welcome new members').click();
    await expect(title(page)).toHaveText('Welcome new members');
    await page.evaluate(() => void Promise.reject(new TypeError('Imogen Quillfeather')));
    await expect.poll(() => sentry.events).toHaveLength(2);
    await computer.app.evaluate(() => void Promise.reject(new RangeError('Imogen Quillfeather')));
    await expect
      .poll(() => sentry.events.slice(1))
      .toMatchObject([
        { tags: { source: 'page' }, transaction: '/super-admin/hubspot-webhook-settings/:webhookId' },
        { tags: { source: 'desktop' }, exception: { values: [{ type: 'RangeError' }] } },
      ]);
    expect(JSON.stringify(sentry.requests)).not.toContain('Quillfeather');
    expect(computer.pageErrors.splice(0)).toEqual(['Imogen Quillfeather']);
  },
);

const plainTextOf = (page) => page.locator('#root').innerText();

testAlone(
  'the shop is recorded without a word of it, and a patient is not recorded at all',
  async ({ page, colleague, baseURL }) => {
    const admin = await callerAt(baseURL, demoLogin('super-admin'));
    const [parts, scripts] = [[], []];
    page.on('request', (request) => {
      if (request.url().endsWith(saveRecordingPart.path)) parts.push(request.postData());
      if (request.resourceType() === 'script') scripts.push(request.url());
    });
    async function openShop() {
      await enterAs(page, 'nurse');
      const plan = page.waitForResponse(`**${getRecordingPlan.path}`);
      await openFromMenu(page, 'Shop');
      return (await (await plan).json()).data.isRecorded;
    }
    await page.clock.install();
    expect(await openShop()).toBe(false);
    await page.clock.fastForward(20_000);
    expect(scripts.join()).not.toContain('recorder');

    await switchRecording(admin, true);
    const recorder = page.waitForResponse(/recorder.*\.js/, { timeout: 0 });
    do await signOut(page);
    while (!(await openShop()));
    await recorder;
    await page
      .getByRole('link', { name: /Recovery Balm/ })
      .first()
      .hover();
    let shown = await plainTextOf(page);
    await page
      .getByRole('link', { name: /Recovery Balm/ })
      .first()
      .click();
    await expect(title(page)).toContainText('Recovery Balm');
    await title(page).click();
    shown += ` ${await plainTextOf(page)} ${await page.title()}`;
    const nurse = await callerAt(baseURL, demoLogin('nurse'));
    const [{ lastName }] = (await nurse(searchPatients)).items;
    const productId = page.url().match(/[\da-f-]{36}/)[0];
    await page.getByLabel(/^Search patients/).fill(lastName);
    const patient = page.getByRole('option', { name: /Born/ }).first();
    shown += ` ${await patient.innerText()}`;
    await page.clock.fastForward(12_000);
    await patient.click();
    await expect(page).toHaveURL(/patient/);
    await expect.poll(async () => (await admin(listRecordings)).total).toBe(1);

    await page
      .getByRole('navigation', { name: 'Breadcrumb' })
      .getByRole('link', { name: 'Patients' })
      .click();
    await expect(title(page)).toHaveText('Patients');
    const sentBefore = parts.length;
    for (const item of ['Calendar', 'Drug book', 'Point of sale', 'Scripts']) {
      await page.clock.fastForward(20_000);
      await openFromMenu(page, item);
    }
    expect(parts).toHaveLength(sentBefore);
    const sent = parts.join();
    expect(sent).not.toMatch(/patient|bp6-menu|http|\/nurse/i);
    expect(sent).not.toContain(productId);
    const words = shown.match(/\p{Lu}\p{L}{3,}|\d+\.\d\d/gu);
    expect(words.length).toBeGreaterThan(100);
    const values = [...sent.matchAll(/:"([^"]*)"/g)]
      .map(([, value]) => value)
      .filter((value) => !/^[\d.]+px$/.test(value));
    expect(words.filter((word) => values.some((value) => value.includes(word)))).toEqual([]);
    expect(
      sent.match(/"textContent":"[^"]*"/g).filter((text) => !/:"[*\s]*"$/.test(text.replaceAll('\\n', ''))),
    ).toEqual([]);

    await enterAs(colleague, 'super-admin');
    await colleague.goto('/super-admin/integrations/recordings');
    await colleague
      .getByRole('row', { name: /Nurse Shop, A product/ })
      .getByRole('link')
      .click();
    const played = colleague.frameLocator('iframe');
    await expect(played.locator('h1')).toHaveText('****');
    await expect(colleague.locator('iframe')).toHaveAttribute('sandbox', 'allow-same-origin');
    await button(colleague, 'Play').click();
    await expect(played.locator('h1')).toContainText('***** ******** ****');
    await colleague.goBack();
    await link(colleague, 'Heat map').click();
    await expect(colleague.locator('.stage circle')).toHaveCount(1);
    await expect(played.locator('.sidebar')).toHaveCSS('position', 'sticky');
    await colleague.goBack();
    await button(colleague, 'Delete all').click();
    await button(colleague.getByRole('alertdialog'), 'Delete all').click();
    await expect(colleague.getByText('No recordings yet')).toBeVisible();
  },
);

/** Another site, which frames whatever address its own address names. */
async function servePortal(host = 'localhost') {
  const server = createServer((request, response) => {
    const source = new URL(request.url, 'http://portal').searchParams.get('frame') ?? '';
    response.setHeader('content-type', 'text/html');
    response.end(
      `<title>Portal</title><iframe width="1200" height="680" src="${source.replaceAll('&', '&amp;')}"></iframe>`,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://${host}:${server.address().port}`;
  return {
    origin,
    framing: (address) => `${origin}/?frame=${encodeURIComponent(address)}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

testAlone(
  "a listed site frames an owner's shop, and no other site or spent secret does",
  async ({ page, context, baseURL }) => {
    using portal = await servePortal();
    using stranger = await servePortal();
    using sibling = await servePortal('127.0.0.1');
    const [admin, owner] = [
      await callerAt(baseURL, demoLogin('super-admin')),
      await callerAt(baseURL, demoLogin('org-owner')),
    ];
    const { siteKey } = await admin(addEmbedSite, {
      name: 'Portal',
      origin: portal.origin,
      organization: null,
    });
    const mint = async (handle) =>
      new URL((await admin(mintEmbedSecret, { siteKey, email: demoLogin(handle).email })).url, baseURL).href;
    const frame = page.frameLocator('iframe');
    const inner = () => page.frames()[1];
    const refused = [];
    page.on('response', (response) => response.status() === 403 && refused.push(response.url()));

    const first = await mint('org-owner');
    await page.goto(portal.framing(first));
    await frame
      .getByRole('link', { name: /Recovery Balm/ })
      .first()
      .click();
    await button(frame, 'Add to cart: Calmé Recovery Balm, 50 mL').click();
    await frame.getByRole('link', { name: /^Cart/ }).click();
    await expect(frame.getByText('Deliver to')).toBeVisible();
    await expect(frame.locator('.sidebar')).toHaveCount(0);
    await inner().evaluate(() => location.reload());
    await expect(frame.getByText('Deliver to')).toBeVisible();
    expect(await context.cookies()).toMatchObject([
      { name: 'viridian_embedded', partitionKey: 'http://localhost', httpOnly: true },
    ]);

    const [product] = (await owner(browseShop, { clinicId: owner.user.clinics[0].id })).items;
    const [order] = (await owner(listOrders)).items;
    for (const [asked, path] of [
      [`productId=${product.id}`, `product/${product.id}`],
      [`orderId=${order.id}`, `orders/${order.id}`],
      ['page=compliance', 'compliance'],
      ['page=resources', 'resources'],
    ]) {
      await page.goto(portal.framing(`${await mint('org-owner')}&${asked}`));
      await expect(title(frame)).toBeVisible();
      await expect(frame.getByRole('progressbar')).toHaveCount(0);
      expect(inner().url()).toBe(`${baseURL}/org-owner/${path}`);
    }
    expect(refused).toEqual([]);

    await page.goto(portal.framing(`${baseURL}/org-owner/patients`));
    await expect(frame.getByText('This page does not open inside another site')).toBeVisible();
    await page.goto(portal.framing(first));
    await expect(frame.getByText('This sign-in has been used or has expired')).toBeVisible();

    // In a tab of its own, where the browser's complaint is the point and not a fault.
    const other = await context.newPage();
    for (const address of [
      stranger.framing(await mint('org-owner')),
      stranger.framing(`${baseURL}/org-owner/shop`),
    ]) {
      await other.goto(address);
      await expect.poll(() => other.frames()[1]?.url()).toBe('chrome-error://chromewebdata/');
    }
    await other.goto(`${baseURL}/org-owner/shop`);
    await expect(title(other)).toHaveText('Sign in');

    // From the same site, where the browser would send the ordinary cookies, and the frame has real storage.
    await enterAs(other, 'org-owner');
    await admin(addEmbedSite, { name: 'Sibling', origin: sibling.origin, organization: null });
    await page.goto(sibling.framing(`${baseURL}/embed`));
    await expect(title(frame)).toHaveText('You could not be signed in');
    await other.close();
    await inner().evaluate(() => localStorage.setItem('AdminLiveLeftOver', 'yes'));
    await page.goto(sibling.framing(await mint('other-owner')));
    await expect(title(frame)).toHaveText('Shop');
    expect(await inner().evaluate(() => localStorage.getItem('AdminLiveLeftOver'))).toBeNull();
  },
);
