import { z } from 'zod';
import { Permission } from '#shared/access/permissions.ts';
import { requirePermissions } from '../../http/access.ts';
import type { Actor } from '../auth/actor.ts';

const Subject = z.object({
  clinicIds: z.array(z.uuid()).min(1),
  range: z.object({ from: z.iso.date(), to: z.iso.date() }),
});

export const ExportRequest = z.discriminatedUnion('kind', [
  Subject.extend({
    kind: z.literal('register'),
    productId: z.uuid().optional(),
    format: z.enum(['pdf', 'csv']),
  }),
  Subject.extend({ kind: z.literal('registers') }),
  Subject.extend({ kind: z.literal('inspectionPack') }),
  Subject.pick({ clinicIds: true }).extend({
    kind: z.literal('invoices'),
    name: z.string(),
    documentIds: z.array(z.uuid()).min(1),
    /** What let its asker see these invoices. */
    needs: z.array(Permission),
  }),
  Subject.pick({ clinicIds: true }).extend({
    kind: z.literal('organization'),
    name: z.string(),
    organizationId: z.uuid(),
    /** With Audit, it holds the audit log too. */
    needs: z.array(Permission),
  }),
]);
export type ExportRequest = z.infer<typeof ExportRequest>;

export const NEEDS = {
  register: ['Drug'],
  registers: ['Drug'],
  inspectionPack: ['Drug', 'Staff'],
} as const satisfies Record<Exclude<ExportRequest['kind'], 'invoices' | 'organization'>, Permission[]>;

/** Checked when an export is asked for, and again when it is fetched. */
export function requireEntitled(actor: Actor, request: ExportRequest): void {
  const { kind } = request;
  requirePermissions(actor, 'needs' in request ? request.needs : NEEDS[request.kind]);
  if (kind === 'inspectionPack' && actor.reach === 'network') requirePermissions(actor, ['Compliance']);
}
