import { screen } from '../../app/screen.ts';

export const managers = screen({
  path: 'account-managers',
  title: 'Account managers',
  icon: 'headset',
  needs: 'Network',
  page: () => import('./ManagersPage.tsx'),
});

export const newManager = screen({
  path: 'create-account-managers',
  title: 'Add account manager',
  parent: managers,
  needs: 'Network',
  page: () => import('./ManagerPage.tsx'),
});

export const manager = screen({
  path: 'account-managers-details/:managerId',
  title: 'Account manager',
  parent: managers,
  needs: 'Network',
  page: () => import('./ManagerPage.tsx'),
});

export const contactLog = screen({
  path: 'contact-account-manager-log',
  title: 'Contact log',
  icon: 'chat',
  needs: 'Network',
  page: () => import('./ContactLogPage.tsx'),
});
