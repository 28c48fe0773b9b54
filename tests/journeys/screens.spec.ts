import { expect } from '@playwright/test';
import { download, enterAs, expectSoundInLightAndDark, expectSoundPage, test } from '../support/browser.ts';
import { pdfText } from '../support/pdf.ts';
import { button, field, fill, link, openFromMenu, title } from '../support/steps.ts';

/** Each page by the menu item that leads to it, with the links to follow from there. */
const TOUR = {
  Catalogue: [
    'Calmé Recovery Balm',
    'Variants',
    'Catalogue',
    'Brands',
    'Velune',
    'Preview',
    'Brands',
    'Categories',
    'Toxins',
  ],
  Fulfilment: ['Enquiries', 'Feedback', 'Fulfilment', 'Order for a clinic'],
  'Prices and offers': [
    'Bulk discounts',
    'Toxin by the carton',
    'Bulk discounts',
    'Vouchers',
    'Account levels',
  ],
  'Shop pages': ['Alerts', 'Velune masterclass'],
  Suppliers: ['Kestrel Pharma', 'Nearby clinics'],
  'Notice board': [/1 profile to review/, 'Elias Whitlock', 'Review changes'],
  Organisations: ['Harbourlight Aesthetics', 'Harbourlight Braddon', 'Edit clinic'],
  Clinics: ['Paired devices', 'Clinics', 'Add clinic'],
  'App users': ['Nurses', 'Add nurse'],
  Permissions: ['Custom roles', 'Member support'],
  Applications: ['Wren Ashdown'],
  'Account managers': ['Bridie Lowther'],
  Publishing: [
    /^Check cold-chain/,
    'Notices',
    'Events',
    'New event',
    'Events',
    'Public pages',
    'Privacy policy',
  ],
  Resources: ['Front page', 'Resource hub', 'Fridge temperature log', 'Resource hub', /^Products/],
  Community: ['Members', 'Referrals'],
  'Audit log': [],
  Shop: ['Promotions', 'Fresh Life', /Recovery Balm/],
  Orders: ['Approval requests', /REQ-/],
  Invoices: [/^INV-/, 'Invoices', 'Transaction log', 'Monthly run', /^Harbourlight /],
  Payouts: ['Doctor rates', 'Doctor reports', /^\w+ 20\d\d$/],
  'Billing settings': ['Stripe', 'Accounting'],
  'Drug books': [
    'Harbourlight Bondi Junction',
    'Aurelox 100',
    'Transfers',
    'Prescribers',
    'Custom products',
    'Set-up',
  ],
  Inventory: [/^(Fernleigh|Harbourlight|Meridian|Saltbush) /],
  Recalls: [/Hydralis Glow/, 'Recalls', 'Trace a batch'],
  Compliance: ['Checklist and schedule', 'Compliance', 'Harbourlight South Yarra', 'Reschedule'],
  Patients: ['Treatment history', 'Dose log'],
  Scripts: ['Dispense requests', /^DSP-/],
  'Clinical set-up': ['Treatment areas', 'Types and methods', 'Consent forms', 'Health screening'],
  Messages: [
    'Send a notification',
    'Sent notifications',
    'Email templates',
    'Appointment reminder',
    'Email templates',
    'Notification templates',
    'Order cancelled',
    'Notification templates',
    'Outbox',
    'Mail server',
  ],
  Integrations: ['Welcome new members', 'HubSpot', 'Error reports', 'Recordings', 'Embedding'],
  Settings: [
    'Joining and sign-in',
    'Features',
    'Missed calls',
    'Scripts and fees',
    'Assistant set-up',
    'Scheduled jobs',
  ],
};

const TITLES = {
  Messages: 'Sent notifications',
  Publishing: 'Notices',
  Resources: 'Library',
  Community: 'Community portal',
  Integrations: 'HubSpot',
  'Clinical set-up': 'Treatment products',
  'Prices and offers': 'Price adjustments',
  Inventory: 'Stock at every clinic',
};

test('every kind of page fits 1280x720 and passes axe, in light and in dark', async ({ page }) => {
  test.slow();
  for (const path of ['/join-viridian', '/register/doctor-clinic', '/forgot-password', '/how-to', '/login']) {
    await page.goto(path);
    await expectSoundInLightAndDark(page);
  }
  await enterAs(page, 'super-admin');
  for (const [item, names] of Object.entries(TOUR)) {
    await openFromMenu(page, item);
    await expect(title(page)).toHaveText(TITLES[item] ?? item);
    await expectSoundInLightAndDark(page);
    for (const name of names) {
      const before = await title(page).textContent();
      await page.locator('main').getByRole('link', { name }).first().click();
      await expect(title(page)).not.toHaveText(before);
      await expectSoundInLightAndDark(page);
      // Once more, since a page shows its screen's title while it loads.
      expect.soft(await title(page).textContent()).not.toBe(before);
    }
  }
  for (const path of [
    '/super-admin/profile',
    '/super-admin/my-account',
    '/super-admin/this-computer',
    '/super-admin/store/checkout',
    '/pages/error-404',
  ]) {
    await page.goto(path);
    await expectSoundInLightAndDark(page);
  }
});

test('a form keeps what was typed through a mistake, a stale version and a wrong turn', async ({
  page,
  context,
}) => {
  await enterAs(page, 'super-admin');
  await openFromMenu(page, 'Catalogue');
  await link(page, 'Calmé Night Serum 30 mL').click();
  await fill(page, { Name: '<b>Mine</b>', 'Price before tax': '12,50' });
  await button(page, 'Save product').click();
  await expect(field(page, 'Price before tax')).toHaveAccessibleDescription('Enter an amount such as 12.50.');
  await expect(field(page, 'Price before tax')).toBeFocused();

  await openFromMenu(page, 'Suppliers');
  await button(page, 'Keep editing').click();
  await page.locator('.user-button').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await button(page, 'Keep editing').click();

  const other = await context.newPage();
  await other.goto(page.url());
  await fill(other, { Description: 'Saved first.' });
  await button(other, 'Save product').click();
  await expect(title(other)).toHaveText('Catalogue');

  await fill(page, { 'Price before tax': '12.50' });
  await button(page, 'Save product').click();
  await expect(page.getByRole('alert').filter({ hasText: 'changed while you were editing' })).toBeVisible();
  await expect(field(page, 'Name')).toHaveValue('<b>Mine</b>');
});

test("a list's search, sort and page live in the address", async ({ page }) => {
  await enterAs(page, 'super-admin');
  await openFromMenu(page, 'Catalogue');
  await button(page, 'Price before tax').click();
  await button(page, 'Next').click();
  await expect(page).toHaveURL(/sort=price&dir=asc&page=2/);
  await page.reload();
  await expect(page.getByText('11 to 20 of 21')).toBeVisible();
  await expect(page.getByRole('row').last()).toContainText('$389.00');
  await page.getByLabel('Search the catalogue').fill('velune li');
  await expect(page.getByRole('row')).toHaveCount(3);

  await page.goto('/super-admin/store/products?page=minus&sort=nonsense');
  await expect(page.getByText('1 to 10 of 21')).toBeVisible();
  await page.getByLabel('Search patients, products, orders and pages').fill('hydralis g');
  await page.getByRole('option', { name: /Hydralis Glow/ }).click();
  await expect(title(page)).toHaveText('Hydralis Glow');
});

test('a checkout whose reply is lost makes one order', async ({ page }) => {
  await enterAs(page, 'derma-specialist');
  await page.getByRole('link', { name: /Recovery Balm/ }).click();
  await button(page, 'Add to cart: Calmé Recovery Balm, 50 mL').click();
  await link(page, 'Cart, 6 packs').click();
  await expectSoundPage(page);
  await page.route('**/api/**', async (route) => {
    if (route.request().method() === 'POST') await route.fetch();
    await route.abort();
  });
  await button(page, 'Place order on account').click();
  await expect(page.getByText("Network Error. Couldn't connect to server.")).toBeVisible();

  // Only the checkout gets through, so the page cannot first learn that the cart has emptied.
  await page.route('**/checkoutPayment', (route) => route.continue());
  const retried = page.waitForResponse('**/checkoutPayment');
  await button(page, 'Place order on account').click();
  expect((await retried).status()).toBe(200);
  await page.unrouteAll({ behavior: 'wait' });

  await page.goto('/derma-specialist/orders');
  await expect(page.getByRole('row', { name: /Kenji Marlowe/ })).toHaveText([/\$161\.70/]);
  await page.getByRole('link', { name: /ORD-/ }).first().click();
  expect(pdfText(await download(button(page, 'Save tax invoice')))).toContain('Total AUD $161.70');
});
