import { screen } from '../../app/screen.ts';

export const broadcasts = screen({
  path: 'push-notification',
  title: 'Sent notifications',
  menuTitle: 'Messages',
  icon: 'send-message',
  needs: 'Content',
  page: () => import('./BroadcastsPage.tsx'),
});

export const newBroadcast = screen({
  path: 'push-notification/send',
  title: 'Send a notification',
  parent: broadcasts,
  needs: 'Content',
  page: () => import('./SendPage.tsx'),
});
