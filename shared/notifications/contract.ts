import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { ById, Saved } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';

export const Notification = z.object({
  id: z.uuid(),
  title: z.string(),
  body: z.string(),
  path: z.string().describe("The page to open, below the area's prefix. Empty if it is about none."),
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
  input: listInput(['createdAt'], 'desc').extend({ filter: z.literal('unread').optional() }),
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

export const getNotification = query({
  summary: 'Read one of my notifications',
  path: '/api/v1/notifications/cms/:id',
  input: ById,
  result: Notification,
});

const Affected = z.object({ count: z.int() });

export const markAllRead = command({
  summary: 'Mark all my notifications as read',
  path: '/api/v1/notifications/read-all',
  input: NoInput,
  result: Affected,
});

export const clearNotification = command({
  summary: 'Take a notification off my list',
  path: '/api/v1/notifications/:id/clear',
  input: ById,
  result: Saved,
});

export const clearAllNotifications = command({
  summary: 'Empty my list of notifications',
  path: '/api/v1/notifications/clear-all',
  input: NoInput,
  result: Affected,
});

export const Arrival = Notification.pick({ id: true, title: true, body: true, createdAt: true });
export type Arrival = z.infer<typeof Arrival>;

export const MOST_ARRIVALS = 20;

const Wanted = z.object({ isWanted: z.boolean().describe('Whether the operating system is to show them.') });

export const listArrivals = query({
  summary: 'My newest unseen notifications, in words that are safe to show outside the app',
  path: '/api/v1/notifications/arrivals',
  input: NoInput,
  result: Wanted.extend({ arrivals: z.array(Arrival) }),
});

export const setSystemNotifications = command({
  summary: "Switch my operating system's notifications on or off, on every device",
  method: 'PUT',
  path: '/api/v1/notifications/system',
  input: Wanted,
  result: Wanted,
});
