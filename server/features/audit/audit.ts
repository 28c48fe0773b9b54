import type { Call } from '#shared/api/call.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { Person } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import { inBatches } from '../../db/lists.ts';

export interface AuditNote {
  /** What happened, in words. It names no patient: `recordId` says whose record it was. */
  summary: string;
  recordId?: string;
  clinicId?: string;
  /** Whose log it is in, when it is about no one clinic. The default is the caller's organisation. */
  organizationId?: string | null;
  /** Who did it, for a public call that only finds out as it runs. */
  by?: Person;
}

interface Occasion {
  actor: (Person & { organizationId: string | null }) | undefined;
  address: string;
  now: string;
}

export async function writeAudit(
  tx: Db,
  call: Call | 'command line' | 'restore',
  { actor, address, now }: Occasion,
  notes: AuditNote | AuditNote[],
): Promise<void> {
  const rows = [notes].flat().map(({ by = actor, summary, recordId, organizationId, clinicId }) => ({
    id: newId(),
    at: now,
    actorId: by?.id,
    actorName: by?.name ?? '',
    action: typeof call === 'string' ? call : `${call.method} ${call.path}`,
    summary,
    recordId,
    organizationId: organizationId ?? actor?.organizationId,
    clinicId,
    address,
    searchText: searchTextOf(by?.name ?? '', summary, recordId ?? ''),
  }));
  for (const batch of inBatches(rows)) await tx.insertInto('auditLog').values(batch).execute();
}

/** The same note in the log of each clinic or, with none, of the organisation. */
export function atEach(clinicIds: readonly string[], note: AuditNote): AuditNote[] {
  return clinicIds.length === 0
    ? [note]
    : Array.from(new Set(clinicIds), (clinicId) => ({ ...note, clinicId }));
}

/** For a call at a clinic whose outcome has the id of what was read or changed. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- Without it, a handler's outcome is inferred from here and not from `run`.
export function aboutRecord<Outcome extends { id: string }>(
  summary: string,
): (context: { clinic: { id: string } }, outcome: Outcome) => AuditNote {
  return ({ clinic }, { id }) => ({ summary, recordId: id, clinicId: clinic.id });
}
