import { beforeEach, expect, test } from 'vitest';
import { declaredCalls } from '#shared/api/calls.ts';
import { changePassword, myDetails, refreshSession, signIn, switchWorkspace } from '#shared/auth/contract.ts';
import { getCart } from '#shared/cart/contract.ts';
import { DURATION } from '#shared/constants.ts';
import {
  addEmbedSite,
  listEmbedSites,
  mintEmbedSecret,
  removeEmbedSite,
  replaceEmbedKey,
} from '#shared/embedding/contract.ts';
import { removePerson } from '#shared/people/contract.ts';
import { beginTwoStep, confirmTwoStep, getSecurity } from '#shared/security/contract.ts';
import { codeFor } from '../support/authenticator.ts';
import { addBusiness } from '../support/builders.ts';
import { Client } from '../support/client.ts';
import { PASSWORD, useWorld } from '../support/world.ts';

const world = useWorld();
let [business, owner, site] = [];

const addSite = (details) => ({
  name: 'Portal',
  origin: 'https://portal.test',
  organization: null,
  ...details,
});

beforeEach(async () => {
  business = await addBusiness(world);
  ({ owner } = business);
  site = await world.admin.call(addEmbedSite, addSite({ organization: { id: business.organizationId } }));
});

const tryToMint = (email = owner.user.email, siteKey = site.siteKey) =>
  world.nobody.attempt(mintEmbedSecret, { siteKey, email });
const mint = async () => (await tryToMint()).body.data;
const as = (client) => ({ headers: { 'x-viridian-client': client } });
const redeem = ({ userId, secret }, body = {}, options = {}) =>
  world.nobody.attempt(
    { ...signIn, path: `${signIn.path}?userId=${userId}&secret=${secret}` },
    body,
    options,
  );
async function enter() {
  const { token } = (await redeem(await mint())).body.data;
  return Object.assign(new Client(world), { token: token.accessToken, refreshToken: token.refreshToken });
}
const statusOf = async (client) => (await client.attempt(myDetails)).status;

test('an origin is one plain HTTPS address, and the key is shown once', async () => {
  for (const origin of [
    '*',
    'https://*.portal.test',
    'http://portal.test',
    'https://a.test;script-src',
    'data:x',
  ])
    expect((await world.admin.attempt(addEmbedSite, addSite({ origin }))).body.fields, origin).toHaveProperty(
      'origin',
    );
  await world.admin.call(addEmbedSite, addSite({ name: 'A', origin: 'Members.Example.com/shop' }));
  const list = await world.admin.call(listEmbedSites);
  expect(list.items[0].origin).toBe('https://members.example.com');
  expect(
    JSON.stringify([list, await world.database.read.selectFrom('embedSites').selectAll().execute()]),
  ).not.toContain(site.siteKey);
});

test("a site's key mints only for the confirmed owners of its organisation", async () => {
  const { owner: stranger, organizationId } = await addBusiness(world);
  for (const { user } of [stranger, business.nurse, world.admin])
    expect((await tryToMint(user.email)).status).toBe(404);
  expect((await tryToMint(owner.user.email, 'guess')).status).toBe(401);

  const { siteKey } = await world.admin.call(addEmbedSite, addSite());
  expect((await tryToMint(stranger.user.email, siteKey)).status).toBe(200);
  const change = (table, columns, id) =>
    world.database.transact((tx) => tx.updateTable(table).set(columns).where('id', '=', id).execute());
  await change('organizations', { requiresTwoStep: true }, organizationId);
  expect((await tryToMint(stranger.user.email, siteKey)).body.msg).toContain('set up two-step sign-in');
  await change('users', { isEmailVerified: false }, owner.user.id);
  expect((await tryToMint()).body.msg).toContain('confirm their address');
});

test('a secret works once, for its own person, for two minutes', async () => {
  const minted = await mint();
  expect(minted.url).toBe(`/embed?userId=${owner.user.id}&secret=${minted.secret}`);
  expect((await redeem({ ...minted, userId: business.nurse.user.id })).status).toBe(401);
  const answers = await Promise.all([redeem(minted), redeem(minted), redeem(minted)]);
  expect(answers.map(({ status }) => status).toSorted((one, other) => one - other)).toEqual([200, 401, 401]);
  expect((await owner.call(getSecurity)).devices.map(({ device }) => device)).toContainEqual(
    expect.stringContaining('inside Portal'),
  );

  const late = await mint();
  world.wait(2 * DURATION.minute);
  expect((await redeem(late)).status).toBe(401);
  expect((await world.nobody.attempt(signIn, { userId: late.userId })).body.fields).toEqual({
    email: 'This is required.',
    password: 'This is required.',
  });
});

test('it opens the shop, and no patient, person, setting, other workspace or renewal', async () => {
  const framed = await enter();
  expect((await framed.attempt(getCart, business)).status).toBe(200);
  const closed = declaredCalls.filter(({ feature }) =>
    ['patients', 'drugbook', 'scripts', 'security', 'exports', 'permissions'].includes(feature),
  );
  for (const { call } of [...closed, { call: switchWorkspace }, { call: changePassword }])
    expect((await framed.attempt({ method: call.method, path: call.path })).body.code, call.path).toBe(
      'not_embedded',
    );
  expect((await world.nobody.attempt(refreshSession, { refreshToken: framed.refreshToken })).status).toBe(
    401,
  );
});

test('two-step sign-in is still asked for', async () => {
  const { key } = await owner.call(beginTwoStep, { password: PASSWORD });
  await owner.call(confirmTwoStep, { code: codeFor(key, world.now) });
  world.wait(DURATION.minute);
  const minted = await mint();
  expect((await redeem(minted)).body.code).toBe('two_step_needed');
  expect((await redeem(minted, { code: 'wrong' })).status).toBe(400);
  expect((await redeem(minted, { code: codeFor(key, world.now) })).status).toBe(200);
});

test.each([
  [
    'a new password',
    () =>
      owner.call(changePassword, {
        currentPassword: PASSWORD,
        newPassword: `${PASSWORD}2`,
        confirmPassword: `${PASSWORD}2`,
      }),
  ],
  ['removing the owner', () => world.admin.call(removePerson, { id: owner.user.id })],
  ['a new key', () => world.admin.call(replaceEmbedKey, site)],
  ['removing the site', () => world.admin.call(removeEmbedSite, site)],
])('%s ends its sign-ins and its unused secrets', async (_, change) => {
  const [framed, unused] = [await enter(), await mint()];
  expect(await statusOf(framed)).toBe(200);
  await change();
  expect([await statusOf(framed), (await redeem(unused)).status]).toEqual([401, 401]);
});

test("a frame's cookie is partitioned, and it and the ordinary cookies never stand in for each other", async () => {
  const minted = await mint();
  expect((await redeem(minted, {}, as('web'))).status).toBe(401);
  expect((await world.nobody.attempt(signIn, owner.credentials, as('embedded'))).status).toBe(401);

  const { headers, body } = await redeem(minted, {}, as('embedded'));
  const [framed, ...attributes] = headers.get('set-cookie').split('; ');
  expect(new Set(attributes)).toEqual(
    new Set(['Path=/', 'HttpOnly', 'Secure', 'Partitioned', 'SameSite=None']),
  );
  expect(body.data.token).toBeUndefined();
  const [ordinary] = (
    await world.nobody.attempt(signIn, owner.credentials, as('web'))
  ).headers.getSetCookie();
  expect(ordinary).toContain('SameSite=Lax');

  const withCookie = async (cookie, client) =>
    (
      await world.nobody.attempt(
        myDetails,
        {},
        { headers: { cookie: cookie.split(';')[0], ...as(client).headers } },
      )
    ).status;
  expect([await withCookie(framed, 'embedded'), await withCookie(ordinary, 'web')]).toEqual([200, 200]);
  expect([
    await withCookie(framed, 'web'),
    await withCookie(framed, ''),
    await withCookie(ordinary, 'embedded'),
  ]).toEqual([401, 401, 401]);
});
