import { screen } from '../../app/screen.ts';

export const applications = screen({
  path: 'applications',
  title: 'Applications',
  icon: 'new-person',
  needs: 'Network',
  page: () => import('./ApplicationsPage.tsx'),
});

export const application = screen({
  path: 'applications/:id',
  title: 'Application',
  parent: applications,
  needs: 'Network',
  page: () => import('./ApplicationPage.tsx'),
});
