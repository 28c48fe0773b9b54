import { screen } from '../../app/screen.ts';

export const drugBook = screen({
  path: 'drugbook',
  title: 'Drug book',
  icon: 'manual',
  needs: 'Drug',
  isPerClinic: true,
  page: () => import('./DrugBookPage.tsx'),
});

export const register = screen({
  path: 'drugbook/entries',
  title: 'Entries',
  icon: 'th-list',
  parent: drugBook,
  needs: 'Drug',
  isPerClinic: true,
  page: () => import('./RegisterPage.tsx'),
});
