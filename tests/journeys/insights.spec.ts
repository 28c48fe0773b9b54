import { expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { download, enterAs, expectSoundPage, test } from '../support/browser.ts';
import { button, link, openFromMenu, tick, title } from '../support/steps.ts';
import { panel } from '../support/visit-steps.ts';

const card = (page, name) => panel(page, name).last();
const linesOf = (csv) => String(csv).trim().split('\r\n');

async function exported(page, name, item) {
  await button(page, `Export: ${name}`).click();
  const file = await download(page.getByRole('menuitem', { name: item }));
  await expect(page.getByRole('menu')).toHaveCount(0);
  return file;
}

async function expectSoundCharts(page) {
  await expect(page.locator('.report-chart canvas').first()).toBeVisible();
  await expectSoundPage(page);
}

test('an owner follows her dashboard to those due back, filters the charts, and exports one', async ({
  page,
}) => {
  await enterAs(page, 'org-owner');
  await expect(page).toHaveURL('/org-owner/home');
  await expect(card(page, 'Waiting for you').getByRole('link').first()).toBeVisible();
  await expectSoundCharts(page);

  const dueBack = Number(await card(page, 'Clients not booked').locator('strong').textContent());
  expect(dueBack).toBeGreaterThan(0);
  await link(page, 'Clients not booked').click();
  await expect(title(page)).toHaveText('Clients not booked');
  expect(linesOf(await download(button(page, 'Export CSV')))).toHaveLength(dueBack + 1);
  await expectSoundPage(page);

  await openFromMenu(page, 'All treatments');
  await expect(title(page)).toHaveText('Treatments by area');
  await page.getByLabel('Period').selectOption('Last 90 days');
  await expect(page).toHaveURL(/range=last90Days/);
  await button(page, 'Filter').click();
  await button(page, 'Product type').click();
  await tick(page, 'Toxin');
  await expect(page).toHaveURL(/range=last90Days&product_type=toxin/);
  await page.reload();
  await expect(page.getByText('Product type: Toxin')).toBeVisible();
  await expectSoundCharts(page);

  const areas = card(page, 'Treatments by area');
  await button(page, 'Table: Treatments by area').click();
  await expect(areas.getByRole('row').nth(1)).toContainText('Frown lines');
  await expect(areas).not.toContainText('Lips');
  const shown = await areas
    .getByRole('row')
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent).join()));
  expect(linesOf(await exported(page, 'Treatments by area', 'Save as CSV'))).toEqual(shown);
  await areas.getByText('How this is counted').click();
  await expect(areas.getByText('one product in one area')).toBeVisible();

  const { width, data } = PNG.sync.read(await exported(page, 'Where on the face', 'Save as PNG'));
  const hot = data.filter((red, at) => at % 4 === 0 && red > 180 && data[at + 1] < 110).length;
  expect([width, hot > 2000]).toEqual([2000, true]);

  await link(page, 'One area or several').click();
  await expect(page).toHaveURL(/single-vs-multiple\?range=last90Days&product_type=toxin/);
  await button(page, 'Clear filters').click();
  await expect(page).toHaveURL(/single-vs-multiple\?range=last90Days$/);

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/org-owner/insights/comparisons');
  await expect(page.getByText(/Top performers: \d+ clinics together/).first()).toBeVisible();
  await expectSoundCharts(page);
});

test('the assistant answers with a chart, makes no guess, says when it fails, and keeps the conversation', async ({
  page,
}) => {
  await enterAs(page, 'clinic');
  await openFromMenu(page, 'Assistant');
  await button(page, 'Top 5 treatment areas last quarter').click();
  await expect(page).toHaveURL(/session=/);
  await expect(page.locator('.reading')).toContainText('Treatments by areaTop 5');

  async function ask(question) {
    await page.getByLabel('Question').fill(question);
    await button(page, 'Ask').click();
  }
  const sorry = page.getByText("Sorry, I don't know how to help with that.");
  await ask('treatments by brand in the last 12 months');
  await expect(card(page, 'Treatments by brand').locator('canvas')).toBeVisible();
  await ask('<b>what is the weather</b>');
  await expect(sorry).toHaveCount(1);
  await page.route('**/session-chat', (route) => route.abort());
  await ask('patients today');
  await expect(sorry).toHaveCount(2);
  await expect(page.getByLabel('Question')).toHaveValue('patients today');

  await page.goto('/clinic/insights/assistant');
  const history = page.getByRole('navigation', { name: 'Conversations' });
  await expect(history.getByRole('heading')).toHaveText('Today');
  await link(history, 'Top 5 treatment areas last quarter').click();
  await expect(page.getByText('<b>what is the weather</b>')).toBeVisible();
  await expectSoundCharts(page);
});

test('a supplier filters only as it may, and sample data says what it is', async ({ page, colleague }) => {
  await enterAs(page, 'supplier');
  await expectSoundCharts(page);
  await expect(page.locator('main')).not.toContainText('Harbourlight');
  await button(page, 'Filter').click();
  await expect(page.locator('.filter-groups button')).toHaveText([
    'Brand',
    'Product',
    'Clinic state',
    'State treated in',
  ]);

  await enterAs(colleague, 'super-admin');
  await colleague.goto('/super-admin/clinic-dashboard-demo');
  await expect(card(colleague, 'Appointments over time')).toContainText('Sample data');
  await expect(card(colleague, 'Appointments, against top performers')).toContainText(
    'Sample data has no comparisons.',
  );
});
