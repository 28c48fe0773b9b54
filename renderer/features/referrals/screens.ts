import { screen } from '../../app/screen.ts';

export const myReferrals = screen({
  path: 'referral',
  title: 'Refer a colleague',
  icon: 'endorsed',
  page: () => import('./MyReferralsPage.tsx'),
});

export const referrals = screen({
  path: 'referral',
  title: 'Referrals',
  icon: 'endorsed',
  needs: 'Network',
  page: () => import('./ReferralsPage.tsx'),
});
