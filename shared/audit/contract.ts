import { z } from 'zod';
import { query } from '../api/call.ts';
import { Id, PlainDate, TimeZone } from '../api/fields.ts';
import { csvOf, listInput, pageOf } from '../api/lists.ts';

export const AuditEntry = z.object({
  id: z.uuid(),
  at: z.iso.datetime(),
  actorName: z.string(),
  summary: z.string(),
  action: z.string(),
  recordId: z.uuid().nullable(),
  clinicName: z.string().nullable(),
  address: z.string(),
});
export type AuditEntry = z.infer<typeof AuditEntry>;

export const listAudit = query({
  summary: 'Search the audit log',
  path: '/api/v1/audit-log',
  input: listInput(['at', 'person'], 'desc').extend({
    clinicId: Id.optional(),
    from: PlainDate.optional(),
    to: PlainDate.optional(),
    timeZone: TimeZone.default('UTC').describe('Whose days `from` and `to` are.'),
  }),
  result: pageOf(AuditEntry),
});

export const auditCsv = csvOf(listAudit);
