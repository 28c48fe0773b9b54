import { screen } from '../../app/screen.ts';

export const errorReports = screen({
  path: 'integrations/error-reports',
  title: 'Error reports',
  needs: 'Admins',
  page: () => import('./ErrorReportsPage.tsx'),
});
