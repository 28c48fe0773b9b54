import type { IconName } from '@blueprintjs/core';
import { ARTICLE_KINDS, ArticleKind } from '#shared/articles/article.ts';
import { type PageLoader, type Screen, screen } from '../../app/screen.ts';

export const articlePage: PageLoader = () => import('./ArticlePage.tsx');

export const events = screen({
  path: 'events',
  title: 'Events',
  menuTitle: 'Community',
  icon: 'chat',
  page: () => import('./EventsPage.tsx'),
});

export const event = screen({ path: 'events/:id', title: 'Event', parent: events, page: articlePage });

export const training = screen({
  path: 'supplier-training',
  title: 'Supplier training',
  icon: 'learning',
  page: () => import('./TrainingPage.tsx'),
});

export const lesson = screen({
  path: 'supplier-training/:id',
  title: 'Training',
  parent: training,
  page: articlePage,
});

/** Where the articles of one kind are written. */
export interface Desk {
  list: Screen;
  add: Screen;
  edit: Screen<`${string}/:id`>;
  lead: string;
}

function desk(
  kind: ArticleKind,
  path: string,
  { lead, ...look }: { title: string; icon: IconName; menuTitle?: string; lead: string },
): Desk {
  const { noun } = ARTICLE_KINDS[kind];
  const list = screen({ path, ...look, needs: 'Content', page: () => import('./ManuscriptsPage.tsx') });
  const editor = { parent: list, needs: 'Content', page: () => import('./EditorPage.tsx') } as const;
  return {
    list,
    add: screen({ ...editor, path: `${path}/create`, title: `New ${noun}` }),
    edit: screen({ ...editor, path: `${path}/:id`, title: `Edit ${noun}` }),
    lead,
  };
}

export const DESKS: Record<ArticleKind, Desk> = {
  notice: desk('notice', 'notices', {
    title: 'Notices',
    menuTitle: 'Publishing',
    icon: 'annotation',
    lead: 'What people read on their notice board, the moment that it is published.',
  }),
  event: desk('event', 'events', {
    title: 'Events',
    icon: 'calendar',
    lead: 'Workshops, webinars and gatherings. Each moves to the past list once it ends.',
  }),
  training: desk('training', 'supplier-training', {
    title: 'Supplier training',
    icon: 'learning',
    lead: "What suppliers teach about their products. Suppliers do not see one another's.",
  }),
  safety: desk('safety', 'safety-video', {
    title: 'Safety video',
    icon: 'video',
    lead: 'The newest one plays at the top of Supplier training.',
  }),
  page: desk('page', 'pages', {
    title: 'Public pages',
    icon: 'globe',
    lead: 'Policies, terms, agreements and how-to guides. Anyone can read these, without signing in.',
  }),
  resource: desk('resource', 'resource-library', {
    title: 'Library',
    menuTitle: 'Resources',
    icon: 'folder-open',
    lead: 'The protocols, guides, forms and videos of the resource hub.',
  }),
  community: desk('community', 'community-portal', {
    title: 'Community portal',
    menuTitle: 'Community',
    icon: 'chat',
    lead: 'Stories and news for the people of the network.',
  }),
  referral: desk('referral', 'referral-offers', {
    title: 'Referral offers',
    icon: 'endorsed',
    lead: 'What members read beside their personal link, such as what a referral earns.',
  }),
};

export function kindOfDesk(shown: Screen): ArticleKind {
  const kind = ArticleKind.options.find((each) => Object.values(DESKS[each]).includes(shown));
  if (!kind) throw new Error(`${shown.path} is not the desk of any kind of article.`);
  return kind;
}
