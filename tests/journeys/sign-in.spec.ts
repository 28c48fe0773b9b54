import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { enterAs, expectSoundPage, test } from '../support/browser.ts';
import { serve } from '../support/served.ts';
import {
  ADMIN,
  button,
  DEMO_PASSWORD,
  field,
  fill,
  link,
  setUp,
  signIn,
  signOut,
  tick,
  title,
} from '../support/steps.ts';

const FIRST_SCREENS = {
  'Super admin': '/super-admin/dashboard',
  Admin: '/admin/dashboard',
  Owner: '/org-owner/home',
  Franchise: '/franchise/notice-board',
  Clinic: '/clinic/notice-board',
  'Doctor clinic': '/doctor-clinic/shop',
  'Derma specialist': '/derma-specialist/shop',
  Doctor: '/doctor/notice-board',
  Nurse: '/nurse/notice-board',
  'Front desk': '/basic/notice-board',
  Supplier: '/supplier/insights',
};

test('each of the 11 areas opens with one click, and every page in its menu loads', async ({ page }) => {
  test.slow();
  await page.goto('/');
  for (const [role, path] of Object.entries(FIRST_SCREENS)) {
    await button(page, role).click();
    await expect(page).toHaveURL(path);
    for (const item of await page.locator('.menu-link').all()) {
      await item.click();
      await expect(item).toHaveAttribute('aria-current', 'page');
      await expect(page.locator('main .panel').first()).toBeVisible();
      await expect(page.locator('main').getByRole('progressbar')).toHaveCount(0);
      // Only two of the demo's clinics have a till.
      await expect(page.locator('.bp6-non-ideal-state', { hasNotText: 'Point of sale is off' })).toHaveCount(
        0,
      );
    }
    await signOut(page);
  }
});

test('the guards send each visitor where the specification says', async ({ page }) => {
  await page.goto('/nurse/orders?status=placed');
  await expect(page).toHaveURL('/login');
  await signIn(page, { email: 'nurse@demo.test', password: DEMO_PASSWORD });
  await expect(page).toHaveURL('/nurse/orders?status=placed');
  expect(await page.evaluate(() => [document.cookie, localStorage.AdminLiveRole])).toEqual(['', 'nurse']);

  const redirects = {
    '/super-admin/settings': '/pages/error-403',
    '/doctor/orders': '/nurse/orders',
    '/drugbook': '/nurse/drugbook',
    '/nurse/nowhere': '/pages/error-404',
    '/nurse': '/nurse/notice-board',
  };
  for (const [from, to] of Object.entries(redirects)) {
    await page.goto(from);
    await expect(page).toHaveURL(to);
  }
  await page.goto('/nurse/orders/not-an-order');
  await expect(page.getByText('Not found', { exact: true })).toBeVisible();
  await page.goto('/login');
  await expect(page.getByText('You are already logged in!')).toBeVisible();

  await page.goto('/nurse/shop?userId=someone-else');
  await expect(page).toHaveURL('/login');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await enterAs(page, 'supplier');
  await page.goto('/nurse/shop');
  await expect(page).toHaveURL('/pages/error-404');
});

test('a clinic that registers goes on to the page that its link names, and never to another site', async ({
  page,
}) => {
  const destinations = [
    ['?to=/how-to', '/how-to'],
    ['', '/login'],
    ['?to=//elsewhere.invalid/login', '/login'],
  ];
  for (const [index, [search, destination]] of destinations.entries()) {
    await page.goto(`/register/clinic${search}`);
    await fill(page, {
      'First name': 'Ida',
      'Last name': 'Marsh',
      Email: `ida${index}@clinic.test`,
      'Business name': `Marsh Skin ${index}`,
      'Clinic name': 'Marsh Skin',
      'Street address': '1 Reed Street',
      Suburb: 'Manly',
      Postcode: '2095',
      Password: DEMO_PASSWORD,
      'Confirm password': DEMO_PASSWORD,
    });
    await field(page, 'State').selectOption('NSW');
    await button(page, 'Apply').click();
    await expect(page).toHaveURL(destination);
    await expect(page.getByText('We have your application.')).toBeVisible();
  }
});

test('calls that find the token expired share one refresh, and a network failure keeps the sign-in', async ({
  page,
  context,
}) => {
  // News from the server would set off calls of its own.
  await page.route('**/api/v1/events', (route) => route.abort());
  await enterAs(page, 'nurse');
  await page.goto('/nurse/drugbook');
  await page.goto(await link(page, 'Aurelox 100').getAttribute('href'));
  await expect(page.getByText('Brought forward')).toBeVisible();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  const statuses = [];
  page.on('response', (response) => statuses.push([new URL(response.url()).pathname, response.status()]));
  const refreshes = () => statuses.filter(([path]) => path.endsWith('refreshToken'));
  const reloadEveryQuery = () => page.evaluate(() => dispatchEvent(new Event('visibilitychange')));

  await context.clearCookies({ name: 'viridian_access' });
  await reloadEveryQuery();
  const pathsWith = (wanted) => statuses.filter(([, status]) => status === wanted).map(([path]) => path);
  // The user, the stars, the bell, the cart, failed payments, the stock, the first day and the entries.
  await expect.poll(() => pathsWith(401)).toHaveLength(8);
  await expect.poll(() => pathsWith(200)).toEqual(expect.arrayContaining(pathsWith(401)));
  expect(pathsWith(401)).toHaveLength(8);
  expect(refreshes()).toHaveLength(1);

  await context.clearCookies({ name: 'viridian_access' });
  await page.route('**/refreshToken', (route) => route.abort());
  await button(page, 'Previous month').click();
  await expect(page.getByText("Network Error. Couldn't connect to server.")).toBeVisible();
  await page.unroute('**/refreshToken');
  await button(page, 'Try again').click();
  await expect(page.getByText('Brought forward')).toBeVisible();

  // Not a click, since the page's own regular call may sign it out first.
  await context.clearCookies();
  await reloadEveryQuery();
  await expect(page).toHaveURL('/login');
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("the next person sees nothing of the last one's, even while the server is slow", async ({ page }) => {
  await enterAs(page, 'doctor-clinic');
  await button(page, 'Add to cart: Aurelox 50').click();
  await expect(link(page, 'Cart, 1 pack')).toBeVisible();
  await page.getByRole('button', { name: 'Star this page' }).click();
  await expect(page.getByRole('region', { name: 'Starred' })).toContainText('Shop');
  await signOut(page);

  await page.route(/getCartProductStore|starred-pages/, () => {});
  await button(page, 'Other nurse').click();
  await expect(link(page, 'Cart, 0 packs')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Starred' })).toHaveCount(0);
  await expect(page.locator('body')).not.toContainText('New Farm');
});

test('an empty server is claimed by its printed link, and its super admin gets back in with the recovery code', async ({
  page,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'viridian-served-'));
  const server = await serve('--data', folder);
  try {
    await page.goto(server.url);
    await expect(title(page)).toHaveText('This server is not set up yet');
    await page.goto(/works once: (\S+)/.exec(server.printed())[1]);

    await fill(page, { Password: 'short', 'Confirm password': 'other' });
    await button(page, 'Continue').click();
    await expect(field(page, 'First name')).toHaveAccessibleDescription('This is required.');
    await expect(field(page, 'Password')).toHaveAccessibleDescription(
      /^Password must be at least 10 characters long/,
    );
    await expect(field(page, 'Confirm password')).toHaveAccessibleDescription(
      "Password doesn't match. Please try again.",
    );
    await expectSoundPage(page);
    const recoveryCode = await setUp(page);
    await signOut(page);

    await link(page, 'Forgot your password?').click();
    await link(page, 'Use a recovery code').click();
    await expect(title(page)).toHaveText('Get back in');
    await fill(page, {
      Email: ADMIN.email,
      'Recovery code': recoveryCode,
      'New password': 'Second-Secret-2!',
      'Confirm password': 'Second-Secret-2!',
    });
    await button(page, 'Set new password').click();
    await expect(page.getByRole('code')).not.toHaveText(recoveryCode);
    await tick(page, 'I have kept it somewhere safe, away from this computer');
    await button(page, 'Open Viridian').click();
    await expect(link(page, 'Stock the shop')).toBeVisible();
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});
