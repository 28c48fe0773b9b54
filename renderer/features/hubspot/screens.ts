import { screen } from '../../app/screen.ts';

export const webhooks = screen({
  path: 'hubspot-webhook-settings',
  title: 'HubSpot',
  menuTitle: 'Integrations',
  icon: 'data-connection',
  needs: 'Admins',
  page: () => import('./WebhooksPage.tsx'),
});

const editing = { parent: webhooks, needs: 'Admins', page: () => import('./EditWebhookPage.tsx') } as const;

export const newWebhook = screen({
  ...editing,
  path: 'hubspot-webhook-settings/create',
  title: 'Add webhook',
});

export const editWebhook = screen({
  ...editing,
  path: 'hubspot-webhook-settings/:webhookId',
  title: 'Webhook',
});
