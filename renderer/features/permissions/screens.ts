import { screen } from '../../app/screen.ts';

export const permissions = screen({
  path: 'permissions',
  title: 'Permissions',
  icon: 'key',
  needs: 'Staff',
  isQuietlyRefused: true,
  page: () => import('./PermissionsPage.tsx'),
});

export const roles = screen({
  path: 'roles',
  title: 'Custom roles',
  icon: 'id-number',
  needs: 'Organization',
  page: () => import('./RolesPage.tsx'),
});

export const role = screen({
  path: 'roles/:roleId/assign-permission',
  title: 'Role',
  parent: roles,
  needs: 'Organization',
  page: () => import('./RolePage.tsx'),
});
