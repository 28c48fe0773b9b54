import { type PageLoader, screen } from '../../app/screen.ts';
import { articlePage } from '../articles/screens.ts';

const browse: PageLoader = () => import('./BrowsePage.tsx');

export const hub = screen({
  path: 'resources',
  title: 'Resource hub',
  menuTitle: 'Resources',
  icon: 'folder-open',
  page: () => import('./HubPage.tsx'),
});

export const resourceSearch = screen({
  path: 'resources/search',
  title: 'All resources',
  icon: 'search',
  page: browse,
});

export const protocols = screen({
  path: 'protocols',
  title: 'Protocols',
  icon: 'numbered-list',
  page: browse,
});

export const topic = screen({ path: 'resources/:topic', title: 'Topic', parent: hub, page: browse });

export const topicBrand = screen({
  path: 'resources/:topic/:brand',
  title: 'Brand',
  parent: hub,
  page: browse,
});

export const resource = screen({ path: 'resource/:id', title: 'Resource', parent: hub, page: articlePage });

export const hubEditor = screen({
  path: 'resource/json-settings',
  title: 'Front page',
  icon: 'page-layout',
  needs: 'Content',
  page: () => import('./HubEditorPage.tsx'),
});
