import { screen } from '../../app/screen.ts';

export const outbox = screen({
  path: 'outbox',
  title: 'Outbox',
  icon: 'envelope',
  needs: 'Mail',
  page: () => import('./OutboxPage.tsx'),
});

export const mailServer = screen({
  path: 'outbox/mail-server',
  title: 'Mail server',
  parent: outbox,
  needs: 'Mail',
  page: () => import('./MailServerPage.tsx'),
});
