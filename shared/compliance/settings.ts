import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { AtClinic, Id, Name, paragraph, PlainDate, Saved, Version } from '../api/fields.ts';
import { Time } from '../clinics/hours.ts';
import { Frequency } from './periods.ts';

export const EvidenceKind = z.enum(['photo', 'video']);
export type EvidenceKind = z.infer<typeof EvidenceKind>;

const ChecklistItem = z.object({
  id: Id.optional().describe("Left out for a new item. It ties a check's evidence to the last check's."),
  title: Name,
  guidance: paragraph(500).default(''),
  kind: EvidenceKind,
});

export const Diary = z.object({
  weekdays: z.array(z.int().min(1).max(7)).max(7).describe('1 is Monday. With none, nobody books a review.'),
  opens: Time,
  closes: Time,
  slotMinutes: z.int().min(10).max(240),
  reviewerCount: z.int().min(1).max(100).describe('How many reviews can be held at once.'),
  closedDates: z.array(PlainDate).max(200),
});
export type Diary = z.infer<typeof Diary>;

export const ComplianceSettings = Diary.extend({
  frequency: Frequency.describe('For every clinic that has none of its own.'),
  dueAfterDays: z.int().min(1).max(28).describe('Counted from the end of the period.'),
  items: z.array(ChecklistItem).max(40),
  version: Version,
});
export type ComplianceSettings = z.infer<typeof ComplianceSettings>;

export const getComplianceSettings = query({
  summary: 'Read the checklist, the schedule and the review diary',
  path: '/api/v1/monthlyCompliance/settings',
  input: NoInput,
  result: ComplianceSettings,
});

export const saveComplianceSettings = command({
  summary: 'Change the checklist, the schedule and the review diary. A check that has begun keeps its list',
  method: 'PUT',
  path: '/api/v1/monthlyCompliance/settings',
  input: ComplianceSettings,
  result: ComplianceSettings,
});

export const setClinicFrequency = command({
  summary: 'Give one clinic a frequency of its own',
  method: 'PUT',
  path: '/api/v1/monthlyCompliance/frequency/:clinicId',
  input: AtClinic.extend({ frequency: Frequency }),
  result: Saved,
});
