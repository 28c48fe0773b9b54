import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { AtClinic, Id, paragraph, Saved, YearMonth } from '../api/fields.ts';
import { csvOf, listInput, pageOf, Paging } from '../api/lists.ts';
import { StoredFile } from '../files/contract.ts';
import { Frequency } from './periods.ts';
import { EvidenceKind } from './settings.ts';
import { CheckAction, CheckStatus } from './states.ts';

export { getComplianceSettings, saveComplianceSettings, setClinicFrequency } from './settings.ts';

export const COMPLIANCE_BASE = '/api/v1/monthlyCompliance';
const BASE = COMPLIANCE_BASE;

export const PeriodKey = YearMonth.optional().describe(
  "YYYY-MM of the period's last month. Left out, the period whose check is open now.",
);

const Period = z.object({ from: z.iso.date(), to: z.iso.date() });

/** Where one clinic stands for one period, whether or not it has begun. */
export const Standing = z.object({
  id: z.string().describe('Unique to the clinic and period.'),
  complianceId: z.uuid().nullable().describe('Null until the check is started.'),
  clinicId: z.uuid(),
  clinicName: z.string(),
  organizationId: z.uuid(),
  organizationName: z.string(),
  timeZone: z.string(),
  frequency: Frequency,
  period: Period,
  dueOn: z.iso.date().nullable().describe('Null for a period that the clinic does not owe.'),
  status: CheckStatus,
  isOverdue: z.boolean(),
  bookedAt: z.iso.datetime().nullable(),
  submittedAt: z.iso.datetime().nullable(),
  actions: z.array(CheckAction),
});
export type Standing = z.infer<typeof Standing>;

export const CheckItem = z.object({
  id: z.uuid().describe("The checklist item's."),
  title: z.string(),
  guidance: z.string(),
  kind: EvidenceKind,
  files: z.array(
    StoredFile.extend({
      uploadedAt: z.iso.datetime(),
      uploadedByName: z.string(),
      isSentBack: z.boolean().describe('The reviewer asked for another, so it no longer counts.'),
      isRemovable: z.boolean(),
    }),
  ),
  note: z.string(),
  changeRequest: z.string(),
  isDone: z.boolean().describe('It has a file, and a new one since any change was requested.'),
});
export type CheckItem = z.infer<typeof CheckItem>;

export const Check = Standing.extend({
  items: z.array(CheckItem),
  isStocktakeDone: z.boolean(),
  stocktakeRequest: z.string(),
  needsBooking: z.boolean(),
  isBooked: z.boolean().describe('A time that passed before the check was first submitted does not count.'),
  missing: z.array(z.string()).describe('What stands in the way of submitting it.'),
  reviewNotes: z.string(),
  followUpNotes: z.string().describe("The reviewer's notes on what has changed since the last check."),
  reason: z.string().describe('Why it was rejected.'),
  timeline: z.array(
    z.object({ id: z.uuid(), at: z.iso.datetime(), summary: z.string(), byName: z.string() }),
  ),
  next: Period.describe('The next period that the clinic will owe.'),
  revision: z.int().describe('How many times it has been submitted.'),
});
export type Check = z.infer<typeof Check>;

const OfPeriod = AtClinic.extend({ period: PeriodKey });
const OfCheck = AtClinic.extend({ complianceId: Id });

export const BoardSearch = listInput(['clinicName', 'status', 'bookedAt']).extend({
  orgId: Id.optional(),
  period: PeriodKey,
  filter: z.enum([...CheckStatus.options, 'overdue']).optional(),
});
export type BoardSearch = z.infer<typeof BoardSearch>;

export const listBoard = query({
  summary: 'Where each clinic within reach stands for a period',
  path: `${BASE}/superAdminCompliance`,
  aliases: [`${BASE}/:orgId/complianceList`],
  input: BoardSearch,
  result: pageOf(Standing),
});

export const boardCsv = csvOf(listBoard);

export const countBoard = query({
  summary: 'How many of the clinics within reach are in each state for a period',
  path: `${BASE}/superAdminComplianceCount`,
  input: BoardSearch.pick({ orgId: true, period: true }),
  result: z.object({
    total: z.int(),
    overdue: z.int(),
    byStatus: z.array(z.object({ status: CheckStatus, count: z.int() })),
  }),
});

export const listHistory = query({
  summary: "A clinic's checks, the latest first, with those that it missed",
  path: `${BASE}/:clinicId/clinic/complianceList`,
  input: Paging.extend(AtClinic.shape),
  result: pageOf(Standing),
});

export const getCheck = query({
  summary: "Read a clinic's check for a period",
  path: `${BASE}/:clinicId/details`,
  input: OfPeriod.extend({ complianceId: Id.optional().describe('In place of `period`.') }),
  result: Check,
});

export const getPreviousCheck = query({
  summary: 'The last check that a clinic submitted before a period',
  path: `${BASE}/previousMonthCompliance/:clinicId`,
  input: OfPeriod,
  result: z.object({ check: Check.nullable() }),
});

export const startCheck = command({
  summary: "Start a clinic's open check, or find it if it has begun",
  method: 'GET',
  path: `${BASE}/start/:clinicId`,
  input: AtClinic,
  result: Check,
});

export const uploadEvidence = command({
  summary: 'Add a photo or a video to an item. Sending the same file again adds nothing',
  path: `${BASE}/uploadFiles`,
  upload: 'evidence',
  input: OfCheck.extend({ itemId: Id }),
  result: StoredFile,
});

export const updateEvidence = command({
  summary: "Take files off an item, or change the clinic's note on it",
  path: `${BASE}/updatePhotos/:clinicId`,
  aliases: [`${BASE}/updateVideos/:clinicId`],
  input: OfCheck.extend({
    itemId: Id,
    remove: z.array(Id).max(20).default([]),
    note: paragraph(500).optional(),
  }),
  result: Saved,
});

export const listSlots = query({
  summary: 'The review times that a clinic can book',
  path: `${BASE}/:clinicId/slots`,
  input: AtClinic,
  result: z.object({ slots: z.array(z.iso.datetime()), slotMinutes: z.int() }),
});

export const bookReview = command({
  summary: 'Book a review, or move it',
  path: `${BASE}/updateBookingDetails/:clinicId`,
  input: OfCheck.extend({
    at: z.iso
      .datetime({ local: true, precision: -1, error: 'Choose a time.' })
      .describe("YYYY-MM-DDTHH:mm, on the clinic's own clock."),
  }),
  result: Check,
});

export const submitCheck = command({
  summary: 'Send a finished check for review',
  path: `${BASE}/submit/:clinicId`,
  input: OfCheck,
  result: Check,
});

const Notes = OfCheck.extend({ notes: paragraph(4000) });

export const saveReviewNotes = command({
  summary: "Write the reviewer's notes, which the clinic can read",
  path: `${BASE}/superAdminGeneralNotes/:clinicId`,
  input: Notes,
  result: Saved,
});

export const saveFollowUpNotes = command({
  summary: 'Write what has changed since the last check, which the clinic can read',
  path: `${BASE}/previousMonthComplianceNotes/:clinicId`,
  input: Notes,
  result: Saved,
});

const Revision = z
  .int()
  .min(0)
  .optional()
  .describe('The revision that the reviewer saw. If the clinic has submitted again since, this is refused.');

export const requestChanges = command({
  summary: 'Send a check back, saying what to do again for each item',
  path: `${BASE}/superAdminChangeRequest/:complianceId`,
  input: z.object({
    complianceId: Id,
    revision: Revision,
    items: z.array(z.object({ itemId: Id, request: paragraph(500) })).max(40),
    stocktakeRequest: paragraph(500).default('').describe('With one, the clinic counts again.'),
  }),
  result: Check,
});

export const decideCheck = command({
  summary: 'Approve or reject a submitted check',
  path: `${BASE}/approveRejectCompliance/:clinicId`,
  input: OfCheck.extend({
    revision: Revision,
    action: z.enum(['approve', 'reject']),
    reason: paragraph(1000).default('').describe('For a rejection. Left empty, it is NA.'),
  }),
  synonyms: { rejectReason: 'reason' },
  result: Check,
});

export const validateOrder = query({
  summary: "Whether an order's prescription-only lines may go to its clinic: it has a registered prescriber",
  path: '/api/v1/store/products/validateTCProducts/:orderId',
  input: z.object({ orderId: Id }),
  result: z.object({
    isValid: z.boolean(),
    prescriptionOnly: z.array(z.string()).describe('The lines that need a prescriber.'),
    prescribers: z.array(z.string()),
  }),
});
