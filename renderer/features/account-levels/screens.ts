import { screen } from '../../app/screen.ts';

export const accountLevels = screen({
  path: 'account-levels',
  title: 'Account levels',
  icon: 'layers',
  needs: 'Network',
  page: () => import('./LevelsPage.tsx'),
});
