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

export const security = screen({
  path: 'my-account',
  title: 'Sign-in and devices',
  icon: 'shield',
  parent: profile,
  page: () => import('../security/SecurityPage.tsx'),
});

export const myCredentials = screen({
  path: 'credentials',
  title: 'My credentials',
  icon: 'id-number',
  parent: profile,
  page: () => import('../credentials/MyCredentialsPage.tsx'),
});

export const agreement = screen({
  path: 'contract-agreement',
  title: 'Agreement',
  parent: profile,
  page: () => import('./AgreementPage.tsx'),
});

export const workspaces = screen({
  path: 'select-workspace',
  title: 'Choose a workspace',
  parent: profile,
  page: () => import('./WorkspacesPage.tsx'),
});

export const joinRequest = screen({
  path: 'join-requests/:requestId',
  title: 'Invitation',
  page: () => import('../invitations/JoinRequestPage.tsx'),
});

export const success = screen({ path: 'success', title: 'Done', page: () => import('./SuccessPage.tsx') });

export const comingSoon = screen({
  path: 'coming-soon',
  title: 'Coming soon',
  page: () => import('./ComingSoonPage.tsx'),
});

export const permissionDenied = screen({
  path: 'permission-denied',
  title: 'Permission denied',
  page: () => import('./PermissionDeniedPage.tsx'),
});
