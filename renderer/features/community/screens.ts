import { screen } from '../../app/screen.ts';

export const community = screen({
  path: 'community',
  title: 'Community portal',
  icon: 'chat',
  page: () => import('./CommunityPage.tsx'),
});

export const communityMembers = screen({
  path: 'community-members',
  title: 'Members',
  icon: 'people',
  page: () => import('./MembersPage.tsx'),
});
