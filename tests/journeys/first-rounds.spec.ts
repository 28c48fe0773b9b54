import { expect } from '@playwright/test';
import { test } from '../support/desktop.ts';
import {
  completeTreatment,
  follow,
  importPriceList,
  planTreatment,
  priceWhatIsOffered,
  submit,
  takeCard,
} from '../support/opening-steps.ts';
import { pdfText } from '../support/pdf.ts';
import { button, entry, field, fill, link, MANLY, openFromMenu, setUp, title } from '../support/steps.ts';
import { dialog, panel, register } from '../support/visit-steps.ts';

const EXPIRY = `${new Date().getFullYear() + 2}-03-31`;

async function setUpAsDoctor(computer, answers, registration) {
  const page = await computer.open();
  await page.getByRole('button', { name: 'Set up this computer' }).click();
  await setUp(page, { ...answers, treats: true });
  await follow(page, "Record your doctor's registration");
  await link(page.locator('main'), 'Ada Marsh').click();
  await button(page, 'Add credential').click();
  await fill(dialog(page), { ...registration, 'Expires on': EXPIRY });
  await submit(page, 'Save');
  return page;
}

/** From the patient's record to her completed visit, with 8 units charted. */
async function prescribeAndTreat(page) {
  await planTreatment(page, 'Relaxé 100');
  await button(panel(page, 'May I treat now?'), 'Write a script').click();
  await fill(page, { 'Consultation notes': 'Suitable.' });
  await button(page, 'Sign and send').click();
  await expect(panel(page, 'May I treat now?')).toContainText('RX-000001, by Ada Marsh');
  await completeTreatment(page);
}

test('a sole doctor prescribes, treats, sells and discards on one computer, in one workspace', async ({
  computer,
}) => {
  const page = await setUpAsDoctor(
    computer,
    {
      ...MANLY,
      ticks: ['This is a single practice', 'I work alone'],
      business: { ABN: '51 824 753 556' },
      organisation: undefined,
    },
    { 'Ahpra number': 'MED0001234567' },
  );

  await test.step('the stock on her shelf opens the drug book', async () => {
    await follow(page, 'Open the drug book');
    await button(page, 'We keep it here').click();
    await button(page, 'Add opening balance').click();
    await button(page, 'Custom product').click();
    await fill(dialog(page), { Name: 'Relaxé 100', Strength: '100 units a vial' });
    await field(page, 'Counted in').selectOption('units');
    await field(page, 'Treatment type').selectOption('Anti-wrinkle');
    await button(page, 'Add product').click();
    await expect(field(page, 'Product')).toHaveValue(/Relaxé 100/);
    await fill(page, { Batch: 'S1', Expiry: EXPIRY, 'Amount on the shelf': '100' });
    await submit(page, 'Add to the book');
    await button(page, 'That is all our stock').click();
    await expect(page.getByText('100% set up')).toBeVisible();
  });

  await test.step('the till already knows her business', async () => {
    await follow(page, 'Price your treatments');
    await button(page, 'Switch on').click();
    await submit(page, 'Switch on');
    await priceWhatIsOffered(page, { 'Price of Relaxé 100': '14' }, 'Add 1 price');
  });

  await register(page, 'Zoë', 'Hale');
  await prescribeAndTreat(page);
  await link(page, 'Take payment').click();
  await takeCard(page, '$112.00');
  const receipt = pdfText((await computer.save(button(page, 'PDF'))).bytes);
  expect(receipt).toMatch(/Marsh Manly[^]*ABN 51 824 753 556/);

  await test.step('a discard needs no witness', async () => {
    await openFromMenu(page, 'Drug books');
    await link(page.locator('main'), 'Marsh Manly').click();
    await link(page, 'Relaxé 100').click();
    await button(page, 'Discard from batch S1').click();
    await fill(page, { 'Amount discarded': '2', Reason: 'Dropped syringe' });
    await submit(page, 'Discard');
    await expect(entry(page, /Discarded.*2 units out, balance 90 units/)).toBeVisible();
  });
});

test('in Texas a clinic orders with sales tax, treats and sells, and meets no Australian word', async ({
  computer,
}) => {
  const page = await setUpAsDoctor(
    computer,
    {
      region: 'US',
      clinic: {
        'Clinic name': 'Marsh Austin',
        'Street address': '8 Congress Avenue',
        City: 'Austin',
        'ZIP code': '78701',
      },
      state: 'Texas',
      timeZone: 'America/Chicago',
      business: {},
    },
    { NPI: '1234567893' },
  );
  const australian = /\b(GST|ABN|BSB|Ahpra|AUD|Suburb|Postcode|Tax invoice)\b/i;

  await test.step('an order is taxed at 6.25%, and received', async () => {
    await importPriceList(page);
    await openFromMenu(page, 'Products');
    await button(page, 'Add to cart: Relaxé 100').click();
    await link(page, 'Cart, 1 pack').click();
    await expect(page.locator('.grand-total')).toHaveText('Total$329.38');
    await button(page, 'Place order on account').click();
    const invoice = pdfText((await computer.save(button(page, 'Save invoice'))).bytes);
    expect(invoice).toContain('Total USD $329.38');
    expect(invoice).not.toMatch(australian);

    await link(page, 'View order').click();
    await button(page, 'Receive delivery').click();
    await fill(page, { Batch: 'T1', Expiry: EXPIRY });
    await submit(page, 'Receive');
  });

  await test.step('the till is switched on', async () => {
    await follow(page, 'Price your treatments');
    await button(page, 'Switch on').click();
    await expect(dialog(page)).not.toContainText(australian);
    await submit(page, 'Switch on');
    await priceWhatIsOffered(page, { 'Price of Relaxé 100': '14' }, 'Add 1 price');
  });

  await openFromMenu(page, 'Patients');
  await button(page, 'New patient').click();
  await fill(page, {
    'First name': 'Zoë',
    'Last name': 'Hale',
    'Date of birth': '1990-01-01',
    'Street address': '4 Fern Lane',
    City: 'Austin',
    'ZIP code': '78702',
  });
  await button(page, 'Register patient').click();
  await expect(title(page)).toHaveText('Zoë Hale');
  await prescribeAndTreat(page);
  await link(page, 'Take payment').click();
  await takeCard(page, '$112.00');
  const receipt = pdfText((await computer.save(button(page, 'PDF'))).bytes);
  expect(receipt).toMatch(/Marsh Austin[^]*\$112\.00/);
  expect(receipt).not.toMatch(australian);
});
