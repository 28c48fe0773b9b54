import type { Call } from '#shared/api/call.ts';
import type { Person } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';

export interface AuditNote {
  /** What happened, in words. It names no patient: `recordId` says whose record it was. */
  summary: string;
  recordId?: string;
  clinicId?: string;
  /** Who did it, for a public call that only finds out as it runs. */
  by?: Person;
}

interface Occasion {
  actor: Person | undefined;
  address: string;
  now: string;
}

export async function writeAudit(
  tx: Db,
  call: Call,
  { actor, address, now }: Occasion,
  note: AuditNote,
): Promise<void> {
  const by = note.by ?? actor;
  await tx
    .insertInto('auditLog')
    .values({
      id: newId(),
      at: now,
      actorId: by?.id,
      actorName: by?.name ?? '',
      action: `${call.method} ${call.path}`,
      summary: note.summary,
      recordId: note.recordId,
      clinicId: note.clinicId,
      address,
    })
    .execute();
}
