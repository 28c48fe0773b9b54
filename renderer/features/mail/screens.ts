import { screen } from '../../app/screen.ts';

export const outbox = screen({
  path: 'outbox',
  title: 'Outbox',
  icon: 'envelope',
  needs: 'Settings',
  page: () => import('./OutboxPage.tsx'),
});

export const mailServer = screen({
  path: 'outbox/mail-server',
  title: 'Mail server',
  parent: outbox,
  needs: 'Settings',
  page: () => import('./MailServerPage.tsx'),
});
