import { execFileSync } from 'node:child_process';
import { beforeEach, describe, expect, test } from 'vitest';
import { deliverDueMail } from '#server/features/mail/delivery.ts';
import {
  apply,
  checkEmailAvailability,
  decideApplication,
  listApplications,
} from '#shared/applications/contract.ts';
import { myDetails, signIn, switchWorkspace } from '#shared/auth/contract.ts';
import { listCredentials } from '#shared/credentials/contract.ts';
import { register } from '#shared/invitations/contract.ts';
import { checkToken, choosePassword, forgotPassword, verifyEmail } from '#shared/links/contract.ts';
import { removeMailServer, saveMailServer } from '#shared/mail/contract.ts';
import {
  getOnboarding,
  resendOnboardingMail,
  saveBusinessStep,
  saveClinicStep,
  saveOnboardingBank,
  saveSignInStep,
  startOnboarding,
  submitOnboarding,
} from '#shared/onboarding/contract.ts';
import { acceptAgreement, claimEmail, getAgreement } from '#shared/profile/contract.ts';
import { getSettings, saveSettings } from '#shared/settings/contract.ts';
import { addMember, addPractice, identity, newEmail } from '../support/builders.ts';
import { mailedToken, mailTo, tokenOf } from '../support/links.ts';
import { openMailbox } from '../support/mailbox.ts';
import { CLINIC, PASSWORD, SETUP, useWorld } from '../support/world.ts';

const [MINUTE, HOUR] = [60_000, 3_600_000];
const FRESH = 'Fresh-Start-22!';
const DOCTOR = {
  kind: 'doctor',
  password: PASSWORD,
  registrationNumber: 'MED0001234567',
  registrationExpiresOn: '2027-09-30',
};
const world = useWorld({ ...SETUP, alsoTreats: true });
const { nobody } = world;
const configure = async (changes) =>
  world.admin.call(saveSettings, { version: (await world.admin.call(getSettings)).version, ...changes });

beforeEach(() => configure({ registration: 'reviewed', publicUrl: '', agreement: '' }));

describe('a reset link', () => {
  test('works once, for an hour, for nothing else, and ends every sign-in', async () => {
    const { nurse } = await addPractice(world);
    const { email } = nurse.user;
    const ask = () => nobody.call(forgotPassword, { email }).then(() => mailedToken(world, email));
    const stale = await ask();
    world.wait(HOUR);
    expect((await nobody.attempt(checkToken, { token: stale })).status).toBe(419);

    const token = await ask();
    expect((await nobody.attempt(verifyEmail, { token })).status).toBe(419);
    const answers = await Promise.all(
      [1, 2].map(() => nobody.attempt(choosePassword, { token, password: FRESH })),
    );
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 419]);
    expect((await nurse.attempt(myDetails)).status).toBe(401);
    expect((await world.signIn(email, FRESH)).user.email).toBe(email);
  });

  test('leads to the public address whatever the request says, and leaves the outbox once it is sent', async () => {
    await using mailbox = await openMailbox();
    const { email } = (await addPractice(world)).nurse.user;
    await world.admin.call(saveMailServer, mailbox.settings);
    await configure({ publicUrl: 'https://network.clinic.test' });
    await nobody.call(forgotPassword, { email }, { headers: { 'x-forwarded-host': 'elsewhere.test' } });
    await deliverDueMail(world.server.services);
    await world.admin.call(removeMailServer);

    const [text] = mailbox.mailTo(email);
    expect(text).toContain('https://network.clinic.test/reset-password/');
    expect((await mailTo(world, email))[0].body).not.toContain(tokenOf(text));
    expect(await nobody.call(checkToken, { token: tokenOf(text) })).toMatchObject({
      purpose: 'resetPassword',
      email,
    });
  });

  test('comes from the command line too', async () => {
    const { email } = (await addPractice(world)).nurse.user;
    const flags = [
      '--data',
      world.dataFolder,
      ...(world.databaseUrl ? ['--database-url', world.databaseUrl] : []),
    ];
    const run = (address) =>
      execFileSync(process.execPath, ['server/cli.ts', 'reset-password', address, ...flags], {
        encoding: 'utf8',
        stdio: 'pipe',
      });
    expect(() => run('nobody@clinic.test')).toThrow('Nobody signs in with nobody@clinic.test');
    await nobody.call(choosePassword, { token: tokenOf(run(email)), password: FRESH });
    expect((await world.signIn(email, FRESH)).user.email).toBe(email);
  });
});

test('only the availability check says whether an address has an account, and asking is rationed', async () => {
  const { nurse } = await addPractice(world);
  const [known, unknown] = [nurse.user.email, newEmail()];
  expect([
    await nobody.call(checkEmailAvailability, { email: known }),
    await nobody.call(checkEmailAvailability, { email: unknown }),
  ]).toEqual([{ isAvailable: false }, { isAvailable: true }]);

  for (const [client, call, input] of [
    [nobody, forgotPassword],
    [nobody, apply, DOCTOR],
    [nobody, startOnboarding, { businessName: 'Reef' }],
    [nobody, resendOnboardingMail],
    [world.admin, claimEmail, { password: PASSWORD }],
  ]) {
    for (const email of [known, unknown])
      expect(await client.call(call, { ...identity({ email }), ...input })).toEqual({
        email,
        isMailed: false,
      });
  }
  for (const email of [known, unknown])
    expect((await nobody.attempt(forgotPassword, { email })).status).toBe(429);
  world.wait(15 * MINUTE);
  expect((await nobody.attempt(forgotPassword, { email: known })).status).toBe(200);
});

describe('an application', () => {
  async function applyAs(details) {
    const person = identity();
    await nobody.call(apply, { ...person, ...details });
    const { id } = (await world.admin.call(listApplications, { search: person.email })).items[0];
    const trySignIn = async (password = PASSWORD) =>
      (await nobody.attempt(signIn, { ...person, password })).body;
    return {
      ...person,
      id,
      trySignIn,
      verify: async () => nobody.call(verifyEmail, { token: await mailedToken(world, person.email) }),
    };
  }

  test('makes no account until its address is confirmed and it is approved, once', async () => {
    const { id, email, trySignIn, verify } = await applyAs({
      ...DOCTOR,
      kind: 'doctorClinic',
      confirmPassword: 'unchecked',
      businessName: 'Reef Skin',
      clinic: CLINIC,
    });
    expect((await trySignIn()).code).toBe('invalid_login');
    expect(await verify()).toMatchObject({ awaitsApproval: true });
    expect([(await trySignIn()).code, (await trySignIn('wrong')).code]).toEqual([
      'application_waiting',
      'invalid_login',
    ]);

    const answers = await Promise.all(
      [1, 2].map(() => world.admin.attempt(decideApplication, { id, action: 'approve' })),
    );
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409]);
    const doctor = await world.signIn(email);
    expect(doctor.user).toMatchObject({
      id,
      userType: 'doctorClinic',
      organizations: [{ name: 'Reef Skin' }],
      clinics: [{ name: 'Marsh Manly' }],
    });
    expect((await doctor.call(listCredentials, { userId: id })).credentials).toMatchObject([
      { number: 'MED0001234567' },
    ]);
  });

  test("that a stranger repeats leaves neither's password on the account", async () => {
    const { email } = await applyAs(DOCTOR);
    await nobody.call(apply, { ...identity({ email }), ...DOCTOR, password: FRESH });
    const { id } = await nobody.call(verifyEmail, { token: await mailedToken(world, email) });
    await world.admin.call(decideApplication, { id, action: 'approve' });
    expect((await nobody.attempt(signIn, { email, password: FRESH })).status).toBe(401);
    await nobody.call(choosePassword, { token: await mailedToken(world, email), password: PASSWORD });
    expect((await world.signIn(email)).user.id).toBe(id);
  });

  test('is checked for what its kind needs, and a rejection is mailed with its reason', async () => {
    const refused = await nobody.attempt(apply, { ...identity(), kind: 'clinic', password: PASSWORD });
    const lapsed = await nobody.attempt(apply, {
      ...identity(),
      ...DOCTOR,
      registrationExpiresOn: '2026-03-01',
    });
    expect(lapsed.body.fields).toHaveProperty('registrationExpiresOn');
    expect(Object.keys(refused.body.fields)).toEqual(['businessName', 'clinic']);
    expect(
      (await nobody.attempt(apply, { ...identity(), ...DOCTOR, confirmPassword: 'other' })).body.msg,
    ).toContain("Password doesn't match. Please try again.");

    const { id, email, trySignIn, verify } = await applyAs(DOCTOR);
    await verify();
    await world.admin.call(decideApplication, { id, action: 'reject', reason: 'Not on the register' });
    expect((await mailTo(world, email))[0].body).toContain('Reason: Not on the register');
    expect((await trySignIn()).code).toBe('invalid_login');
  });

  test('in an open network needs no approval, though its registration still does; a closed one takes none', async () => {
    await configure({ registration: 'open' });
    const { id, email, verify } = await applyAs(DOCTOR);
    expect(await verify()).toMatchObject({ awaitsApproval: false });
    const doctor = await world.signIn(email);
    expect(doctor.user.clinics).toEqual([]);
    expect(await doctor.call(listCredentials, { userId: id })).toMatchObject({
      credentials: [],
      pending: [{ subject: 'credential' }],
    });

    await configure({ registration: 'closed' });
    expect((await nobody.attempt(apply, { ...identity(), ...DOCTOR })).body.code).toBe('registration_closed');
  });
});

test('onboarding goes in order, is resumed from a new link, and ends with a working business', async () => {
  await configure({ agreement: 'Pay on time.' });
  const owner = identity();
  await nobody.call(startOnboarding, { ...owner, businessName: 'Reef' });
  let token = await mailedToken(world, owner.email);
  expect((await nobody.attempt(saveClinicStep, { ...CLINIC, token })).body.msg).toBe('Finish step 1 first.');
  const business = { ...owner, token, phone: '0491 570 006', businessName: 'Reef Skin' };
  expect(
    (await nobody.attempt(saveBusinessStep, { ...business, taxNumber: '51824753557' })).body.fields,
  ).toHaveProperty('taxNumber');
  await nobody.call(saveBusinessStep, { ...business, taxNumber: '51824753556' });
  await nobody.call(saveClinicStep, { ...CLINIC, token });

  world.wait(15 * 24 * HOUR);
  expect((await nobody.attempt(getOnboarding, { token })).status).toBe(419);
  await nobody.call(resendOnboardingMail, owner);
  token = await mailedToken(world, owner.email);
  const { id, agreement, ...saved } = await nobody.call(getOnboarding, { token });
  expect(saved).toMatchObject({ stepsDone: 2, taxNumber: '51 824 753 556', clinic: { suburb: 'Manly' } });
  expect((await nobody.attempt(submitOnboarding, { token, userId: id })).body.code).toBe('step_missing');
  expect((await nobody.attempt(saveSignInStep, { token, password: PASSWORD })).body.code).toBe(
    'agreement_changed',
  );
  await nobody.call(saveSignInStep, { token, password: PASSWORD, agreementId: agreement.id });
  await nobody.call(saveOnboardingBank, {
    token,
    accountName: 'Reef',
    bankCode: '062000',
    accountNumber: '123456',
  });
  await nobody.call(submitOnboarding, { token, userId: id });
  expect((await nobody.attempt(getOnboarding, { token })).status).toBe(419);

  await world.admin.call(decideApplication, { id, action: 'approve' });
  expect((await world.signIn(owner.email)).user).toMatchObject({
    userType: 'orgOwner',
    hasBankAccount: true,
    hasAgreementToSign: false,
    clinics: [{ name: 'Marsh Manly' }],
  });
});

test('a reworded agreement is asked for again, and an old wording cannot be accepted', async () => {
  const { nurse } = await addPractice(world);
  await configure({ agreement: 'First.' });
  const first = { agreementId: (await nurse.call(getAgreement)).agreement.id, signedName: 'Nina Okoye' };
  await nurse.call(acceptAgreement, first);
  expect((await nurse.call(myDetails)).hasAgreementToSign).toBe(false);
  await configure({ agreement: 'Second.' });
  expect((await nurse.call(myDetails)).hasAgreementToSign).toBe(true);
  expect((await nurse.attempt(acceptAgreement, first)).status).toBe(409);
});

test('an address changes only once its link is opened, and the old one is told', async () => {
  const { nurse } = await addPractice(world);
  const [old, email] = [nurse.user.email, newEmail()];
  await nurse.call(claimEmail, { email, password: PASSWORD });
  expect((await nurse.call(myDetails)).email).toBe(old);
  await nobody.call(verifyEmail, { token: await mailedToken(world, email) });
  expect((await nurse.call(myDetails)).email).toBe(email);
  expect((await mailTo(world, old))[0].body).toContain(`You now sign in with ${email}`);
});

test('only a super admin registers an admin with no invitation, or chooses where links lead', async () => {
  const input = { displayName: 'Rae Dunn', email: newEmail(), password: PASSWORD };
  const admin = await addMember(world, 'admin', { permissions: ['Network', 'Settings'] });
  expect([
    (await nobody.attempt(register, input)).status,
    (await admin.attempt(register, input)).status,
  ]).toEqual([401, 403]);
  await world.admin.call(register, input);
  expect((await world.signIn(input.email)).user).toMatchObject({ userType: 'admin', permissions: [] });
  expect(
    (
      await admin.attempt(saveSettings, {
        ...(await admin.call(getSettings)),
        publicUrl: 'https://elsewhere.test',
      })
    ).status,
  ).toBe(403);
});

test('"I also treat patients" gives the super admin a doctor\'s workspace at the first clinic', async () => {
  const ada = await world.signIn(SETUP.admin.email);
  await ada.call(switchWorkspace, { workspaceId: ada.user.workspaces[1].id });
  expect(await ada.call(myDetails)).toMatchObject({ userType: 'doctor', clinics: [{ name: 'Marsh Manly' }] });
  expect((await ada.attempt(getSettings)).status).toBe(403);
  await ada.call(switchWorkspace, { workspaceId: ada.user.workspaceId });
});
