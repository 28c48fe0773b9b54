import { screen } from '../../app/screen.ts';

export const organizations = screen({
  path: 'organizations',
  title: 'Organisations',
  icon: 'diagram-tree',
  needs: 'Network',
  page: () => import('./OrganizationsPage.tsx'),
});

export const newOrganization = screen({
  path: 'organizations/create',
  title: 'Add organisation',
  parent: organizations,
  needs: 'Network',
  page: () => import('./OrganizationPage.tsx'),
});

export const editOrganization = screen({
  path: 'organizations/:organizationId',
  title: 'Organisation',
  parent: organizations,
  needs: 'Network',
  page: () => import('./OrganizationPage.tsx'),
});
