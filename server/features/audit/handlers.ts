import { auditCsv, listAudit } from '#shared/audit/contract.ts';
import { instantsOf } from '#shared/values/dates.ts';
import { matches, readPage } from '../../db/lists.ts';
import { holding } from '../../http/access.ts';
import type { Handler } from '../../http/handler.ts';
import { handleList } from '../../http/list-handler.ts';
import { readClinic } from '../clinics/clinics.ts';

const SORTS = { at: 'auditLog.at', person: 'auditLog.actorName' } as const;

export const auditHandlers: Handler[] = handleList(listAudit, auditCsv, {
  access: holding('Audit'),
  async read({ db, input }) {
    const { from, to, timeZone, clinicId } = input;
    let entries = db
      .selectFrom('auditLog')
      .leftJoin('clinics', 'clinics.id', 'auditLog.clinicId')
      .selectAll('auditLog')
      .select('clinics.name as clinicName')
      .where(matches('auditLog.searchText', input.search));
    if (clinicId) entries = entries.where('auditLog.clinicId', '=', (await readClinic(db, clinicId)).id);
    if (from) entries = entries.where('auditLog.at', '>=', instantsOf({ from, to: from }, timeZone).start);
    if (to) entries = entries.where('auditLog.at', '<', instantsOf({ from: to, to }, timeZone).end);
    return readPage(entries, input, [SORTS[input.sort], 'auditLog.id']);
  },
  title: 'audit log',
  columns: {
    'When (UTC)': (entry) => entry.at,
    Who: (entry) => entry.actorName,
    What: (entry) => entry.summary,
    Clinic: (entry) => entry.clinicName,
    Record: (entry) => entry.recordId,
    Call: (entry) => entry.action,
    Address: (entry) => entry.address,
  },
});
