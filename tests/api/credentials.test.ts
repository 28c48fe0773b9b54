import { expect, test } from 'vitest';
import { warnOfLapses } from '#server/features/credentials/warnings.ts';
import { myDetails } from '#shared/auth/contract.ts';
import {
  listCredentials,
  removeCredential,
  reviewProfile,
  saveCredential,
} from '#shared/credentials/contract.ts';
import { listAuthorizingDoctors } from '#shared/doctors/contract.ts';
import { uploadDocument } from '#shared/files/contract.ts';
import { listNotifications } from '#shared/notifications/contract.ts';
import { listPeople } from '#shared/people/contract.ts';
import { getProfile, updateProfile } from '#shared/profile/contract.ts';
import { addBusiness, addMember } from '../support/builders.ts';
import { pdf } from '../support/files.ts';
import { mailTo } from '../support/links.ts';
import { useWorld } from '../support/world.ts';

const DAY = 86_400_000;
const REGISTRATION = {
  kind: 'registration',
  name: 'Ahpra',
  number: 'nmw 000 1234567',
  expiresOn: '2026-05-31',
};
const world = useWorld();
const titlesOf = async (client) =>
  (await client.call(listNotifications, { dir: 'asc' })).items.map(({ title }) => title);

test('a change of name or credential shows as before and after, and counts only once approved', async () => {
  const { nurse } = await addBusiness(world);
  const userId = nurse.user.id;
  const { id } = await world.admin.call(saveCredential, { ...REGISTRATION, userId });
  const document = await nurse.call(uploadDocument, {}, { file: pdf() });
  await nurse.call(saveCredential, {
    ...REGISTRATION,
    userId,
    id,
    expiresOn: '2027-05-31',
    documentId: document.id,
  });
  expect(
    await nurse.call(updateProfile, {
      ...(await nurse.call(getProfile)),
      lastName: 'Adeyemi',
      phone: '0491 570 006',
    }),
  ).toMatchObject({ awaitsReview: true });
  expect(await nurse.call(getProfile)).toMatchObject({ lastName: 'Okoye', phone: '0491 570 006' });

  const { credentials, pending } = await world.admin.call(listCredentials, { userId });
  expect(credentials).toMatchObject([{ number: 'NMW0001234567', expiresOn: '2026-05-31' }]);
  expect(pending).toMatchObject([
    {
      before: { expiresOn: '2026-05-31', document: null },
      after: { expiresOn: '2027-05-31', document: { name: 'certificate.pdf' } },
    },
    { before: { lastName: 'Okoye' }, after: { lastName: 'Adeyemi' } },
  ]);
  expect(await titlesOf(world.admin)).toEqual(["Nina Okoye's profile has changes to review"]);

  await world.admin.call(reviewProfile, { uid: userId, action: 'approve' });
  expect((await nurse.call(myDetails)).lastName).toBe('Adeyemi');
  expect(await nurse.call(listCredentials, { userId })).toMatchObject({
    pending: [],
    credentials: [{ id, expiresOn: '2027-05-31' }],
  });
});

test('a reviewer decides only what they saw, and an empty reason reads NA', async () => {
  const { nurse } = await addBusiness(world);
  const userId = nurse.user.id;
  const { id } = await nurse.call(saveCredential, { ...REGISTRATION, userId });
  const changeIds = (await world.admin.call(listCredentials, { userId })).pending.map((change) => change.id);
  await nurse.call(saveCredential, { ...REGISTRATION, userId, id, expiresOn: '2099-01-01' });
  expect(
    (await world.admin.attempt(reviewProfile, { uid: userId, action: 'approve', changeIds })).body.code,
  ).toBe('stale');

  await world.admin.call(reviewProfile, { uid: userId, action: 'reject' });
  expect(await nurse.call(listCredentials, { userId })).toMatchObject({
    credentials: [],
    pending: [],
    lastRejection: { reason: 'NA' },
  });
  expect((await nurse.attempt(removeCredential, { userId, id })).status).toBe(404);
  await nurse.call(saveCredential, { ...REGISTRATION, userId });
  await world.admin.call(reviewProfile, { uid: userId, action: 'reject', rejectReason: 'Unreadable' });
  expect((await nurse.call(listCredentials, { userId })).lastRejection.reason).toBe('Unreadable');
  expect(
    (await nurse.attempt(saveCredential, { ...REGISTRATION, userId, number: '123', expiresOn: null })).body
      .fields,
  ).toEqual({
    number: 'Enter 3 letters and 10 digits, such as NMW0001234567.',
    expiresOn: 'Enter the date that it expires.',
  });
});

test('a practitioner and their owner are warned once at each mark, and again after a renewal', async () => {
  const { owner, nurse, clinicId } = await addBusiness(world);
  const doctor = await addMember(world, 'doctor', { clinicIds: [clinicId], firstName: 'Ivo' });
  const credential = { ...REGISTRATION, userId: doctor.user.id };
  const { id } = await world.admin.call(saveCredential, credential);
  const warnings = async (days) => {
    world.wait(days * DAY);
    await Promise.all([warnOfLapses(world.server.services), warnOfLapses(world.server.services)]);
    return (await titlesOf(doctor)).length;
  };

  // 31 May is 90 days off. The server is off from 59 days before until 3 days before.
  expect([
    await warnings(29),
    await warnings(1),
    await warnings(1),
    await warnings(56),
    await warnings(3),
  ]).toEqual([0, 1, 1, 2, 2]);
  expect((await nurse.call(listAuthorizingDoctors, { clinicId })).doctors).toHaveLength(1);
  expect(await warnings(1)).toBe(3);
  expect((await nurse.call(listAuthorizingDoctors, { clinicId })).doctors).toEqual([]);
  expect((await titlesOf(owner)).at(-1)).toBe('Ivo Okoye: registration (Ahpra) expired on 31st May 2026');
  expect(
    (await mailTo(world, owner.user.email)).filter(({ subject }) => subject.includes('Ahpra')),
  ).toHaveLength(3);
  expect(await titlesOf(nurse)).toEqual([]);
  expect((await owner.call(listPeople, { filter: 'lapsing', userType: 'doctor' })).items).toMatchObject([
    { credentialState: 'expired' },
  ]);

  await world.admin.call(saveCredential, { ...credential, id, expiresOn: '2026-07-15' });
  expect(await warnings(0)).toBe(4);
});
