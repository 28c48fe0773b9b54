/** The smaller tools that stand beside a page's main job. */
import { buffer } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import PdfKit from 'pdfkit';
import { createOrganization } from '#shared/organizations/contract.ts';
import { addPerson } from '#shared/people/contract.ts';
import { download, enterAs, expectSoundPage, test } from '../support/browser.ts';
import { follow, submit } from '../support/opening-steps.ts';
import { callerAt } from '../support/served.ts';
import {
  button,
  chooseFile,
  DEMO_PASSWORD,
  demoLogin,
  field,
  fill,
  link,
  openFromMenu,
  signIn,
  switchClinic,
  title,
} from '../support/steps.ts';
import { checkIn, dialog, mark, openTab, panel, register } from '../support/visit-steps.ts';

test('a register gives a past balance and its month as a file, and stock is sent from Transfers', async ({
  page,
}) => {
  await enterAs(page, 'nurse');
  await openFromMenu(page, 'Drug book');
  await link(page, 'Aurelox 100').click();
  await fill(page, { 'Balance at the end of': '2020-01-31' });
  await expect(page.getByText('0 units on 31st January 2020')).toBeVisible();

  await openTab(page, 'Transfers');
  await button(page, 'Send stock').click();
  await dialog(page)
    .getByRole('button', { name: /Aurelox 100/ })
    .last()
    .click();
  await fill(page, { 'Amount sent': '7' });
  await field(page, 'To').selectOption('Harbourlight Braddon');
  await submit(page, /^Send/);
  await expect(page.getByRole('row', { name: /\b7 units of Aurelox 100/ })).toContainText('In transit');

  await openFromMenu(page, 'Drug book');
  await link(page, 'Aurelox 100').click();
  const rows = parse(await download(button(page, 'Month as CSV')), { bom: true, columns: true });
  expect(rows.at(-1)).toMatchObject({ Quantity: '-7' });
});

test("an outside script's missing scan is brought into view, and focus follows a save", async ({ page }) => {
  await enterAs(page, 'nurse');
  await register(page, 'Orla', 'Finch');
  await expect(page.locator('#page')).toBeFocused();
  await checkIn(page);
  await field(page, 'Product').selectOption('Aurelox 100');
  await mark(page, 120, 92);
  await mark(page, 150, 286);
  await expect(panel(page, 'May I treat now?')).toContainText('2 points charted');
  await button(page, 'Record an outside script').click();
  await button(page, 'Add outside prescriber').click();
  await fill(dialog(page), { Name: 'Dr Una Roe', 'Ahpra number': 'MED0007654321' });
  await button(dialog(page), /^(Add|Save)/).click();
  await field(page, 'Prescriber').selectOption('Dr Una Roe');
  await field(page, 'Consultation').selectOption('By video');
  await button(page, 'Record script').click();
  await expect(button(page, 'Choose a file')).toBeFocused();
  await expect(page.getByText('Attach the scan.')).toBeInViewport();
});

test("a second clinic takes the first one's prices", async ({ page }) => {
  await enterAs(page, 'org-owner');
  await switchClinic(page, 'Harbourlight Braddon');
  await openFromMenu(page, 'Point of sale');
  await openTab(page, 'Price list');
  await button(page, 'Price what you offer').click();
  await page.getByLabel('Price of Aurelox 100').fill('19');
  await button(page, "Fill in your other clinics' prices").click();
  await expect(page.getByLabel('Price of Consultation')).toHaveValue('80.00');
  await expect(page.getByLabel('Price of Aurelox 100')).toHaveValue('19');
  await submit(page, /^Add \d+ prices$/);
  await expect(page.getByRole('row', { name: /^Consultation/ })).toContainText('$80.00');
});

test("a second clinic copies the first one's outside prescriber", async ({ page }) => {
  await enterAs(page, 'org-owner');
  const beginPrescriber = async (clinic) => {
    await switchClinic(page, clinic);
    await openFromMenu(page, 'Drug book');
    await openTab(page, 'Prescribers');
    await button(page, 'Add outside prescriber').click();
  };
  await beginPrescriber('Harbourlight Braddon');
  await fill(dialog(page), { Name: 'Dr Abe Lund', 'Ahpra number': 'MED0001112223', Address: '5 Quay Road' });
  await submit(page, 'Add prescriber');

  await beginPrescriber('Harbourlight Bondi Junction');
  await field(dialog(page), 'Copy from your other clinics').selectOption(
    'Dr Abe Lund · MED0001112223 · 5 Quay Road',
  );
  await submit(page, 'Add prescriber');
  await expect(page.getByText('Outside prescriber · MED0001112223 · 5 Quay Road')).toBeVisible();
});

test("receiving an order of skincare fills the till's stock, once it is known not to be counted", async ({
  page,
}) => {
  await enterAs(page, 'nurse');
  await openFromMenu(page, 'Shop');
  await page.getByLabel('Search the shop').fill('Recovery Balm');
  await expect(page.getByText('1 result')).toBeVisible();
  await link(page, /^Calmé Recovery Balm/)
    .first()
    .click();
  await expect(title(page)).toHaveText(/^Calmé Recovery Balm/);
  await button(page, /^Add to cart/)
    .first()
    .click();
  await link(page, 'Cart, 6 packs').click();
  await button(page, 'Place order on account').click();
  const [number] = /ORD-\d+/.exec(await page.getByText(/is placed/).textContent());

  await openFromMenu(page, 'Point of sale');
  await openTab(page, 'Price list');
  await button(page, 'Price what you offer').click();
  await page.getByLabel('Price of Calmé Recovery Balm, 50 mL').fill('49');
  await page.getByLabel('Calmé Recovery Balm, 50 mL in stock').fill('2');
  await submit(page, /^Add 1 price$/);
  await expect(page.getByRole('row', { name: /^Calmé Recovery Balm/ })).toContainText(
    'Filled by shop deliveries',
  );

  await openFromMenu(page, 'Orders');
  await link(page, number).click();
  await button(page, 'Receive delivery').click();
  await expect(page.getByRole('checkbox', { name: /^Add to the till's stock/ })).toBeChecked();
  await button(dialog(page), 'Receive').click();
  await expect(page.getByText(/was counted at the till on/)).toBeVisible();
  await field(page, 'Was it counted\\?').selectOption('No. Add it to the balance');
  await submit(page, 'Receive');

  await openFromMenu(page, 'Point of sale');
  await openTab(page, 'Price list');
  await page
    .getByRole('row', { name: /^Calmé Recovery Balm/ })
    .getByRole('button', { name: /^Stock/ })
    .click();
  const delivery = dialog(page).getByRole('row', { name: new RegExp(number) });
  await expect(delivery.getByRole('cell')).toContainText(['Shop delivery', '+6', '8']);
});

test('a new owner is led to add a clinic, and to the forms that she has not copied', async ({
  page,
  baseURL,
}) => {
  const admin = await callerAt(baseURL, demoLogin('super-admin'));
  const owner = { email: 'olive@coral.test', password: DEMO_PASSWORD };
  const { id: organizationId } = await admin(createOrganization, { name: 'Coral Skin' });
  await admin(addPerson, {
    ...owner,
    firstName: 'Olive',
    lastName: 'Reef',
    userType: 'orgOwner',
    organizationId,
  });
  await page.goto('/login');
  await signIn(page, owner);
  await expect(link(page, 'Add your clinic')).toBeVisible();

  await follow(page, 'Have a doctor read the forms');
  await link(page, "Read the network's forms").click();
  await expect(link(page, 'Health screening')).toBeVisible();
  await follow(page, 'Open the drug book');
  await link(page, 'Add clinic').click();
  await expect(title(page)).toHaveText('Add clinic');
});

test('the super admin puts a doctor on call, changes pictures from the list, and pages through a PDF', async ({
  page,
}) => {
  await enterAs(page, 'super-admin');
  await openFromMenu(page, 'Clinics');
  await link(page, 'Harbourlight Braddon').click();
  await button(page, 'Put on call').click();
  await dialog(page).locator('label', { hasText: 'Elias Whitlock' }).click();
  await expectSoundPage(page);
  await submit(page, 'Put on call');
  await expect(panel(page, 'Doctors')).toContainText('Elias Whitlock');

  await openFromMenu(page, 'Catalogue');
  await button(page, 'Pictures of Aurelox 50').click();
  await chooseFile(button(page, 'Add picture'), 'renderer/public/icon.png');
  await expect(button(page, 'Remove icon.jpg')).toBeVisible();
  await submit(page, 'Save pictures');
  await link(page, 'Aurelox 50').click();
  await expect(button(page, 'Remove icon.jpg')).toBeVisible();

  const pdf = new PdfKit().text('Page one').addPage().text('Page two').addPage().text('Page three');
  pdf.end();
  await openFromMenu(page, 'Resources');
  await link(page, /^New /).click();
  await fill(page, { Title: 'Three pages' });
  await chooseFile(button(page, 'Add a PDF'), {
    name: 'three.pdf',
    mimeType: 'application/pdf',
    buffer: await buffer(pdf),
  });
  await expect(page.getByText('three.pdf')).toBeVisible();
  await button(page, 'Preview').click();
  await page.getByLabel('Go to page').fill('9');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Page three')).toBeInViewport();
  await expect(page.getByLabel('Go to page')).toHaveValue('3');
});

test("a product's page says how far the cart is from its supplier's minimum order", async ({ page }) => {
  await enterAs(page, 'super-admin');
  await openFromMenu(page, 'Suppliers');
  await link(page, 'Wren & Alder').click();
  await link(page, 'Edit supplier').click();
  await fill(page, { 'Minimum order': '100' });
  await button(page, 'Save supplier').click();
  await expect(button(page, 'Save supplier')).toHaveCount(0);

  await openFromMenu(page, 'Shop');
  await page.getByLabel('Search the shop').fill('Finepoint 32G');
  await link(page, /^Finepoint 32G/)
    .first()
    .click();
  await expect(title(page)).toHaveText(/^Finepoint 32G/);
  await button(page, /^Add to cart/)
    .first()
    .click();
  // One pack is $38.50.
  await expect(page.getByText('The cart needs $61.50 more from Wren & Alder')).toBeVisible();
});
