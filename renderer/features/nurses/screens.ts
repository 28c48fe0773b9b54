import { screen } from '../../app/screen.ts';

export const nurses = screen({
  path: 'nurses',
  title: 'Nurses',
  icon: 'people',
  needs: 'Staff',
  page: () => import('./NursesPage.tsx'),
});

export const newNurse = screen({
  path: 'nurses/create',
  title: 'Add nurse',
  parent: nurses,
  needs: 'Network',
  page: () => import('./NewNursePage.tsx'),
});

export const editNurse = screen({
  path: 'nurses/:nurseId',
  title: 'Nurse',
  parent: nurses,
  needs: 'Network',
  page: () => import('./NursePage.tsx'),
});
