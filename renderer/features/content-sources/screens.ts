import { screen } from '../../app/screen.ts';

export const contentSources = screen({
  path: 'content-sources',
  title: 'Prismic and Eventbrite',
  icon: 'cloud-download',
  needs: 'Content',
  page: () => import('./SourcesPage.tsx'),
});
