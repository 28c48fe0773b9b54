import { expect, test } from 'vitest';
import {
  bookAppointment,
  cancelAppointment,
  checkIn,
  checkInWalkIn,
  listAppointments,
  listToday,
  moveAppointment,
} from '#shared/appointments/contract.ts';
import { registerPatient, searchPatients } from '#shared/patients/contract.ts';
import { remindPatients } from '#server/features/appointments/reminders.ts';
import { addClinic, addMember, addNurse, addPatient, newEmail } from '../support/builders.ts';
import { mailTo } from '../support/links.ts';
import { addTreatingPractice, DAY, MINUTE } from '../support/treating.ts';
import { useWorld } from '../support/world.ts';

const world = useWorld();

/** It is noon on Monday 2 March in Sydney. */
const at = (day, time) => `2026-03-0${day}T${time}:00+11:00`;

async function openDesk() {
  const practice = await addTreatingPractice(world);
  const desk = await addMember(world, 'basic', { clinicIds: [practice.clinicId] });
  const book = async (startsAt, more = {}) =>
    (
      await desk.attempt(bookAppointment, {
        patientId: await practice.newPatient(),
        practitionerId: practice.nurse.user.id,
        minutes: 30,
        startsAt,
        ...more,
      })
    ).body;
  return { ...practice, desk, book };
}

test('registering and checking in answer the same when repeated with their key, and still work with none', async () => {
  const { desk, book, clinicId } = await openDesk();
  async function twice(call, input, key) {
    const first = await desk.call(call, input, { key });
    expect(await desk.call(call, input, { key })).toEqual(first);
    return first;
  }
  const person = { clinicId, firstName: 'Una', lastName: 'Once', birthDate: '1980-05-05' };
  const { id: patientId } = await twice(registerPatient, person, 'register');
  expect((await desk.call(searchPatients, { search: 'Una Once' })).total).toBe(1);
  await twice(checkInWalkIn, { patientId }, 'walk-in');
  await twice(checkIn, (await book(at(2, '15:00'))).data, 'booked');

  const keyless = { key: '' };
  const other = await desk.call(registerPatient, { ...person, firstName: 'Dua' }, keyless);
  await desk.call(checkInWalkIn, { patientId: other.id }, keyless);
  await desk.call(checkIn, (await book(at(2, '16:00'))).data, keyless);
  expect((await desk.attempt(checkInWalkIn, { patientId: other.id }, keyless)).body.code).toBe('checked_in');
});

test('neither a practitioner nor a patient is booked twice, and a cancellation frees the time', async () => {
  const { desk, book, doctor, nurse, newPatient } = await openDesk();
  const patientId = await newPatient();
  const { data: first } = await book(at(3, '09:00'), { patientId });
  expect((await book(at(3, '09:15'))).fields).toEqual({
    startsAt: 'Nina Okoye is booked from 09:00 to 09:30.',
  });
  expect((await book(at(3, '08:45'), { patientId, practitionerId: doctor.user.id })).msg).toContain(
    'This patient is booked from 09:00',
  );
  expect((await book(at(1, '09:00'))).msg).toContain('This day has passed.');
  expect((await book(at(3, '11:00'), { practitionerId: desk.user.id })).code).toBe('not_found');

  const { data: second } = await book(at(3, '09:30'));
  const move = (version, time) =>
    desk.attempt(moveAppointment, {
      ...second,
      version,
      practitionerId: nurse.user.id,
      minutes: 30,
      startsAt: at(3, time),
    });
  expect((await move(1, '09:20')).body.code).toBe('double_booked');
  expect((await move(1, '09:45')).status).toBe(200);
  expect((await move(1, '10:00')).body.code).toBe('stale');
  await desk.call(cancelAppointment, { ...first, reason: 'Unwell' });
  expect((await move(2, '09:00')).status).toBe(200);
});

test('of two clinics that book one nurse at once, one succeeds, and the other sees only that she is busy', async () => {
  const clinics = [await addClinic(world), await addClinic(world)];
  const nurse = await addMember(world, 'nurse', { clinicIds: clinics.map(({ clinicId }) => clinicId) });
  const desks = [];
  for (const { clinicId } of clinics) {
    const colleague = await addNurse(world, clinicId);
    desks.push({ colleague, clinicId, patientId: await addPatient({ nurse: colleague, clinicId }) });
  }
  const answers = await Promise.all(
    desks.map(({ colleague, patientId }) =>
      colleague.attempt(bookAppointment, {
        patientId,
        practitionerId: nurse.user.id,
        minutes: 45,
        startsAt: at(3, '09:00'),
      }),
    ),
  );
  expect(answers.map(({ status }) => status).toSorted((one, other) => one - other)).toEqual([200, 409]);
  const { colleague, clinicId } = desks[answers.findIndex(({ status }) => status === 409)];
  expect(await colleague.call(listAppointments, { clinicId, from: '2026-03-03' })).toMatchObject({
    appointments: [],
    elsewhere: [{ practitionerId: nurse.user.id, startsAt: '2026-03-02T22:00:00.000Z', minutes: 45 }],
  });
});

test("a reminder goes once, a day ahead, on the clinic's clock, and again after a move", async () => {
  const { desk, book, nurse, newPatient, types } = await openDesk();
  const email = newEmail();
  const { data: booking } = await book(at(4, '09:00'), {
    patientId: await newPatient({ email }),
    treatmentTypeId: types['Dermal filler'],
  });
  const remind = async () => {
    await remindPatients(world.server.services);
    return (await mailTo(world, email)).map(({ body }) => body);
  };
  expect(await remind()).toEqual([]);
  world.wait(DAY - 60 * MINUTE);
  await remind();
  expect(await remind()).toEqual([expect.stringContaining('with Nina Okoye on 4th March 2026 at 09:00')]);
  expect((await remind())[0]).not.toContain('filler');

  await desk.call(moveAppointment, {
    ...booking,
    version: 1,
    practitionerId: nurse.user.id,
    minutes: 30,
    startsAt: at(4, '10:00'),
  });
  expect((await remind())[0]).toContain('at 10:00');
  await desk.call(cancelAppointment, { ...booking, reason: 'Clinic cancelled' });
  expect(await remind()).toEqual([
    expect.stringContaining('will not go ahead'),
    expect.any(String),
    expect.any(String),
  ]);
});

test("today's list says what each patient is waiting for, and keeps one who was never finished", async () => {
  const practice = await openDesk();
  const { desk, book, clinicId, pointsOf } = practice;
  const today = async () =>
    (await desk.call(listToday, { clinicId })).visits.map(({ status, waitingFor }) =>
      [status, ...waitingFor].join(' '),
    );
  const patientId = await practice.newPatient();
  const { data: booking } = await book(at(2, '15:00'), { patientId });
  const { data: tomorrow } = await book(at(3, '15:00'));
  expect((await desk.attempt(checkIn, tomorrow)).body.msg).toContain('This booking is for 3rd March 2026.');
  expect(await today()).toEqual(['booked']);

  const visit = await practice.arrive(patientId);
  expect(visit.id).toBe(booking.id);
  expect((await desk.attempt(checkInWalkIn, { patientId })).body.code).toBe('checked_in');
  expect(await today()).toEqual(['checkedIn screening consent plan']);
  await visit.chart(pointsOf({ Forehead: 4 }));
  await visit.signForms();
  await visit.request({ Forehead: 4 });
  expect(await today()).toEqual(['awaitingScript script']);
  expect((await desk.attempt(cancelAppointment, { id: visit.id, reason: 'Left' })).status).toBe(403);

  await practice.prepare({ Lips: 2 });
  world.wait(DAY);
  expect(await today()).toEqual(['ready', 'awaitingScript script', 'booked']);
});
