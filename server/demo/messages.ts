/** Notifications that the network has sent, some of them read, and two messages in its own words. */
import { Audience } from '#shared/broadcasts/contract.ts';
import { DURATION } from '#shared/constants.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import type { RootWork } from '../context.ts';
import { among } from '../db/lists.ts';
import { broadcast } from '../features/broadcasts/broadcasts.ts';
import { findMessage, reword } from '../features/messages/templates.ts';

const SENT = [
  {
    daysAgo: 19,
    title: 'The warehouse is closed for stocktake on Friday',
    body: 'Orders placed after 2 pm on Thursday leave on Monday. Order refrigerated stock by Wednesday.',
    audience: { kind: 'everyone' },
  },
  {
    daysAgo: 8,
    title: 'Check the dates in your emergency kit',
    body: 'Several reviews found hyaluronidase close to its expiry. Please look at yours this week, and reorder if it has under two months left.',
    audience: { kind: 'areas', areas: ['nurse', 'doctor', 'doctor-clinic'] },
  },
  {
    daysAgo: 2,
    title: 'Briefing for owners next Thursday',
    body: 'We will go through the coming changes to advertising rules. Your account manager has the times.',
    audience: { kind: 'areas', areas: ['org-owner', 'franchise'] },
  },
];

export async function furnishMessages(work: RootWork): Promise<void> {
  const { root, now } = work;
  for (const [index, { daysAgo, audience, ...words }] of SENT.entries()) {
    const then = { ...work, now: addMilliseconds(now, -daysAgo * DURATION.day) };
    const { id } = await broadcast(then, { ...words, audience: Audience.parse(audience) });
    const told = await root
      .selectFrom('notifications')
      .select('id')
      .where('broadcastId', '=', id)
      .orderBy('id')
      .execute();
    // The older a notification, the more people have read it.
    const readers = told.filter((_, place) => place % 5 > index).map((each) => each.id);
    const notifications = root.updateTable('notifications');
    await notifications.set({ isSeen: true }).where('broadcastId', '=', id).execute();
    await notifications.set({ isRead: true }).where(among('id', readers)).execute();
  }

  const rewording = { ...work, tx: root, now: addMilliseconds(now, -30 * DURATION.day) };
  for (const [message, addition] of [
    [
      findMessage('mail', 'name', 'appointmentReminder'),
      '\n\nPlease come without make-up, five minutes early.',
    ],
    [findMessage('notification', 'name', 'orderShipped'), ' Refrigerate cold stock as soon as it arrives.'],
  ] as const)
    await reword(rewording, message, { ...message.standard, body: message.standard.body + addition }, 1);
}
