/** The examples of the bell, sent notifications, templates and failing mail. */
import { listBroadcasts, sendBroadcast } from '#shared/broadcasts/contract.ts';
import { newId } from '#server/db/database.ts';

/** A sent notification and a message in the outbox are the network's. */
export const ONLY_MESSAGE_IDS = ['deleteBroadcast', 'keepMessage'];

const nothing = () => ({});
const myNotification = ({ me }) => ({ id: me.notificationId });
const WORDS = { title: 'Closed on Friday', body: 'Order by Wednesday.' };
const EMAIL = { id: 'role-added', version: 1, subject: 'A new role', body: 'You are now {{role}}.' };
const PUSH = { id: 'review-approved', version: 1, subject: 'Approved', body: 'Your changes apply.' };

const audienceOf = ({ own }) => ({
  kind: 'clinics',
  organizations: [{ id: own.organizationId }],
  clinics: [{ id: own.clinicId }],
  people: [{ id: own.nurse.user.id }],
});

async function sentNotification({ world }) {
  const [sent] = (await world.admin.call(listBroadcasts)).items;
  const audience = { kind: 'people', people: [{ id: world.admin.user.id }] };
  return { id: (sent ?? (await world.admin.call(sendBroadcast, { ...WORDS, audience }))).id };
}

const FAILED = { id: newId(), recipient: 'gone@clinic.test', subject: 'Hello', body: '', searchText: '' };

async function failedMessage({ world }) {
  const row = { ...FAILED, secret: '', status: 'failed', dueAt: world.now, createdAt: world.now };
  await world.database.transact((tx) =>
    tx
      .insertInto('outbox')
      .values(row)
      .onConflict((clash) => clash.doNothing())
      .execute(),
  );
  return { id: row.id };
}

export const MESSAGE_EXAMPLES = {
  getNotification: myNotification,
  clearNotification: myNotification,
  markAllRead: nothing,
  clearAllNotifications: nothing,
  listArrivals: nothing,
  setSystemNotifications: () => ({ isWanted: false }),

  listBroadcasts: nothing,
  listAudienceChoices: () => ({ kind: 'people' }),
  countAudience: (given) => ({ audience: audienceOf(given) }),
  sendBroadcast: (given) => ({ ...WORDS, audience: audienceOf(given) }),
  deleteBroadcast: sentNotification,

  listEmailTemplates: nothing,
  getEmailTemplate: () => ({ id: EMAIL.id }),
  saveEmailTemplate: () => EMAIL,
  resetEmailTemplate: () => EMAIL,
  testEmailTemplate: () => EMAIL,
  listPushTemplates: nothing,
  getPushTemplate: () => ({ id: PUSH.id }),
  savePushTemplate: () => PUSH,
  resetPushTemplate: () => PUSH,
  testPushTemplate: () => PUSH,

  resendFailing: nothing,
  keepMessage: failedMessage,
};
