/** What people do on screen in a new installation's first days. */
import { expect } from '@playwright/test';
import { button, chooseFile, field, fill, link, openFromMenu, signIn, signOut } from './steps.ts';
import { checkIn, dialog, finishForm, mark, panel } from './visit-steps.ts';

export const csvFile = (name, ...rows) => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(rows.join('\r\n')),
});

export async function switchTo(page, person) {
  await signOut(page);
  await signIn(page, person);
}

export async function submit(page, name) {
  const open = page.getByRole('dialog').or(page.getByRole('alertdialog'));
  await button(open.last(), name).click();
  await expect(open).toHaveCount(0);
}

/** Follows a step of the set-up checklist, or a task that is waiting. */
export async function follow(page, name) {
  await openFromMenu(page, 'Notice board');
  await link(page, name).first().click();
}

/** A toxin at $310 a vial of 100 units, and a balm at $18, from a supplier that is not known yet. */
export async function importPriceList(page) {
  await follow(page, 'Stock the shop');
  await link(page, 'Import a file').click();
  await chooseFile(
    button(page, 'Import catalogue'),
    csvFile(
      'Tern price list.csv',
      'SKU,Product,Vendor,Type,Unit price,Strength,Unit,Pack size',
      'T-100,Relaxé 100,Tern Pharma,Toxin,310.00,100 units a vial,units,100',
      'T-900,Calm balm,Tern Pharma,Skincare,18.00,,,',
    ),
  );
  await button(page, 'Add Tern Pharma').click();
  await fill(page, { 'Email for orders': 'orders@tern.test' });
  await submit(page, 'Add supplier');
  await expect(page.getByText('2 to add, 0 to change')).toBeVisible();
  await button(page, 'Import').click();
  await expect(button(page, 'Import catalogue')).toBeVisible();
}

/** Adds someone from their role's list, and answers the link that has to be passed on to them. */
export async function addPerson(page, role, { firstName, lastName, email }) {
  await link(page, `Add ${role}`).first().click();
  await fill(page, { 'First name': firstName, 'Last name': lastName, Email: email });
  await button(page, 'Add person').click();
  const address = await page.getByRole('code').textContent();
  await link(page, 'Continue').click();
  return address;
}

export async function joinByLink(page, address, { email, password }) {
  await signOut(page);
  await link(page, 'I have a link').click();
  await fill(page, { Link: address });
  await button(page, 'Open link').click();
  await fill(page, { 'New password': password, 'Confirm password': password });
  await button(page, 'Save password').click();
  await expect(page.locator('input[type=email]')).toHaveValue(email);
  await signIn(page, { email, password });
}

export async function addRegistration(page, number) {
  await follow(page, 'Add your registration');
  await button(page, 'Add credential').first().click();
  await fill(dialog(page), { ...number, 'Expires on': '2028-09-30' });
  await submit(page, 'Save');
  await expect(page.getByText('Nothing counts yet.')).toBeVisible();
}

/** From the patient's record: checks in, has both forms signed, and charts 4 units on each side of the forehead. */
export async function planTreatment(page, product) {
  await checkIn(page);
  for (const form of ['Health screening', 'Anti-wrinkle consent']) {
    await button(page, `Sign ${form}`).click();
    await finishForm(page);
  }
  await field(page, 'Product').selectOption(product);
  await mark(page, 120, 92);
  await mark(page, 180, 92);
  await expect(panel(page, 'May I treat now?')).toContainText('2 points charted');
}

export async function completeTreatment(page) {
  await button(page, 'Complete treatment').click();
  await submit(page, 'Complete treatment');
}

/** From a till that has no prices yet. */
export async function priceWhatIsOffered(page, typed, submitText) {
  await link(page, 'Set prices').click();
  await button(page, 'Price what you offer').click();
  for (const [label, value] of Object.entries(typed)) await page.getByLabel(label).fill(value);
  await submit(page, submitText);
}

export async function takeCard(page, total) {
  const sale = page.getByRole('region', { name: 'This sale' });
  await expect(sale.getByRole('status')).toHaveText(total);
  await button(sale, 'Take payment').click();
  await button(dialog(page), 'Card').click();
  await button(page, 'Complete sale').click();
  await expect(page.getByRole('region', { name: 'Completed sale' })).toContainText(`Paid${total}`);
}
