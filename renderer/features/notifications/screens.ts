import { screen } from '../../app/screen.ts';

export const notifications = screen({
  path: 'notifications',
  title: 'Notifications',
  icon: 'notifications',
  page: () => import('./NotificationsPage.tsx'),
});

export const oneNotification = screen({
  path: 'notifications/:id',
  title: 'Notification',
  parent: notifications,
  page: () => import('./NotificationPage.tsx'),
});
