import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { ById, Saved } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';

export const Notification = z.object({
  id: z.uuid(),
  title: z.string(),
  body: z.string(),
  path: z.string().describe("The page to open, below the area's prefix."),
  workspaceId: z.uuid().nullable().describe('The workspace that the page is in. Null is any.'),
  isRead: z.boolean(),
  createdAt: z.iso.datetime(),
});
export type Notification = z.infer<typeof Notification>;

const Badge = z.object({
  count: z.int().describe('Notifications that came since the bell was last opened.'),
});

export const listNotifications = query({
  summary: 'List my notifications',
  path: '/api/v1/notifications/cms/paginate',
  aliases: ['/api/v1/notifications/getCmsNotifications'],
  input: listInput(['createdAt'], 'desc'),
  result: pageOf(Notification),
});

export const getBadge = query({
  summary: 'The number on my bell',
  path: '/api/v1/notifications/getCmsNotificationsBatchCount',
  input: NoInput,
  result: Badge,
});

export const clearBadge = command({
  summary: 'Take the number off my bell',
  path: '/api/v1/notifications/clearCmsNotificationBadge',
  input: NoInput,
  result: Badge,
});

export const markRead = command({
  summary: 'Mark a notification as read',
  path: '/api/v1/notifications/:id/read',
  input: ById,
  result: Saved,
});
