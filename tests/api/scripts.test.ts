import { describe, expect, test } from 'vitest';
import { cancelAppointment } from '#shared/appointments/contract.ts';
import { addEmrDoctors, assignDirector, setDoctorRoles } from '#shared/doctors/contract.ts';
import { listTasks } from '#shared/notices/contract.ts';
import { listNotifications } from '#shared/notifications/contract.ts';
import { removePatientFile } from '#shared/patient-files/contract.ts';
import { getPatient, updatePatient } from '#shared/patients/contract.ts';
import { addPerson } from '#shared/people/contract.ts';
import { createCustomPrescriber } from '#shared/prescribers/contract.ts';
import {
  amendScript,
  endScript,
  getScript,
  listScripts,
  recordOutsideScript,
  requestScript,
  scriptPdf,
  signScript,
  updateScriptPatient,
} from '#shared/scripts/contract.ts';
import { getSettings, saveSettings } from '#shared/settings/contract.ts';
import { passOnMissedRequests } from '#server/features/scripts/asking.ts';
import { addMember, register } from '../support/builders.ts';
import { pdfText } from '../support/pdf.ts';
import { addDoctor, addFile, ADDRESS, addTreatingPractice, DAY, MINUTE } from '../support/treating.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();
const latestNotice = async (client) => (await client.call(listNotifications)).items[0]?.title;

test('only a registered doctor of the clinic signs, once, and the script names everyone and is frozen', async () => {
  const practice = await addTreatingPractice(world);
  const { nurse, doctor, clinicId, itemsOf, consultation } = practice;
  const visit = await practice.arrive(await practice.newPatient({ street: '' }));
  const id = await visit.request({ Forehead: 20 });
  expect(await latestNotice(doctor)).toBe('Nina Okoye asks for a script');
  expect((await doctor.call(listScripts, { filter: 'waiting' })).items).toMatchObject([
    { id, status: 'requested' },
  ]);
  expect((await doctor.call(listTasks)).tasks).toContainEqual(
    expect.objectContaining({ title: '1 script request to answer', path: 'scripts' }),
  );

  const signing = {
    id,
    items: itemsOf({ Forehead: 12, 'Frown lines': 20 }, { treatments: 3 }),
    ...consultation(),
  };
  const unregistered = await addMember(world, 'doctor', { clinicIds: [clinicId] });
  for (const client of [nurse, world.admin, unregistered])
    expect((await client.attempt(signScript, signing)).status).toBe(403);
  expect((await doctor.attempt(signScript, signing)).body.code).toBe('no_address');
  await doctor.call(updateScriptPatient, { id, version: 1, ...ADDRESS });
  expect((await doctor.attempt(signScript, { ...signing, reviewedOn: '2026-03-03' })).body.msg).toContain(
    'in the future',
  );
  expect((await doctor.attempt(signScript, { ...signing, reviewedOn: '2025-09-01' })).body.msg).toContain(
    'expired on 28th February 2026',
  );
  const answers = await Promise.all([
    doctor.attempt(signScript, signing),
    doctor.attempt(signScript, signing),
  ]);
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
  expect(await latestNotice(nurse)).toMatch(/^RX-\d{6} is signed$/);

  await nurse.call(updatePatient, {
    ...(await nurse.call(getPatient, { id: visit.patientId })),
    lastName: 'Married',
    street: '1 New Road',
  });
  const text = pdfText(await nurse.call(scriptPdf, { appointmentId: visit.id }));
  for (const words of [
    "Zoë O'Testa",
    '4 Fern Lane, Manly NSW 2095',
    'MED0001234567',
    '9 Macquarie Street',
    'Marsh Manly, 8 The Corso',
    'Review date 2nd March 2026',
    'Valid through 1st September 2026',
    'Forehead: 12 units',
    '3 treatments, at least 12',
    'Signed electronically by Ivo Penn',
  ])
    expect(text).toContain(words);
});

test('a super admin who is also a doctor of the clinic signs without changing workspace, once registered', async () => {
  const { clinicId, arrive, newPatient, itemsOf, consultation } = await addTreatingPractice(world);
  const id = await (await arrive(await newPatient())).request({ Forehead: 20 });
  const signing = { id, items: itemsOf({ Forehead: 20 }), ...consultation() };
  const owner = await addMember(world, 'superAdmin', { firstName: 'Sol', lastName: 'Hale' });
  const { email, firstName, lastName } = owner.user;
  await world.admin.call(addPerson, {
    email,
    firstName,
    lastName,
    userType: 'doctor',
    clinicIds: [clinicId],
  });
  expect((await owner.attempt(signScript, signing)).status).toBe(403);

  await register(world, owner.user.id);
  expect((await owner.call(getScript, { id })).actions).toContain('sign');
  await owner.call(signScript, signing);
  expect(pdfText(await owner.call(scriptPdf, { id }))).toContain('Signed electronically by Sol Hale');
});

test('outside New South Wales a script lasts a year', async () => {
  const practice = await addTreatingPractice(world, { clinic: { state: 'VIC', postcode: '3000' } });
  const { scriptId: id } = await practice.prepare({ Forehead: 4 });
  expect(await practice.nurse.call(getScript, { id })).toMatchObject({
    expiresOn: '2027-03-01',
    actions: [],
  });
});

test('a declined or revoked script covers nothing, and a cancelled visit takes its request back', async () => {
  const practice = await addTreatingPractice(world);
  const { nurse, doctor, itemsOf } = practice;
  const visit = await practice.prepare({ Forehead: 4 }, { limits: null });
  const declined = await visit.request({ Forehead: 4 });
  expect(
    (await nurse.attempt(requestScript, { appointmentId: visit.id, items: itemsOf({ Lips: 1 }) })).body.code,
  ).toBe('already_requested');
  await doctor.call(endScript, { id: declined, action: 'decline', reason: 'Pregnant' });
  expect(await visit.missing()).toEqual(['There is no script for Relaxa 100. Ivo Penn declined: Pregnant']);
  const revoked = await visit.prescribe({ Forehead: 4 });
  expect(await visit.missing()).toEqual([]);
  expect((await nurse.attempt(endScript, { id: revoked, action: 'revoke', reason: 'No' })).status).toBe(403);
  await doctor.call(endScript, { id: revoked, action: 'revoke', reason: 'New information' });
  expect(await visit.missing()).toEqual(['There is no script for Relaxa 100.']);
  expect(pdfText(await nurse.call(scriptPdf, { id: revoked }))).toContain(
    'Revoked: not valid for another treatment. New information',
  );

  await visit.request({ Forehead: 4 });
  await nurse.call(cancelAppointment, { id: visit.id, reason: 'Left' });
  expect((await visit.read()).scripts.map(({ status }) => status)).toEqual([
    'declined',
    'revoked',
    'withdrawn',
  ]);
});

test('an amended script keeps its dates, its uses and its one fee', async () => {
  const practice = await addTreatingPractice(world);
  const { doctor, itemsOf, consultation, clinicId } = practice;
  const { patientId, scriptId } = await practice.treat({ Forehead: 10 });
  world.wait(14 * DAY);
  const amend = (id, course) =>
    doctor.call(amendScript, {
      id,
      items: itemsOf({ Forehead: 10 }, course),
      ...consultation(),
      reason: 'A top-up',
    });
  const second = await amend(scriptId, { treatments: 2 });
  const visit = await practice.prepare({ Forehead: 2 }, { patientId, limits: null });
  expect(await visit.missing()).toEqual([
    expect.stringContaining('allows the next Relaxa 100 from 25th May 2026'),
  ]);

  const third = await amend(second.id, { treatments: 2, intervalDays: 14 });
  await visit.complete();
  expect(await doctor.call(getScript, third)).toMatchObject({
    status: 'usedUp',
    reviewedOn: '2026-03-02',
    expiresOn: '2026-09-01',
  });
  expect(await doctor.call(getScript, second)).toMatchObject({
    status: 'replaced',
    reason: expect.stringMatching(/^RX-\d+ takes its place/),
  });
  expect(
    await world.database.read
      .selectFrom('doctorFees')
      .select('scriptId')
      .where('clinicId', '=', clinicId)
      .execute(),
  ).toEqual([{ scriptId }]);
});

test("an outside prescriber's script needs its scan, covers a treatment, and earns no fee", async () => {
  const practice = await addTreatingPractice(world);
  const { nurse, clinicId, itemsOf } = practice;
  const visit = await practice.prepare({ Forehead: 4 }, { limits: null });
  const { id: prescriberId } = await nurse.call(createCustomPrescriber, { clinicId, name: 'Dr Lee Park' });
  const script = {
    patientId: visit.patientId,
    prescriberId,
    consultation: 'inPerson',
    reviewedOn: '2026-01-10',
    items: itemsOf({ Forehead: 4 }),
  };
  const anothers = await addFile(nurse, await practice.newPatient());
  expect((await nurse.attempt(recordOutsideScript, { ...script, scanId: anothers.id })).status).toBe(404);
  const scan = await addFile(nurse, visit.patientId);
  await nurse.call(recordOutsideScript, { ...script, scanId: scan.id });

  await visit.complete();
  expect((await visit.read()).scripts).toMatchObject([
    { prescriberName: 'Dr Lee Park', isOutside: true, expiresOn: '2026-07-09', status: 'usedUp' },
  ]);
  expect(
    (
      await nurse.attempt(recordOutsideScript, {
        ...script,
        scanId: (await addFile(nurse, visit.patientId)).id,
      })
    ).body.code,
  ).toBe('duplicate');
  expect((await nurse.attempt(removePatientFile, scan)).body.code).toBe('in_use');
  expect(await practice.fees()).toEqual([]);
});

describe('a request that is not answered', () => {
  async function askThreeDoctors() {
    const practice = await addTreatingPractice(world);
    const { clinicId } = practice;
    const [director, onCall] = [
      await addDoctor(world, clinicId, { firstName: 'Abe' }),
      await addDoctor(world, clinicId, { firstName: 'Zed' }),
    ];
    await world.admin.call(setDoctorRoles, {
      doctorId: director.user.id,
      isMedicalDirector: true,
      isEmrDoctor: false,
    });
    await world.admin.call(assignDirector, { doctorId: director.user.id, clinicIds: [clinicId] });
    await world.admin.call(setDoctorRoles, {
      doctorId: onCall.user.id,
      isMedicalDirector: false,
      isEmrDoctor: true,
    });
    await world.admin.call(addEmrDoctors, { clinicId, userIds: [onCall.user.id] });
    const id = await (await practice.arrive()).request({ Forehead: 4 });
    async function after(minutes) {
      world.wait(minutes * MINUTE);
      await passOnMissedRequests(world.server.services);
      const { prescriberName, isUnanswered } = await practice.nurse.call(getScript, { id });
      return isUnanswered ? 'Nobody' : prescriberName;
    }
    return { ...practice, director, id, after };
  }

  test('goes to each doctor in turn, the director last, and can still be signed by any', async () => {
    const { after, nurse, doctor, director, id, itemsOf, consultation } = await askThreeDoctors();
    expect([await after(4), await after(1), await after(4), await after(1)]).toEqual([
      'Zed Penn',
      'Ivo Penn',
      'Ivo Penn',
      'Abe Penn',
    ]);
    expect(await latestNotice(director)).toBe('Nina Okoye asks for a script');
    expect([await after(5), await after(5)]).toEqual(['Nobody', 'Nobody']);
    expect((await nurse.call(listNotifications, { search: 'No doctor has answered' })).total).toBe(1);
    await doctor.call(signScript, { id, items: itemsOf({ Forehead: 4 }), ...consultation() });
    expect(await after(5)).toBe('Ivo Penn');
  });

  test('follows the settings', async () => {
    const { version } = await world.admin.call(getSettings);
    await world.admin.call(saveSettings, { version, missedCallMinutes: 2, missedCallGoesToDirector: false });
    const { after } = await askThreeDoctors();
    expect([await after(2), await after(2)]).toEqual(['Ivo Penn', 'Nobody']);
  });
});
