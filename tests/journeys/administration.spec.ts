import { expect } from '@playwright/test';
import { addPerson, getPerson, updatePerson } from '#shared/people/contract.ts';
import { enterAs, expectSoundPage, testAlone as test } from '../support/browser.ts';
import { callerAt } from '../support/served.ts';
import {
  button,
  DEMO_PASSWORD,
  demoLogin,
  field,
  fill,
  link,
  openFromMenu,
  signIn,
  signOut,
  switchClinic,
  tick,
  title,
} from '../support/steps.ts';

const confirm = async (page, name) => {
  await button(page.locator('main'), name).click();
  await button(page.getByRole('alertdialog'), name).click();
};

test("a super admin's duties and switches reach a doctor's open window", async ({
  page,
  browser,
  baseURL,
}) => {
  await using context = await browser.newContext({ baseURL });
  const doctor = await context.newPage();
  await enterAs(doctor, 'doctor');
  await enterAs(page, 'super-admin');

  await openFromMenu(page, 'App users');
  await link(page, 'Doctors').click();
  await link(page, 'Elias Whitlock').click();
  await button(page, 'On call').click();
  await tick(page, 'Harbourlight Braddon');
  await expectSoundPage(page);
  await button(page, 'Save clinics').click();
  await doctor.getByTitle('Switch clinic').click();
  await expect(doctor.getByRole('option', { name: 'Harbourlight Braddon' })).toBeVisible();

  await link(page, 'Harbourlight Braddon').click();
  await button(page, 'Transfer account').click();
  await field(page, 'Organisation').fill('saltb');
  await page.getByRole('option', { name: /Saltbush/ }).click();
  await button(page.getByRole('dialog'), 'Transfer account').click();
  await expect(link(page, 'Saltbush Cosmetic Clinics')).toBeVisible();
  await expect(doctor.getByRole('option', { name: 'Harbourlight Braddon' })).toHaveCount(0);

  await openFromMenu(page, 'Account managers');
  await link(page, 'Bridie Lowther').click();
  await confirm(page, 'Delete');
  await button(page, 'Restore').click();
  await expect(page.getByText('Account manager restored')).toBeVisible();

  await doctor.goto('/order-login');
  await expect(title(doctor)).toHaveText('Shop');
  await openFromMenu(page, 'Settings');
  await link(page, 'Features').click();
  await tick(page, 'The shop takes orders');
  await button(page, 'Save settings').click();
  await expect(doctor).toHaveURL('/doctor/coming-soon');
  await expectSoundPage(doctor);

  await link(page.getByRole('navigation', { name: 'Sections' }), 'Settings').click();
  await fill(page, { 'Doctors app': baseURL });
  await Promise.all([page.waitForResponse('**/saveSettings'), button(page, 'Save settings').click()]);
  await signOut(doctor);
  await doctor.route('**/doctors/check-auth', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<h1>The doctors app</h1>' }),
  );
  await button(doctor, 'Doctor').click();
  await expect(title(doctor)).toHaveText('The doctors app');
});

test('with no mail server, an applicant is approved, and links are taken from the app and the outbox', async ({
  page,
  browser,
  baseURL,
}) => {
  await using context = await browser.newContext({ baseURL });
  const visitor = await context.newPage();
  const account = { email: 'ivo@clinic.test', password: DEMO_PASSWORD };
  await visitor.goto('/register/franchise');
  await fill(visitor, { Email: 'nurse@demo.test' });
  await expect(visitor.getByText('This address already has an account')).toBeVisible();
  await fill(visitor, { Email: '' });
  await visitor.goto('/register/doctor');
  await fill(visitor, {
    'First name': 'Ivo',
    'Last name': 'Penn',
    Email: account.email,
    'Ahpra number': 'MED0001234567',
    'Registered until': '2099-09-30',
    Password: account.password,
    'Confirm password': account.password,
  });
  await button(visitor, 'Apply').click();
  await expect(title(visitor)).toHaveText('We have your application');

  await enterAs(page, 'super-admin');
  await link(page, '2 applications to decide').click();
  await link(page, 'Ivo Penn').click();
  await button(page, 'Approve').click();
  await link(page, 'Ivo Penn').click();
  await button(page, 'Send password link').click();
  await visitor.goto(await page.getByRole('code').textContent());
  account.password = 'Second-Secret-2!';
  await fill(visitor, { 'New password': account.password, 'Confirm password': account.password });
  await button(visitor, 'Save password').click();
  await expect(title(visitor)).toHaveText('Sign in');
  await signIn(visitor, account);

  await visitor.goto('/doctor/profile');
  await button(visitor, 'Change').click();
  await fill(visitor, { Email: 'penn@clinic.test', 'Your password': account.password });
  await button(visitor, 'Send link').click();
  await expect(visitor.getByText('There is no mail server.')).toBeVisible();
  const outbox = await page.request.get('/api/v1/admins/outbox?search=penn@', {
    headers: { 'x-viridian-client': 'web' },
  });
  await visitor.goto(/\/verify-email\/\S+/.exec((await outbox.json()).data.items[0].body)[0]);
  await button(visitor, 'Confirm address').click();
  await expect(title(visitor)).toHaveText('Notice board');

  await signOut(page);
  await enterAs(page, 'org-owner');
  await page.goto('/org-owner/staff/create');
  await fill(page, { 'First name': 'Ivo', 'Last name': 'Penn', Email: 'penn@clinic.test' });
  await field(page, 'Role').selectOption('Doctor');
  await tick(page, 'Harbourlight Braddon');
  await button(page, 'Send invitation').click();
  await link(visitor, 'Harbourlight Braddon asks you to join').click();
  await button(visitor, 'Accept').click();
  await expect(visitor.getByRole('banner')).toContainText('Harbourlight Braddon');
});

test('an admin with one permission is not thrown off its pages by a panel that needs another', async ({
  page,
  baseURL,
}) => {
  const call = await callerAt(baseURL, demoLogin('super-admin'));
  const refused = [];
  page.on('response', (response) => response.status() === 403 && refused.push(response.url()));
  async function enterWith(permission) {
    const person = { email: `${permission}@admins.test`, password: DEMO_PASSWORD };
    const post = { userType: 'admin', permissions: [permission] };
    const { id } = await call(addPerson, { ...person, ...post, firstName: 'Only', lastName: permission });
    await call(updatePerson, { ...(await call(getPerson, { id })), isMedicalPerson: true });
    await page.context().clearCookies();
    await page.goto('/login');
    await signIn(page, person);
  }

  await enterWith('Clinic');
  await openFromMenu(page, 'Clinics');
  await link(page, 'Harbourlight Bondi Junction').click();
  await expect(page.getByText('Elias Whitlock').first()).toBeVisible();
  await expectSoundPage(page);

  await enterWith('Patients');
  await switchClinic(page, 'Saltbush Fremantle');
  await openFromMenu(page, 'Point of sale');
  await expect(page.getByText(/It is on at/)).toBeVisible();
  expect(refused).toEqual([]);
});
