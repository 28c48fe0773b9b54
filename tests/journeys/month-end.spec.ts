import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { formatMoney } from '#shared/values/money.ts';
import { download, enterAs, expectSoundPage, testAlone as test } from '../support/browser.ts';
import { pdfText } from '../support/pdf.ts';
import { button, field, fill, link, openFromMenu, title } from '../support/steps.ts';

const CLINIC = 'Harbourlight Bondi Junction';

const dialogOf = (page) => page.getByRole('dialog').or(page.getByRole('alertdialog'));

async function submit(page, name) {
  await button(dialogOf(page), name).click();
  await expect(dialogOf(page)).toHaveCount(0);
}

test('a month end goes from upcoming invoices to a paid doctor, and cannot be run twice', async ({
  page,
  colleague: doctor,
}) => {
  test.slow();
  await enterAs(page, 'super-admin');

  await test.step('a line is added, and its update is not said to be sent with no mail server', async () => {
    await openFromMenu(page, 'Notice board');
    await link(page, /^Close \w+ 20\d\d$/)
      .first()
      .click();
    await link(page, CLINIC).click();
    await button(page, 'Add a line').click();
    await fill(page, { Description: '<b>Training</b>', 'Amount, before tax': '100' });
    await submit(page, 'Add line');
    await expect(page.getByRole('row', { name: '<b>Training</b>' })).toContainText('$100.00');
    await button(page, 'Send update').click();
    await expect(page.getByText(/^Nothing was sent, because no mail server/)).toBeVisible();
    await expectSoundPage(page);
  });

  await test.step('the month is issued, and has nothing left to issue', async () => {
    await page.goBack();
    await button(page, /^Issue \d+ invoices$/).click();
    await submit(page, /^Issue/);
    await expect(link(page, 'Pay the doctors')).toBeVisible();
    await expect(button(page, /^(Issue|Prepare)/)).toHaveCount(0);
    const numbers = await link(page, /^INV-/).allTextContents();
    await button(page, 'Save PDFs').click();
    const saved = Object.keys(unzipSync(await download(button(page, 'Save zip'))));
    expect(new Set(saved.map((name) => name.split(' ')[0]))).toEqual(new Set(numbers));
    await page.reload();
  });

  await test.step('a part payment leaves the rest owed', async () => {
    await link(page.getByRole('row', { name: CLINIC }), /^INV-/).click();
    expect(pdfText(await download(button(page, 'Save PDF')))).toContain('<b>Training</b>');
    await button(page, 'Record payment').click();
    const total = Math.round(100 * (await field(page, 'Amount').inputValue()).replace(',', ''));
    await fill(page, { Amount: '50', Reference: 'First half' });
    await submit(page, 'Record payment');
    await expect(page.getByText('Part paid')).toBeVisible();
    await expect(page.getByText(formatMoney(total - 5000))).toBeVisible();
    await expectSoundPage(page);
  });

  await test.step('ticked invoices save as one zip', async () => {
    await openFromMenu(page, 'Invoices');
    const rows = page.getByRole('row', { name: /Fees for/ });
    for (const index of [0, 1]) await rows.nth(index).locator('label').click();
    await expectSoundPage(page);
    await button(page, 'Save 2 PDFs').click();
    const files = unzipSync(await download(button(page, 'Save zip')));
    expect(Object.values(files).map((bytes) => pdfText(bytes).includes('Tax invoice'))).toEqual([true, true]);
  });

  await test.step('the bank file pays the total on screen, once', async () => {
    await page.goto('/super-admin/payouts');
    await button(page, 'Payout details of Elias Whitlock').click();
    await button(page, 'Change account').click();
    await fill(page, { 'Account name': 'Zoë O’Testa', BSB: '062-111', 'Account number': '4455667' });
    await submit(page, 'Save details');
    await button(page, /^Pay \d+ doctors?$/).click();
    const shown = await button(page, /^Make file for \$[1-9]/).textContent();
    await submit(page, shown);
    const records = String(await download(button(page, 'Save bank file')))
      .split('\r\n')
      .slice(0, -1);
    expect(new Set(records.map(({ length }) => length))).toEqual(new Set([120]));
    expect(records).toContainEqual(expect.stringMatching(/^1062-111 {2}4455667 50\d{10}ZOE O'TESTA /));
    expect(shown).toContain(formatMoney(Number(records.at(-1).slice(30, 40))));
    await expectSoundPage(page);

    await button(page, 'Mark as paid').click();
    await submit(page, 'Mark as paid');
    await expect(button(page, /^(Save bank file|Pay \d+ doctor)/)).toHaveCount(0);
  });

  await test.step('the doctor has their tax invoice', async () => {
    await enterAs(doctor, 'doctor');
    await openFromMenu(doctor, 'My fees');
    const latest = doctor.getByRole('row').nth(1);
    await expect(latest).toContainText('Paid');
    await expectSoundPage(doctor);
    await latest.getByRole('link').click();
    await expect(title(doctor)).toContainText(', ');
    await expectSoundPage(doctor);
    expect(pdfText(await download(button(doctor, 'Save PDF')))).toMatch(/Recipient.created tax invoice/i);
  });

  await test.step('the log finds the payment', async () => {
    await page.goto('/super-admin/transaction-logs');
    await page.getByLabel('Search transactions').fill('first half');
    await expect(page.getByText('1 row: $0.00 billed, $50.00 in')).toBeVisible();
  });
});
