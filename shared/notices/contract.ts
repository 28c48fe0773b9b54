import { z } from 'zod';
import { AreaName } from '../access/roles.ts';
import { command, NoInput, query } from '../api/call.ts';
import { ById, Id, paragraph, Saved, text, Version } from '../api/fields.ts';
import { Paging, pageOf } from '../api/lists.ts';

export const NoticeDetails = z.object({
  title: text(160),
  body: paragraph(5000).min(1),
  isPinned: z.boolean().default(false),
  audience: z.array(AreaName).max(AreaName.options.length).default([]).describe('Empty is everyone.'),
});
export type NoticeDetails = z.infer<typeof NoticeDetails>;

export const Notice = NoticeDetails.extend({
  id: z.uuid(),
  authorName: z.string(),
  createdAt: z.iso.datetime(),
  version: z.int(),
});
export type Notice = z.infer<typeof Notice>;

export const listNotices = query({
  summary: 'The notices for my area, pinned and newest first. Those who write them see all',
  path: '/api/v1/prismic/noticeBoard',
  input: Paging,
  result: pageOf(Notice),
});

export const postNotice = command({
  summary: 'Put a notice on the board',
  path: '/api/v1/admins/notices',
  input: NoticeDetails,
  result: Saved,
});

export const updateNotice = command({
  summary: 'Change a notice',
  method: 'PUT',
  path: '/api/v1/admins/notices/:id',
  input: NoticeDetails.extend({ id: Id, version: Version }),
  result: Saved,
});

export const removeNotice = command({
  summary: 'Take a notice down',
  method: 'DELETE',
  path: '/api/v1/admins/notices/:id',
  input: ById,
  result: Saved,
});

export const Task = z.object({
  title: z.string(),
  detail: z.string(),
  path: z.string().describe("The page to open, below the area's prefix."),
  isUrgent: z.boolean(),
});
export type Task = z.infer<typeof Task>;

export const listTasks = query({
  summary: 'What is waiting for me',
  path: '/api/v1/tasks',
  input: NoInput,
  result: z.object({ tasks: z.array(Task) }),
});
