import { beforeAll, describe, expect, test } from 'vitest';
import { deliverDueMail } from '#server/features/mail/delivery.ts';
import { contactManager, listContacts } from '#shared/account-managers/contract.ts';
import {
  countAudience,
  deleteBroadcast,
  listAudienceChoices,
  listBroadcasts,
  sendBroadcast,
} from '#shared/broadcasts/contract.ts';
import { forgotPassword } from '#shared/links/contract.ts';
import { removeMailServer, saveMailServer } from '#shared/mail/contract.ts';
import {
  getEmailTemplate,
  getPushTemplate,
  listEmailTemplates,
  listPushTemplates,
  resetEmailTemplate,
  resetPushTemplate,
  saveEmailTemplate,
  savePushTemplate,
  testEmailTemplate,
  testPushTemplate,
} from '#shared/messages/contract.ts';
import {
  clearAllNotifications,
  clearNotification,
  getBadge,
  getNotification,
  listArrivals,
  listNotifications,
  markAllRead,
  markRead,
  setSystemNotifications,
} from '#shared/notifications/contract.ts';
import { setOrderStatus } from '#shared/orders/contract.ts';
import { addBusiness, addMember, addPractice, addProduct, placeOrder } from '../support/builders.ts';
import { mailTo } from '../support/links.ts';
import { openMailbox } from '../support/mailbox.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();
let [editor, ours, theirs] = [];

beforeAll(async () => {
  editor = await addMember(world, 'admin', { firstName: 'Edie', permissions: ['Content'] });
  ours = await addBusiness(world);
  theirs = await addPractice(world);
});

const bellOf = async (client, input) => (await client.call(listNotifications, input)).items;
const only = (...clients) => ({ kind: 'people', people: clients.map(({ user }) => ({ id: user.id })) });
const send = (title, audience, options) =>
  editor.call(sendBroadcast, { title, body: 'Order by Wednesday.', audience }, options);

describe('sending a notification', () => {
  test('each kind of audience counts its own people, and only they are told', async () => {
    const count = async (audience) => (await editor.call(countAudience, { audience })).count;
    const clinics = [{ id: ours.clinicId }];
    expect(await count({ kind: 'everyone' })).toBe(5);
    expect(await count({ kind: 'areas', areas: ['nurse'], clinics })).toBe(2);
    expect(await count({ kind: 'organizations', organizations: [{ id: theirs.organizationId }] })).toBe(1);
    expect(await count(only(editor, editor))).toBe(1);
    expect(await editor.call(listAudienceChoices, { kind: 'people', search: 'edie' })).toMatchObject({
      items: [{ id: editor.user.id, name: 'Edie Okoye' }],
    });

    expect(await send('For one clinic', { kind: 'clinics', clinics })).toMatchObject({ recipientCount: 2 });
    const told = async (client) => (await bellOf(client, { search: 'one clinic' })).length;
    expect(await Promise.all([ours.nurse, ours.owner, theirs.nurse, editor].map(told))).toEqual([1, 1, 0, 0]);
  });

  test('a double click sends once, readers are counted though they clear it, and deleting takes it back', async () => {
    const again = () => send('Closed on Friday', only(ours.nurse, theirs.nurse), { key: 'one-double-click' });
    const [sent, repeated] = await Promise.all([again(), again()]);
    expect(repeated).toEqual(sent);

    const [{ id }, ...more] = await bellOf(ours.nurse, { search: 'friday' });
    expect(more).toEqual([]);
    await ours.nurse.call(markRead, { id });
    await ours.nurse.call(clearNotification, { id });
    expect((await editor.call(listBroadcasts, { search: 'friday' })).items).toMatchObject([
      { audience: 'Nina Okoye, Nina Okoye', senderName: 'Edie Okoye', recipientCount: 2, readCount: 1 },
    ]);

    await editor.call(deleteBroadcast, sent);
    expect(await bellOf(theirs.nurse, { search: 'friday' })).toEqual([]);
    expect((await editor.attempt(deleteBroadcast, sent)).status).toBe(404);
  });

  test('nobody is no audience, and only a super admin can send an outside address', async () => {
    const words = { title: 'Pay here', body: 'https://other.test/pay' };
    const empty = await world.admin.attempt(sendBroadcast, { ...words, audience: { kind: 'clinics' } });
    expect(empty.body.fields).toEqual({ 'audience.clinics': expect.stringContaining('Nobody') });

    const input = { ...words, audience: only(editor) };
    expect((await editor.attempt(sendBroadcast, input)).body.fields.body).toContain('only a super admin');
    expect((await world.admin.attempt(sendBroadcast, input)).status).toBe(200);
  });
});

test("reading and clearing touch only one's own bell, and the choice of desktop notifications lasts", async () => {
  const { nurse } = await addPractice(world);
  for (const title of ['First', 'Second', 'Third']) await send(title, only(nurse, editor));
  const [third, second] = await bellOf(nurse);
  const before = await editor.call(getBadge);
  for (const call of [getNotification, markRead, clearNotification])
    expect((await world.admin.attempt(call, { id: third.id })).status).toBe(404);

  await nurse.call(markRead, third);
  await nurse.call(clearNotification, second);
  expect(await bellOf(nurse, { filter: 'unread' })).toMatchObject([{ title: 'First' }]);
  expect(await nurse.call(getBadge)).toEqual({ count: 1 });
  expect(await nurse.call(listArrivals)).toMatchObject({
    isWanted: true,
    arrivals: [{ title: 'First', body: 'Open it to read more.' }],
  });
  expect(await nurse.call(markAllRead)).toEqual({ count: 1 });
  expect(await nurse.call(clearAllNotifications)).toEqual({ count: 2 });
  expect(await bellOf(nurse)).toEqual([]);
  expect(await editor.call(getBadge)).toEqual(before);

  await nurse.call(setSystemNotifications, { isWanted: false });
  expect(await (await nurse.signIn()).call(listArrivals)).toEqual({ isWanted: false, arrivals: [] });
});

describe('templates', () => {
  test('a reworded email goes out in the new words, until it is reset', async () => {
    const { admin, nobody } = world;
    const template = await admin.call(getEmailTemplate, { id: 'reset-password' });
    const words = { subject: '{{network}} for {{first name}}', body: '<b>Go</b> within {{life}}:\n{{link}}' };
    const saved = await admin.call(saveEmailTemplate, { ...template, ...words });
    expect((await editor.call(listEmailTemplates, { isChanged: true })).items).toMatchObject([
      { title: 'Reset your password', change: { byName: 'Ada Marsh' } },
    ]);

    await nobody.call(forgotPassword, { email: ours.nurse.user.email });
    expect((await mailTo(world, ours.nurse.user.email))[0]).toMatchObject({
      subject: 'Marsh Medical Supply for Nina',
      body: expect.stringMatching(/^<b>Go<\/b> within an hour:\n[^]*\/reset-password\/\S+$/),
    });

    expect(await admin.call(resetEmailTemplate, saved)).toEqual({ ...template, version: 3 });
    await nobody.call(forgotPassword, { email: theirs.nurse.user.email });
    expect((await mailTo(world, theirs.nurse.user.email))[0].subject).toBe(
      'Reset your Marsh Medical Supply password',
    );
  });

  test('of two edits from one version, one is refused, and so is one from before a reset', async () => {
    const template = await editor.call(getPushTemplate, { id: 'review-approved' });
    const save = (subject) => editor.attempt(savePushTemplate, { ...template, subject });
    const answers = await Promise.all([save('One'), save('Two')]);
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 409]));
    expect((await editor.attempt(resetPushTemplate, template)).status).toBe(409);
    await editor.call(resetPushTemplate, { ...template, version: 2 });
    expect((await save('Three')).body.code).toBe('stale');
    expect((await editor.attempt(getPushTemplate, { id: 'reset-password' })).status).toBe(404);
  });

  test('an admin can neither touch a message with a private link, nor add an outside address', async () => {
    const guarded = await editor.call(getEmailTemplate, { id: 'invitation' });
    for (const call of [saveEmailTemplate, resetEmailTemplate, testEmailTemplate])
      expect(await editor.attempt(call, guarded)).toMatchObject({ status: 403, body: 'Permission Denied' });

    const template = await editor.call(getEmailTemplate, { id: 'aftercare' });
    const body = `${template.body}\nhttps://care.test/advice`;
    for (const call of [saveEmailTemplate, testEmailTemplate]) {
      const refusal = async (words) => (await editor.attempt(call, { ...template, ...words })).body.fields;
      expect(await refusal({ subject: 'Aftercare' })).toEqual({
        subject: expect.stringContaining('Keep {{clinic}}'),
      });
      expect(await refusal({ body })).toEqual({ body: expect.stringContaining('only a super admin') });
      expect(await refusal({ subject: '{{clinic}} for {{patient}}' })).toEqual({
        subject: expect.stringContaining('{{patient}}'),
      });
      expect(await refusal({ subject: 'Hello\r\nBcc: someone' })).toEqual({
        subject: 'Keep this to one line.',
      });
    }
    const approved = await world.admin.call(saveEmailTemplate, { ...template, body });
    expect(
      await editor.call(saveEmailTemplate, { ...approved, subject: 'Take care, from {{clinic}}' }),
    ).toMatchObject({
      body,
    });
  });

  test('a test goes to its sender with sample values, and saves nothing', async () => {
    const email = {
      id: 'role-added',
      subject: 'Hello {{first name}}',
      body: 'You are a {{role}} of {{network}}.',
    };
    expect(await editor.call(testEmailTemplate, email)).toEqual({ isDelivered: false });
    await deliverDueMail(world.server.services);

    await using mailbox = await openMailbox();
    await world.admin.call(saveMailServer, mailbox.settings);
    expect(await editor.call(testEmailTemplate, email)).toEqual({ isDelivered: true });
    await deliverDueMail(world.server.services);
    await world.admin.call(removeMailServer);
    expect(mailbox.mailTo(editor.user.email)).toEqual([
      expect.stringMatching(
        /Subject: Test: Hello Maya[^]*text\/plain[^]*You are a Nurse of Marsh Medical Supply\./,
      ),
    ]);
    expect(await editor.call(getEmailTemplate, email)).toMatchObject({ change: null, version: 1 });

    await editor.call(testPushTemplate, {
      id: 'order-shipped',
      subject: '{{number}} left',
      body: '{{supplier}}',
    });
    expect((await bellOf(editor))[0]).toMatchObject({ title: 'Test: ORD-000108 left', body: 'Tern Pharma' });
  });

  test('a typed reason shows under the bell and never outside the app, even once it is moved to the title', async () => {
    const productId = await addProduct(world);
    async function cancel() {
      const { id, number } = await placeOrder(theirs, { [productId]: 1 });
      await world.admin.call(setOrderStatus, { id, status: 'cancelled', reason: 'Jane Citizen withdrew' });
      const [outside] = (await theirs.nurse.call(listArrivals)).arrivals;
      return { number, outside, inside: await theirs.nurse.call(getNotification, outside) };
    }
    const first = await cancel();
    expect(first.inside.body).toBe('Reason: Jane Citizen withdrew');
    expect(first.outside).toMatchObject({
      title: `Cancelled from order ${first.number}`,
      body: 'Open it to read more.',
    });

    const [{ id }] = (await editor.call(listPushTemplates, { search: 'cancelled buyer' })).items;
    await editor.call(savePushTemplate, {
      id,
      version: 1,
      subject: '{{reason}}',
      body: '{{network}}: {{number}}',
    });
    const second = await cancel();
    expect(second.inside.title).toBe('Jane Citizen withdrew');
    expect(second.outside).toMatchObject({
      title: 'You have a new notification',
      body: `Marsh Medical Supply: ${second.number}`,
    });
  });
});

test('with no account manager, a message goes to the network itself', async () => {
  await theirs.nurse.call(contactManager, { subject: 'A late order', message: 'Where is it?' });
  expect((await mailTo(world, 'accounts@clinic.test'))[0].subject).toBe(
    'Nina Okoye of Tidewater Group: A late order',
  );
  expect((await bellOf(world.admin))[0].title).toBe('Nina Okoye of Tidewater Group needs help');
  expect((await world.admin.call(listContacts)).items).toMatchObject([
    { managerId: null, message: 'Where is it?' },
  ]);
});
