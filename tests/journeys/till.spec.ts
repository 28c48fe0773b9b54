import { expect } from '@playwright/test';
import { download, enterAs, expectSoundPage, test } from '../support/browser.ts';
import { pdfText } from '../support/pdf.ts';
import { button, choose, field, fill, link, openFromMenu, scan, tick, title } from '../support/steps.ts';
import { dialog } from '../support/visit-steps.ts';

const BARCODE = '036000291452';

test('the front desk prices an item, sells, takes payment for a treatment, refunds and cashes up', async ({
  page,
}) => {
  const openTab = async (name) => {
    await link(page.getByRole('navigation', { name: 'Sections' }), name).click();
    await expect(title(page)).toHaveText(name);
  };
  const sale = page.getByRole('region', { name: 'This sale' });
  const sold = page.getByRole('region', { name: 'Completed sale' });
  const search = page.getByLabel('Search or scan');
  await enterAs(page, 'basic');
  await openFromMenu(page, 'Point of sale');
  let number;

  await test.step('a retail item is priced, and its barcode scanned in', async () => {
    await openTab('Price list');
    await choose(page, 'Add', 'Retail item');
    await fill(page, { Name: 'Silk eye mask', Price: '24.99', 'In stock': '3' });
    await scan(page, BARCODE);
    await expect(field(page, 'Barcode')).toHaveValue(BARCODE);
    await button(dialog(page), 'Add').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expectSoundPage(page);
  });

  await test.step('a sale is scanned and typed, outlasts a reload, and is split between card and cash', async () => {
    await openTab('Till');
    await expect(search).toBeFocused();
    await scan(page, BARCODE);
    await scan(page, BARCODE);
    await scan(page, 'facial');
    await button(sale, 'Discount').click();
    await button(dialog(page), '10%').click();
    await page.reload();
    await expect(sale.getByRole('status')).toHaveText('$170.08');
    await expectSoundPage(page);

    await page.keyboard.press('Control+Enter');
    await dialog(page)
      .getByLabel(/^Amount/)
      .fill('100');
    await button(dialog(page), 'Card').click();
    await expectSoundPage(page);
    await button(dialog(page), '$100').click();
    await expect(button(page, 'Complete sale')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(sold.getByRole('status')).toHaveText('Change$29.90');
    await expect(search).toBeFocused();
    number = await sold.getByRole('link').textContent();

    const printed = pdfText(await page.pdf({ width: '80mm', height: '200mm' }));
    expect(printed).toMatch(/Tax invoice[^]*Silk eye mask \* \$44\.98[^]*Cash rounding \$0\.02/);
    expect(printed).not.toContain('Ready to pay');
  });

  await test.step('a treatment is paid for once, though the first answer is lost', async () => {
    await search.fill(await page.locator('.till-tile-waiting .till-tile-name').first().textContent());
    await search.press('Enter');
    await expect(sale).toContainText(/× \$\d+\.00 \/ (unit|mL)/);
    await button(sale, 'Take payment').click();
    await button(dialog(page), 'Card').click();
    await page.route('**/api/v1/pos/sales', async (route) => {
      await route.fetch();
      await route.abort();
    });
    await button(page, 'Complete sale').click();
    await expect(dialog(page).getByRole('alert')).toBeVisible();
    await page.unrouteAll();
    await page.reload();
    await button(sale, 'Take payment').click();
    await button(page, 'Complete sale').click();
    await expect(sold.getByRole('link')).toHaveText(
      `REC-${String(Number(number.slice(4)) + 1).padStart(6, '0')}`,
    );

    await sold.getByRole('link').click();
    await link(page, 'Open the visit').click();
    await link(page, 'Paid').click();
    await button(page, 'Refund').click();
    await dialog(page).locator('.tick').first().click();
    await fill(dialog(page), { Reason: 'Wrong card' });
    await dialog(page)
      .getByRole('button', { name: /^Refund \$/ })
      .click();
    await expect(title(page)).toHaveText(/^REF-/);
    await link(page, 'Open the visit').click();
    await link(page, 'Take payment').click();
    await expect(sale).toContainText(/\/ (unit|mL)/);
  });

  await test.step('one mask comes back', async () => {
    await openTab('Sales');
    await expectSoundPage(page);
    await link(page, number).click();
    await button(page, 'Refund').click();
    await tick(dialog(page), 'Silk eye mask');
    await field(dialog(page), 'How many').selectOption('1');
    await fill(dialog(page), { Reason: 'Unopened' });
    await expectSoundPage(page);
    await button(dialog(page), 'Refund $22.49').click();
    await expect(title(page)).toHaveText(/^REF-/);
    expect(pdfText(await download(button(page, 'PDF')))).toContain('Total refunded $22.49');
    await openFromMenu(page, 'Point of sale');
    await expect(page.getByRole('button', { name: /^Silk eye mask/ })).toContainText('2 left');
  });

  await test.step('the drawer is five dollars short', async () => {
    await openTab('Cash-up');
    for (const [label, short] of [
      ['Cash in the drawer', 5],
      ["The card terminal's total", 0],
      ['Transfers received', 0],
    ]) {
      const expected = await page.getByRole('row', { name: label }).getByRole('cell').nth(1).textContent();
      await field(page, label).fill((Number(expected.replace(/[$,]/g, '')) - short).toFixed(2));
    }
    await button(page, 'Cash up').click();
    await expect(field(page, 'Note')).toHaveAccessibleDescription(/^The count differs/);
    await expectSoundPage(page);
    await fill(page, { Note: 'Parking for the courier' });
    await button(page, 'Cash up').click();
    await expect(page.getByRole('row', { name: 'Parking for the courier' })).toContainText(
      'Cash $5.00 short',
    );
    await expect(page.getByText('Sales (0)')).toBeVisible();
  });
});
