import { describe, expect, test } from 'vitest';
import { redirectFromForeignArea, redirectFromInsights } from '#shared/access/guards.ts';
import { landingPage } from '#shared/access/landing.ts';
import { permissionsOf } from '#shared/access/roles.ts';
import { isStrongPassword } from '#shared/auth/password.ts';
import { readServerAddress } from '#shared/desktop/server-address.ts';

describe('the landing table', () => {
  test.each([
    ['superAdmin', '/super-admin/dashboard'],
    ['admin', '/admin/dashboard'],
    ['Org Owner', '/org-owner/home'],
    ['franchise', '/franchise/notice-board'],
    ['subFranchise', '/franchise/notice-board'],
    ['clinic', '/clinic/notice-board'],
    ['subClinic', '/clinic/notice-board'],
    ['doctorClinic', '/doctor-clinic/shop'],
    ['dermaSpecialist', '/derma-specialist/shop'],
    ['doctor', '/doctor/notice-board'],
    ['nurse', '/nurse/notice-board'],
    ['basic', '/basic/notice-board'],
    ['supplier', '/supplier/insights'],
    ['Staff', '/select-workspace'],
  ])('%s lands on %s, by user type or by the first organisation', (role, path) => {
    expect(landingPage({ userType: role, organizations: [] })).toBe(path);
    expect(
      landingPage({ userType: 'basic', organizations: [{ role: role.toUpperCase() }, { role: 'nurse' }] }),
    ).toBe(path);
  });

  test.each([
    [{ userType: 'franchise', isProfileCompleted: false }, '/clinic-complete-profile'],
    [{ userType: 'clinic', isProfileCompleted: false, hasBankAccount: false }, '/clinic-complete-profile'],
    [{ userType: 'clinic', isProfileCompleted: true, hasBankAccount: false }, '/clinic/setup-bank-detail'],
    [{ userType: 'orgOwner', hasAgreementToSign: true }, '/org-owner/contract-agreement'],
    [{ userType: 'nurse', isProfileCompleted: false, hasBankAccount: false }, '/nurse/notice-board'],
    [
      { userType: 'doctor', doctorsAppUrl: 'https://doctors.test' },
      'https://doctors.test/doctors/check-auth',
    ],
  ])('%j goes to %s', (facts, path) => {
    expect(landingPage({ organizations: [], ...facts })).toBe(path);
  });
});

test.each([
  ['nurse', '/nurse/shop', undefined],
  ['nurse', '/login', undefined],
  ['nurse', '/super-admin/settings', '/pages/error-403'],
  ['admin', '/Super-Admin', '/pages/error-403'],
  ['nurse', '/doctor/orders/7', '/nurse/orders/7'],
  ['doctor', '/doctor-clinic/shop', '/doctor/shop'],
  ['basic', '/nurse', '/basic'],
  ['clinic', '/nurse/shop', '/pages/error-404'],
  ['supplier', '/org-owner/home', '/pages/error-404'],
])('someone of the %s area who opens %s is sent to %s', (own, path, destination) => {
  expect(redirectFromForeignArea(own, path)).toBe(destination);
});

test.each([
  ['/basic/insights', true, ['Insights'], undefined],
  ['/basic/insights/products', true, [], '/basic/notice-board'],
  ['/org-owner/home', false, ['Insights'], '/org-owner/notice-board'],
  ['/nurse/home', true, [], undefined],
  ['/nurse/home', false, ['Insights'], '/nurse/notice-board'],
  ['/org-owner/nurse-dashboard', true, ['Insights'], '/org-owner/home'],
  ['/org-owner/nurse-dashboard', true, [], undefined],
  ['/org-owner/nurse-dashboard', false, ['Insights'], '/org-owner/notice-board'],
  ['/nurse/shop', false, [], undefined],
])('%s, with analytics %s and %j, goes to %s', (path, isAnalyticsEnabled, permissions, destination) => {
  expect(redirectFromInsights(path, { isAnalyticsEnabled, permissions })).toBe(destination);
});

test('an admin holds a medical permission only as a medical person', () => {
  expect(permissionsOf('admin', ['Patients', 'Drug', 'Shop'])).toEqual(['Shop']);
  expect(permissionsOf('admin', ['Patients'], true)).toEqual(['Patients']);
});

test('a grant that a role cannot hold counts for nothing', () => {
  expect(permissionsOf('basic', ['Shop', 'Treat', 'Settings'])).toEqual(['Patients', 'Shop']);
});

test.each([
  ['Abcdefg-12', true],
  ['Пароль-длинный-1', true],
  ['Abcdef-12', false],
  ['abcdefg-12', false],
  ['ABCDEFG-12', false],
  ['Abcdefgh-i', false],
  ['Abcdefg 12', false],
])('%s is a strong password: %s', (password, isStrong) => {
  expect(isStrongPassword(password)).toBe(isStrong);
});

test.each([
  [' clinic.test/login ', 'https://clinic.test'],
  ['localhost:4780', 'http://localhost:4780'],
  ['http://[::1]:4780', 'http://[::1]:4780'],
  ['http://clinic.test', undefined],
  ['http://127.0.0.1.clinic.test', undefined],
  ['file:///etc', undefined],
  ['', undefined],
])('the server address "%s" reads as %s', (typed, origin) => {
  expect(readServerAddress(typed).origin).toBe(origin);
});
