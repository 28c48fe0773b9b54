/** Notifications that the network's people write and send to an audience. */
import { z } from 'zod';
import { AreaName } from '../access/roles.ts';
import { command, query } from '../api/call.ts';
import { ById, Named, paragraph, Ref, Saved, text } from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';

const MOST_CHOSEN = 200;

export const NamedKind = z.enum(['organizations', 'clinics', 'people']);
export type NamedKind = z.infer<typeof NamedKind>;

export const AudienceKind = z.enum(['everyone', 'areas', ...NamedKind.options]);
export type AudienceKind = z.infer<typeof AudienceKind>;

const chosen = z.array(Ref).max(MOST_CHOSEN).default([]);

export const Audience = z.object({
  kind: AudienceKind.describe('Which of the lists counts.'),
  areas: z.array(AreaName).max(AreaName.options.length).default([]),
  organizations: chosen,
  clinics: chosen,
  people: chosen,
});
export type Audience = z.infer<typeof Audience>;

export const AUDIENCE_AREAS: Record<AreaName, string> = {
  'super-admin': 'Super admins',
  admin: 'Admins',
  'org-owner': 'Owners',
  franchise: 'Franchises',
  clinic: 'Clinic accounts',
  'doctor-clinic': 'Doctor clinics',
  'derma-specialist': 'Derma specialists',
  doctor: 'Doctors',
  nurse: 'Nurses',
  basic: 'Front desk',
  supplier: 'Suppliers',
};

export const Broadcast = z.object({
  id: z.uuid(),
  title: z.string(),
  body: z.string(),
  audience: z.string().describe('In words, as it was when sent.'),
  senderName: z.string(),
  recipientCount: z.int(),
  readCount: z.int(),
  createdAt: z.iso.datetime(),
});
export type Broadcast = z.infer<typeof Broadcast>;

export const listBroadcasts = query({
  summary: 'List the notifications that were sent to an audience',
  path: '/api/v1/notifications/fetchAdminSentNotifications',
  input: listInput(['createdAt'], 'desc'),
  result: pageOf(Broadcast),
});

export const listAudienceChoices = query({
  summary: 'Find organisations, clinics or people to send to',
  path: '/api/v1/notifications/adminSentNotifications/choices',
  input: listInput(['name']).extend({ kind: NamedKind }),
  result: pageOf(Named.extend({ detail: z.string().optional() })),
});

export const countAudience = query({
  summary: 'How many people an audience holds',
  method: 'POST',
  path: '/api/v1/notifications/adminSentNotifications/count',
  input: z.object({ audience: Audience }),
  result: z.object({ count: z.int() }),
});

export const sendBroadcast = command({
  summary: 'Send a notification to an audience',
  path: '/api/v1/notifications/adminSentNotifications/send',
  input: z.object({ title: text(120), body: paragraph(1000).min(1), audience: Audience }),
  result: Saved.extend({ recipientCount: z.int() }),
  idempotent: true,
});

export const deleteBroadcast = command({
  summary: "Delete a sent notification, and take it from everyone's bell",
  path: '/api/v1/notifications/adminSentNotifications/delete',
  input: ById,
  result: Saved,
});
