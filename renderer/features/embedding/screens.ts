import { screen } from '../../app/screen.ts';

export const embedSites = screen({
  path: 'integrations/embedding',
  title: 'Embedding',
  needs: 'Admins',
  page: () => import('./SitesPage.tsx'),
});
