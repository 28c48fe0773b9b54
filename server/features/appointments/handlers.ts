import {
  bookAppointment,
  cancelAppointment,
  checkIn,
  checkInWalkIn,
  listAppointments,
  listPractitioners,
  listToday,
  moveAppointment,
} from '#shared/appointments/contract.ts';
import { TREATING } from '#shared/constants.ts';
import { dateIn, daysBetween, formatDate, instantsOf } from '#shared/values/dates.ts';
import type { Change } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import { claimVersion } from '../../db/versions.ts';
import { atClinic, atClinicOf, ofPatient, requirePermissions } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, invalid } from '../../refusal.ts';
import { aboutRecord } from '../audit/audit.ts';
import { requireLive } from '../clinical-catalogue/retirable.ts';
import { readPatient } from '../patients/patients.ts';
import { withdrawRequestsOf } from '../scripts/prescribing.ts';
import { readChart } from '../visits/charts.ts';
import { announceVisits } from '../visits/telling.ts';
import { findOpenVisit, readVisitTo } from '../visits/visits.ts';
import { claimSlot, endOf, readHours, readPractitioner, readPractitioners } from './booking.ts';
import { readCalendar, readToday } from './lists.ts';
import { mailPatient } from './reminders.ts';

const ofVisit = atClinicOf('visits', 'id');

async function requireNotInClinic(tx: Db, patientId: string): Promise<void> {
  if (await findOpenVisit(tx, patientId))
    throw conflict('checked_in', "This patient is already checked in. Open that visit from today's list.");
}

async function admit({ tx, now }: Change, id: string): Promise<void> {
  await tx
    .updateTable('visits')
    .set((row) => ({ status: 'checkedIn', checkedInAt: now, version: row('version', '+', 1) }))
    .where('id', '=', id)
    .execute();
}

export const appointmentHandlers: Handler[] = [
  handleQuery(listAppointments, {
    access: atClinic('Patients'),
    run(context) {
      const { from = dateIn(context.now, context.clinic.timeZone), to = from } = context.input;
      if (to < from || daysBetween(from, to) >= TREATING.mostCalendarDays)
        throw invalid({ to: `Choose a day up to ${TREATING.mostCalendarDays - 1} days after the first.` });
      return readCalendar(context, { from, to });
    },
    audit: ({ clinic }) => ({ summary: 'Read the calendar', clinicId: clinic.id }),
  }),

  handleQuery(listPractitioners, {
    access: atClinic('Patients'),
    run: async ({ db, clinic }) => ({
      practitioners: await readPractitioners(db, clinic.id),
      hours: await readHours(db, clinic.id),
    }),
  }),

  handleQuery(listToday, {
    access: atClinic('Patients'),
    run: async (context) => ({ visits: await readToday(context) }),
    audit: ({ clinic }) => ({ summary: "Read today's list", clinicId: clinic.id }),
  }),

  handleCommand(bookAppointment, {
    access: ofPatient,
    async run(work) {
      const { tx, clinic, now, input } = work;
      const { treatmentTypeId, note } = input;
      const visit = {
        id: newId(),
        patientId: (await readPatient(tx, input.patientId)).id,
        clinicId: clinic.id,
      };
      await requireLive(tx, 'treatmentTypes', [treatmentTypeId]);
      const slot = await claimSlot(work, input, visit);
      await tx
        .insertInto('visits')
        .values({
          ...visit,
          ...slot,
          treatmentTypeId,
          note,
          status: 'booked',
          isWalkIn: false,
          createdAt: now,
        })
        .execute();
      await announceVisits(work);
      return visit;
    },
    audit: aboutRecord('Booked an appointment'),
  }),

  handleCommand(moveAppointment, {
    access: ofVisit,
    async run(work) {
      const { tx, input } = work;
      const { id, treatmentTypeId, note } = input;
      const visit = await readVisitTo('move', tx, id);
      await claimVersion(tx, 'visits', input);
      if (treatmentTypeId !== visit.treatmentTypeId)
        await requireLive(tx, 'treatmentTypes', [treatmentTypeId]);
      const slot = await claimSlot(work, input, visit);
      const remindedAt = slot.startsAt === visit.startsAt ? visit.remindedAt : null;
      await tx
        .updateTable('visits')
        .set({ ...slot, treatmentTypeId, note, remindedAt })
        .where('id', '=', id)
        .execute();
      await announceVisits(work);
      return visit;
    },
    audit: aboutRecord('Moved an appointment'),
  }),

  handleCommand(cancelAppointment, {
    access: ofVisit,
    async run(work) {
      const { tx, actor, clinic, now, input } = work;
      const visit = await readVisitTo('cancel', tx, input.id);
      // Its doses may have been given, and only whoever treats can know.
      if ((await readChart(tx, visit.id)).treatmentPlans.length > 0) requirePermissions(actor, ['Treat']);
      await tx
        .updateTable('visits')
        .set({ status: 'cancelled', cancelReason: input.reason, version: visit.version + 1 })
        .where('id', '=', visit.id)
        .execute();
      await withdrawRequestsOf(work, visit.id, 'The visit was cancelled.');
      const isExpecting = visit.status === 'booked' && visit.remindedAt && visit.startsAt > now;
      if (isExpecting && visit.email) await mailPatient(work, clinic, visit, 'appointmentCancelled');
      await announceVisits(work);
      return visit;
    },
    audit: aboutRecord('Cancelled an appointment'),
  }),

  handleCommand(checkIn, {
    access: ofVisit,
    async run(work) {
      const { tx, clinic, now, input } = work;
      const visit = await readVisitTo('checkIn', tx, input.id);
      const day = dateIn(visit.startsAt, clinic.timeZone);
      if (day !== dateIn(now, clinic.timeZone))
        throw conflict('wrong_day', `This booking is for ${formatDate(day)}. Move it to today first.`);
      await requireNotInClinic(tx, visit.patientId);
      await admit(work, visit.id);
      await announceVisits(work);
      return visit;
    },
    audit: aboutRecord('Checked a patient in'),
  }),

  handleCommand(checkInWalkIn, {
    access: ofPatient,
    async run(work) {
      const { tx, clinic, now, input } = work;
      const { practitionerId, treatmentTypeId, note } = input;
      const { id: patientId } = await readPatient(tx, input.patientId);
      const practitioner = practitionerId
        ? await readPractitioner(tx, clinic.id, practitionerId)
        : { practitionerName: '' };
      await requireLive(tx, 'treatmentTypes', [treatmentTypeId]);
      await requireNotInClinic(tx, patientId);

      const today = dateIn(now, clinic.timeZone);
      const { start, end } = instantsOf({ from: today, to: today }, clinic.timeZone);
      const booking = await tx
        .selectFrom('visits')
        .select(['id', 'note', 'treatmentTypeId'])
        .where((row) => row.and({ patientId, status: 'booked' }))
        .where('startsAt', '>=', start)
        .where('startsAt', '<', end)
        .orderBy('startsAt')
        .executeTakeFirst();
      const id = booking?.id ?? newId();
      if (booking) {
        const purpose = {
          treatmentTypeId: treatmentTypeId ?? booking.treatmentTypeId,
          note: [booking.note, note].filter(Boolean).join('\n'),
        };
        await tx.updateTable('visits').set(purpose).where('id', '=', id).execute();
      } else {
        const slot = {
          ...practitioner,
          startsAt: now,
          endsAt: endOf(now, TREATING.usualMinutes),
          isWalkIn: true,
        };
        await tx
          .insertInto('visits')
          .values({
            id,
            clinicId: clinic.id,
            patientId,
            ...slot,
            treatmentTypeId,
            note,
            status: 'booked',
            createdAt: now,
          })
          .execute();
      }
      await admit(work, id);
      await announceVisits(work);
      return { id };
    },
    audit: aboutRecord('Checked a patient in'),
  }),
];
