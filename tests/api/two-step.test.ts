import { expect, test } from 'vitest';
import { lockSession, myDetails, recoverAccount, signIn, unlockSession } from '#shared/auth/contract.ts';
import { getCart } from '#shared/cart/contract.ts';
import { updateOrganization } from '#shared/organizations/contract.ts';
import { resetPersonTwoStep } from '#shared/people/contract.ts';
import {
  beginTwoStep,
  confirmTwoStep,
  getSecurity,
  signOutDevice,
  stopTwoStep,
} from '#shared/security/contract.ts';
import { codeFor } from '../support/authenticator.ts';
import { addBusiness, addPractice } from '../support/builders.ts';
import { PASSWORD, useWorld } from '../support/world.ts';

const world = useWorld();
const trySignIn = (client, code, options) =>
  world.nobody.attempt(signIn, { ...client.credentials, code }, options);

async function switchOn(client) {
  const { key } = await client.call(beginTwoStep, { password: PASSWORD });
  const { recoveryCodes } = await client.call(confirmTwoStep, { code: codeFor(key, world.now) });
  return { key, recoveryCodes };
}

test('the test authenticator agrees with RFC 6238', () => {
  expect(codeFor('GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ', 59_000)).toBe('287082');
});

test('a sign-in needs a fresh code or an unused recovery code, and guesses run out', async () => {
  const { nurse } = await addPractice(world);
  const elsewhere = await world.signIn(nurse.user.email);
  const { key, recoveryCodes } = await switchOn(nurse);
  expect((await elsewhere.attempt(myDetails)).status).toBe(401);
  expect((await trySignIn(nurse, '')).body.code).toBe('two_step_needed');

  world.wait(60_000);
  const code = codeFor(key, world.now);
  const recovery = recoveryCodes[0].toLowerCase();
  const statuses = [];
  for (const typed of [code, code, recovery, recovery, codeFor(key, Date.parse(world.now) + 90_000)])
    statuses.push((await trySignIn(nurse, typed)).status);
  expect(statuses).toEqual([200, 400, 200, 400, 400]);
  expect((await nurse.call(getSecurity)).recoveryCodesLeft).toBe(9);

  for (const _ of [1, 2, 3]) await trySignIn(nurse, 'a guess');
  expect((await trySignIn(nurse, recoveryCodes[1])).status).toBe(429);
});

test('an organisation that requires it holds its people until they set it up, and an owner resets a lost one', async () => {
  const { owner, nurse, clinicId, organizationId } = await addBusiness(world);
  await switchOn(owner);
  await owner.call(updateOrganization, { id: organizationId, version: 1, requiresTwoStep: true });
  expect((await nurse.attempt(getCart, { clinicId })).body.code).toBe('two_step_setup');
  await switchOn(nurse);
  expect((await nurse.attempt(getCart, { clinicId })).status).toBe(200);
  expect((await nurse.attempt(stopTwoStep, { password: PASSWORD })).body.code).toBe('two_step_required');

  await owner.call(resetPersonTwoStep, { id: nurse.user.id });
  expect((await nurse.signIn()).user.hold).toBe('twoStepSetup');
});

test('devices are listed by name and can be signed out, and a locked one does nothing until its password', async () => {
  const { nurse, clinicId } = await addPractice(world);
  const agent = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:130.0) Gecko/20100101 Firefox/130.0';
  const { body } = await trySignIn(nurse, '', { headers: { 'user-agent': agent } });
  const other = (await nurse.call(getSecurity)).devices.find(({ isCurrent }) => !isCurrent);
  expect(other).toMatchObject({ device: 'Firefox on Windows', address: '127.0.0.1' });
  await nurse.call(signOutDevice, other);
  expect(
    (
      await world.nobody.attempt(
        myDetails,
        {},
        { headers: { authorization: `Bearer ${body.data.token.accessToken}` } },
      )
    ).status,
  ).toBe(401);

  await nurse.call(lockSession);
  expect((await nurse.attempt(getCart, { clinicId })).body.code).toBe('locked');
  expect((await nurse.attempt(unlockSession, { password: 'wrong' })).status).toBe(400);
  await nurse.call(unlockSession, { password: PASSWORD });
  expect((await nurse.attempt(getCart, { clinicId })).status).toBe(200);
});

test("the super admin's recovery code also gets them past a lost phone", async () => {
  await switchOn(world.admin);
  await world.nobody.call(recoverAccount, { ...world.admin.credentials, recoveryCode: world.recoveryCode });
  expect((await trySignIn(world.admin, '')).status).toBe(200);
});
