import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { AtClinic, ById, Id, Instant, Named, paragraph, PlainDate, Saved, Version } from '../api/fields.ts';
import { OpeningHours } from '../clinics/hours.ts';
import { CheckName } from '../visits/checklist.ts';
import { VisitAction, VisitStatus } from '../visits/states.ts';

export const Appointment = z.object({
  id: z.uuid(),
  clinicId: z.uuid(),
  patientId: z.uuid(),
  patientName: z.string(),
  phone: z.string(),
  hasAllergies: z.boolean(),
  practitionerId: z.uuid().nullable(),
  practitionerName: z.string(),
  treatmentTypeId: z.uuid().nullable(),
  typeName: z.string().nullable(),
  startsAt: z.iso.datetime(),
  minutes: z.int(),
  isWalkIn: z.boolean(),
  note: z.string(),
  status: VisitStatus,
  actions: z.array(VisitAction),
  checkedInAt: z.iso.datetime().nullable(),
  cancelReason: z.string(),
  version: z.int(),
});
export type Appointment = z.infer<typeof Appointment>;

export const Calendar = z.object({
  appointments: z.array(Appointment).describe('Without the cancelled ones.'),
  practitioners: z.array(Named),
  elsewhere: z
    .array(z.object({ practitionerId: z.uuid(), startsAt: z.iso.datetime(), minutes: z.int() }))
    .describe("When the clinic's practitioners are booked at other clinics."),
  hours: OpeningHours,
});
export type Calendar = z.infer<typeof Calendar>;

export const listAppointments = query({
  summary: "A clinic's calendar, for up to 31 days",
  path: '/api/v2/doctors/appointments',
  input: AtClinic.extend({
    from: PlainDate.optional().describe('Today when left out.'),
    to: PlainDate.optional().describe('`from` when left out.'),
  }),
  result: Calendar,
});

export const listPractitioners = query({
  summary: 'Who can be booked at a clinic, and when it is open',
  path: '/api/v2/doctors/appointments/practitioners',
  input: AtClinic,
  result: z.object({ practitioners: z.array(Named), hours: OpeningHours }),
});

export const TodaysVisit = Appointment.extend({
  waitingFor: z.array(CheckName),
  declined: z.string().describe('Why a doctor declined their script.'),
  doses: z.string(),
});
export type TodaysVisit = z.infer<typeof TodaysVisit>;

export const listToday = query({
  summary: "Today's patients, with anyone still checked in from an earlier day, and what each is waiting for",
  path: '/api/v2/doctors/appointments/today',
  input: AtClinic,
  result: z.object({ visits: z.array(TodaysVisit) }),
});

const Purpose = z.object({
  treatmentTypeId: Id.nullable().default(null),
  note: paragraph(1000).default(''),
});

export const Slot = z.object({ practitionerId: Id, startsAt: Instant, minutes: z.int().min(5).max(480) });
export type Slot = z.infer<typeof Slot>;

export const bookAppointment = command({
  summary: 'Book a patient with a practitioner. Neither can be in two places at once',
  path: '/api/v2/doctors/appointments',
  aliases: ['/api/v2/doctors/appointments/create'],
  input: Slot.extend({ patientId: Id, ...Purpose.shape }),
  result: Saved,
});

export const moveAppointment = command({
  summary: 'Move or change a booking',
  method: 'PUT',
  path: '/api/v2/doctors/appointments/:id',
  input: Slot.extend({ id: Id, version: Version, ...Purpose.shape }),
  result: Saved,
});

export const cancelAppointment = command({
  summary: 'Cancel a booking, or a visit that has not been completed',
  path: '/api/v2/doctors/appointments/:id/cancel',
  input: ById.extend({ reason: paragraph(500).min(1) }),
  result: Saved,
});

export const checkIn = command({
  summary: 'Check a patient in for their booking, on its day',
  path: '/api/v2/doctors/appointments/:id/check-in',
  idempotent: 'optional',
  input: ById,
  result: Saved,
});

export const checkInWalkIn = command({
  summary: 'Check a patient in now. If they have a booking today, it is that one',
  path: '/api/v2/doctors/appointments/walk-in',
  idempotent: 'optional',
  input: Purpose.extend({ patientId: Id, practitionerId: Id.nullable().default(null) }),
  result: Saved,
});
