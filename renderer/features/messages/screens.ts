import { screen } from '../../app/screen.ts';

export const emailTemplates = screen({
  path: 'email-templates',
  title: 'Email templates',
  icon: 'envelope',
  needs: 'Content',
  page: () => import('./EmailTemplatesPage.tsx'),
});

export const emailTemplate = screen({
  path: 'email-templates/:id',
  title: 'Email template',
  parent: emailTemplates,
  needs: 'Content',
  page: () => import('./EmailTemplatePage.tsx'),
});

export const pushTemplates = screen({
  path: 'push-notification-templates',
  title: 'Notification templates',
  icon: 'notifications',
  needs: 'Content',
  page: () => import('./PushTemplatesPage.tsx'),
});

export const pushTemplate = screen({
  path: 'push-notification-templates/:id',
  title: 'Notification template',
  parent: pushTemplates,
  needs: 'Content',
  page: () => import('./PushTemplatePage.tsx'),
});
