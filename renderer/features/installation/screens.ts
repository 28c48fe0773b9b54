import { screen } from '../../app/screen.ts';

export const settings = screen({
  path: 'settings',
  title: 'Settings',
  icon: 'cog',
  needs: 'Settings',
  page: () => import('./SettingsPage.tsx'),
});
