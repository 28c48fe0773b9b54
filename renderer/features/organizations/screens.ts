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
  page: () => import('./NewOrganizationPage.tsx'),
});

export const organization = screen({
  path: 'organizations/:organizationId',
  title: 'Organisation',
  parent: organizations,
  needs: 'Network',
  page: () => import('./OrganizationPage.tsx'),
});

export const franchises = screen({
  path: 'franchises',
  title: 'Franchises',
  icon: 'diagram-tree',
  needs: 'Network',
  page: () => import('./OrganizationsPage.tsx'),
});

export const newFranchise = screen({
  path: 'franchises/create',
  title: 'Add franchise',
  parent: franchises,
  needs: 'Network',
  page: () => import('./NewOrganizationPage.tsx'),
});

export const franchise = screen({
  path: 'franchises/:franchiseId',
  title: 'Franchise',
  parent: franchises,
  needs: 'Network',
  page: () => import('./OrganizationPage.tsx'),
});

export const associatedClinics = screen({
  path: 'franchises/:franchiseId/associated-clinics',
  title: 'Associated clinics',
  parent: franchises,
  needs: 'Network',
  page: () => import('../associations/AssociationsPage.tsx'),
});

export const myOrganization = screen({
  path: 'organization',
  title: 'Business details',
  icon: 'briefcase',
  needs: 'Business',
  page: () => import('./OrganizationPage.tsx'),
});

export const associations = screen({
  path: 'associations',
  title: 'Associations',
  icon: 'link',
  needs: 'Business',
  page: () => import('../associations/AssociationsPage.tsx'),
});
