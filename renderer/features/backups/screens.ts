import { screen } from '../../app/screen.ts';

export const backups = screen({
  path: 'settings/backups',
  title: 'Backups',
  icon: 'database',
  needs: ['Settings', 'Admins'],
  page: () => import('./BackupsPage.tsx'),
});
