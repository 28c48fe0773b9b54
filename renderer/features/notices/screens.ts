import { screen } from '../../app/screen.ts';

export const noticeBoard = screen({
  path: 'notice-board',
  title: 'Notice board',
  icon: 'home',
  page: () => import('./NoticeBoardPage.tsx'),
});
