import { beforeEach, describe, expect, test } from 'vitest';
import { forgetExpiredRecords } from '#server/features/jobs/tidying.ts';
import {
  changePassword,
  myDetails,
  recoverAccount,
  refreshSession,
  signIn,
  signOut,
} from '#shared/auth/contract.ts';
import { registerCsv } from '#shared/drugbook/contract.ts';
import { addPractice } from '../support/builders.ts';
import { PASSWORD, SETUP, useWorld } from '../support/world.ts';

const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];
const WEB = { 'x-viridian-client': 'web' };

const world = useWorld();
const { nobody } = world;
let practice;
let login;

beforeEach(async () => {
  practice = await addPractice(world);
  login = practice.nurse.credentials;
});

const whoIs = (accessToken) =>
  nobody.attempt(myDetails, {}, { headers: { authorization: `Bearer ${accessToken}` } });
const refresh = (refreshToken) => nobody.attempt(refreshSession, { refreshToken, HasCredRemembered: true });

describe('signing in', () => {
  test('answers the specified shape, sets no cookie, and stores no secret in the clear', async () => {
    const { body, headers } = await nobody.attempt(signIn, {
      email: ` ${login.email.toUpperCase()} `,
      password: PASSWORD,
      rememberMe: true,
    });
    const { user, firstName, token } = body.data;
    expect(firstName).toBe('Nina');
    expect(user).toMatchObject({
      userType: 'nurse',
      organizations: [{ _id: practice.organizationId, role: 'nurse' }],
    });
    expect(user.permissions.toSorted()).toEqual(['Clinic', 'Drug', 'Patients', 'Shop', 'Treat']);
    expect(token.refreshTokenExpiresIn).toBe(30 * 24 * 3600);
    expect(headers.getSetCookie()).toEqual([]);
    expect(JSON.stringify(body)).not.toMatch(/scrypt|hash/i);

    const { read } = world.database;
    const stored = JSON.stringify([
      await read.selectFrom('users').selectAll().execute(),
      await read.selectFrom('sessionTokens').selectAll().execute(),
    ]);
    for (const secret of [PASSWORD, token.accessToken, token.refreshToken])
      expect(stored).not.toContain(secret);
    expect(stored).toContain('scrypt$32768$8$3$');
  });

  test('gives a wrong password and an unknown address the same answer', async () => {
    for (const attempt of [
      { ...login, password: 'Wrong-Password-1!' },
      { ...login, email: 'nobody@clinic.test' },
    ]) {
      expect(await nobody.attempt(signIn, attempt)).toMatchObject({
        status: 401,
        body: { msg: 'Email/Password is invalid. Please try again.' },
      });
    }
  });

  test('allows five guesses in 15 minutes, even when they come at once', async () => {
    const guesses = await Promise.all(
      Array.from({ length: 8 }, (_, n) => nobody.attempt(signIn, { ...login, password: `guess ${n}` })),
    );
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(5);
    expect(guesses.filter(({ status }) => status === 429)).toHaveLength(3);

    world.wait(14 * MINUTE);
    expect(await nobody.attempt(signIn, login)).toMatchObject({
      status: 429,
      body: { msg: 'Too many failed attempts. Try again in 1 minute.' },
    });
    expect((await nobody.attempt(signIn, SETUP.admin)).status).toBe(200);
    world.wait(MINUTE);
    expect((await nobody.attempt(signIn, login)).status).toBe(200);
  });

  test('right passwords that come at once all work', async () => {
    const answers = await Promise.all(Array.from({ length: 7 }, () => nobody.attempt(signIn, login)));
    expect(answers.map(({ status }) => status)).toEqual(Array(7).fill(200));
  });

  test('stops one address from trying many accounts', async () => {
    world.wait(DAY);
    await nobody.attempt(signIn, { email: 'first@clinic.test', password: 'x' });
    await world.database.transact((tx) =>
      tx.updateTable('guessCounts').set({ guesses: 49 }).where('subject', 'like', 'address:%').execute(),
    );
    expect((await nobody.attempt(signIn, { email: 'fiftieth@clinic.test', password: 'x' })).status).toBe(401);
    expect((await nobody.attempt(signIn, { email: 'one-more@clinic.test', password: 'x' })).status).toBe(429);

    world.wait(16 * MINUTE);
    await forgetExpiredRecords(world.server.services);
    expect(await world.database.read.selectFrom('guessCounts').selectAll().execute()).toEqual([]);
    world.now = new Date(world.admin.signedInAt).toISOString();
    await world.admin.signIn();
  });
});

describe('tokens', () => {
  test('an access token lasts a day, and each kind works only as itself', async () => {
    const { token } = await nobody.call(signIn, login);
    expect((await whoIs(token.refreshToken)).status).toBe(401);
    expect((await refresh(token.accessToken)).status).toBe(401);
    world.wait(DAY - SECOND);
    expect((await whoIs(token.accessToken)).body.data.email).toBe(login.email);
    world.wait(SECOND);
    expect((await whoIs(token.accessToken)).status).toBe(401);
    expect((await whoIs((await refresh(token.refreshToken)).body.data.accessToken)).status).toBe(200);
  });

  test('a rotated refresh token is good for 30 seconds, and after that ends the sign-in', async () => {
    const { token } = await nobody.call(signIn, login);
    const first = (await refresh(token.refreshToken)).body.data;
    expect(first.refreshToken).not.toBe(token.refreshToken);

    world.wait(30 * SECOND);
    expect((await refresh(token.refreshToken)).status).toBe(200);
    world.wait(SECOND);
    expect((await refresh(token.refreshToken)).status).toBe(401);
    expect((await refresh(first.refreshToken)).status).toBe(401);
    expect((await whoIs(first.accessToken)).status).toBe(401);
  });

  test('a repeat within those seconds does not start a second line of tokens', async () => {
    const { token } = await nobody.call(signIn, login);
    const first = (await refresh(token.refreshToken)).body.data;
    await refresh(token.refreshToken);
    world.wait(MINUTE);
    expect((await refresh(first.refreshToken)).status).toBe(401);
  });

  test('only a remembered sign-in can be renewed after a week', async () => {
    const [brief, remembered] = [
      await nobody.call(signIn, login),
      await nobody.call(signIn, { ...login, rememberMe: true }),
    ];
    world.wait(7 * DAY);
    expect((await refresh(brief.token.refreshToken)).status).toBe(401);
    expect((await refresh(remembered.token.refreshToken)).status).toBe(200);
  });

  test('signing out ends that sign-in and no other', async () => {
    const { token } = await nobody.call(signIn, login);
    await nobody.call(signOut, {}, { headers: { authorization: `Bearer ${token.accessToken}` } });
    expect((await whoIs(token.accessToken)).status).toBe(401);
    expect((await refresh(token.refreshToken)).status).toBe(401);
    expect((await practice.nurse.attempt(myDetails)).status).toBe(200);
  });
});

describe('a browser', () => {
  test('gets httpOnly cookies and no tokens, which work only with the client header or for a file', async () => {
    const { body, headers } = await nobody.attempt(signIn, { ...login, rememberMe: true }, { headers: WEB });
    expect(body.data.token).toBeUndefined();
    expect(headers.getSetCookie()).toEqual([
      expect.stringMatching(/^viridian_access=[\w-]+; Max-Age=86400; Path=\/api; HttpOnly; SameSite=Lax$/),
      expect.stringMatching(
        /^viridian_refresh=[\w-]+; Max-Age=2592000; Path=\/api\/v1\/refreshToken; HttpOnly; SameSite=Lax$/,
      ),
    ]);

    const cookie = headers
      .getSetCookie()
      .map((line) => line.split(';')[0])
      .join('; ');
    expect((await nobody.attempt(myDetails, {}, { headers: { cookie, ...WEB } })).status).toBe(200);
    expect((await nobody.attempt(myDetails, {}, { headers: { cookie } })).status).toBe(401);
    expect((await nobody.attempt(refreshSession, {}, { headers: { cookie } })).status).toBe(401);
    expect(
      (await nobody.attempt(registerCsv, { clinicId: practice.clinicId }, { headers: { cookie } })).status,
    ).toBe(200);

    const renewed = await nobody.attempt(refreshSession, {}, { headers: { cookie, ...WEB } });
    expect(renewed.body).toEqual({ data: { rememberMe: true } });
    expect(renewed.headers.getSetCookie()).toHaveLength(2);
  });

  test('without Remember me, its cookies end with the session', async () => {
    const { headers } = await nobody.attempt(signIn, login, { headers: WEB });
    expect(headers.getSetCookie()).toHaveLength(2);
    expect(headers.getSetCookie().join()).not.toMatch(/Max-Age|Expires/);
  });
});

describe('passwords', () => {
  const newPassword = 'Another-Secret-9?';

  test('a change needs the old one and a strong new one, and ends the other sign-ins', async () => {
    const { nurse } = practice;
    const elsewhere = await nobody.call(signIn, login);
    expect(
      (await nurse.attempt(changePassword, { currentPassword: PASSWORD, newPassword: 'weakpassword' })).body
        .fields,
    ).toEqual({
      newPassword:
        'Password must be at least 10 characters long and contain at least one uppercase letter, one lowercase letter, one digit and one special character.',
    });
    expect(await nurse.attempt(changePassword, { currentPassword: 'not it', newPassword })).toMatchObject({
      status: 400,
      body: { fields: { currentPassword: expect.any(String) } },
    });

    await nurse.call(changePassword, { currentPassword: PASSWORD, newPassword });
    expect((await nurse.attempt(myDetails)).status).toBe(200);
    expect((await whoIs(elsewhere.token.accessToken)).status).toBe(401);
    expect((await nobody.attempt(signIn, login)).status).toBe(401);
    expect((await nobody.attempt(signIn, { ...login, password: newPassword })).status).toBe(200);
  });

  test("the super admin's recovery code works once, however it is typed, and is replaced", async () => {
    const input = {
      email: SETUP.admin.email,
      recoveryCode: world.recoveryCode.toLowerCase().replaceAll('-', ' '),
      password: newPassword,
    };
    expect((await nobody.attempt(recoverAccount, { ...input, email: login.email })).status).toBe(400);

    const { recoveryCode } = await nobody.call(recoverAccount, input);
    expect((await world.admin.attempt(myDetails)).status).toBe(401);
    expect((await nobody.attempt(recoverAccount, input)).status).toBe(400);
    expect((await nobody.attempt(signIn, { email: input.email, password: newPassword })).status).toBe(200);

    await nobody.call(recoverAccount, { ...input, recoveryCode, password: PASSWORD });
    await world.admin.signIn();
  });
});
