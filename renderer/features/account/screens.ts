import { screen } from '../../app/screen.ts';

export const profile = screen({
  path: 'profile',
  title: 'My account',
  icon: 'user',
  page: () => import('./ProfilePage.tsx'),
});

export const passwordChange = screen({
  path: 'change-password',
  title: 'Change password',
  icon: 'key',
  parent: profile,
  page: () => import('./ChangePasswordPage.tsx'),
});

export const permissionDenied = screen({
  path: 'permission-denied',
  title: 'Permission denied',
  page: () => import('./PermissionDeniedPage.tsx'),
});
