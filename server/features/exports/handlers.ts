import { extname } from 'node:path';
import type { Selectable } from 'kysely';
import {
  cancelExport,
  getExport,
  ORGANIZATION_EXPORT_NEEDS,
  saveExport,
  startInspectionPack,
  startInvoicesExport,
  startMonthOfInvoices,
  startOrganizationExport,
  startRegisterExport,
  startRegistersExport,
} from '#shared/exports/contract.ts';
import { formatMonth, monthRange } from '#shared/values/dates.ts';
import type { Change } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import { idsOf, requireAll } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { safeName } from '../../documents/zip.ts';
import { holding, holds, signedIn } from '../../http/access.ts';
import { handleCommand, handleDownload, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, found, notFound } from '../../refusal.ts';
import { atEach, type AuditNote } from '../audit/audit.ts';
import { type Actor, actsFor } from '../auth/actor.ts';
import { readClinic, todayOf } from '../clinics/clinics.ts';
import { exportRangeOf, readPagesAsked } from '../drugbook/register-export.ts';
import { INVOICE_PERMISSIONS, seesInvoices, selectVisible } from '../invoices/access.ts';
import { findDocuments } from '../invoices/exporting.ts';
import { selectInScope } from '../invoices/searching.ts';
import { ExportRequest, NEEDS, requireEntitled } from './requests.ts';
import { storedNameOf } from './runner.ts';

const MOST_UNFINISHED = 3;
const UNFINISHED = ['waiting', 'running'] as const;

const CONTENT_TYPES: Record<string, string> = {
  '.pdf': 'application/pdf',
  '.csv': 'text/csv',
  '.zip': 'application/zip',
};

const SUBJECTS: Record<ExportRequest['kind'], string> = {
  register: 'the drug book',
  registers: "a month's drug book",
  inspectionPack: 'an inspection pack',
  invoices: 'a zip of invoices',
  organization: "all the organisation's data",
};

type Queued = ExportRequest & { id: string };

async function queue({ tx, actor, now }: Change & { actor: Actor }, request: ExportRequest): Promise<Queued> {
  requireEntitled(actor, request);
  const unfinished = await tx
    .selectFrom('exports')
    .select('id')
    .where('userId', '=', actor.id)
    .where('status', 'in', UNFINISHED)
    .execute();
  if (unfinished.length >= MOST_UNFINISHED)
    throw conflict('busy', `You have ${MOST_UNFINISHED} exports under way. Wait for one to finish.`);
  const id = newId();
  await tx
    .insertInto('exports')
    .values({
      id,
      userId: actor.id,
      request: JSON.stringify(request),
      status: 'waiting',
      touchedAt: now,
      createdAt: now,
    })
    .execute();
  return { ...request, id };
}

function invoicesRequest(
  actor: Actor,
  name: string,
  documents: { id: string; clinicId: string }[],
): ExportRequest {
  return {
    kind: 'invoices',
    name,
    documentIds: idsOf(documents),
    clinicIds: [...new Set(documents.map(({ clinicId }) => clinicId))],
    needs: INVOICE_PERMISSIONS.filter((permission) => holds(actor, permission)),
  };
}

async function readMine(db: Db, userId: string, id: string): Promise<Selectable<Tables['exports']>> {
  const mine = db
    .selectFrom('exports')
    .selectAll()
    .where((row) => row.and({ id, userId }));
  return found(await mine.executeTakeFirst(), 'export');
}

function auditExport(act: string): (context: unknown, queued: Queued) => AuditNote[] {
  return (_, { id, kind, clinicIds }) =>
    atEach(clinicIds, { summary: `${act} ${SUBJECTS[kind]}`, recordId: id });
}

// None is `atClinic`, since a clinic that has closed can still be inspected.
export const exportHandlers: Handler[] = [
  handleCommand(startRegisterExport, {
    access: holding(...NEEDS.register),
    async run(work) {
      const { tx, input, now } = work;
      const { clinicId, productId, format } = input;
      const range = exportRangeOf(input, await readClinic(tx, clinicId), now);
      await readPagesAsked(tx, clinicId, productId);
      return queue(work, { kind: 'register', clinicIds: [clinicId], range, productId, format });
    },
    audit: auditExport('Asked for'),
  }),

  handleCommand(startRegistersExport, {
    access: holding(...NEEDS.registers),
    async run(work) {
      const { year, month } = work.input;
      const clinicIds = [...new Set(work.input.clinicIds)];
      await requireAll(
        work.tx,
        'clinics',
        clinicIds.map((id) => ({ id })),
      );
      return queue(work, { kind: 'registers', clinicIds, range: monthRange(year, month) });
    },
    audit: auditExport('Asked for'),
  }),

  handleCommand(startInspectionPack, {
    access: holding(...NEEDS.inspectionPack),
    async run(work) {
      const { tx, input, now } = work;
      const range = exportRangeOf(input, await readClinic(tx, input.clinicId), now, 'year');
      return queue(work, { kind: 'inspectionPack', clinicIds: [input.clinicId], range });
    },
    audit: auditExport('Asked for'),
  }),

  handleCommand(startInvoicesExport, {
    access: seesInvoices,
    async run(work) {
      const { tx, actor, input } = work;
      const ids = new Set(input.invoiceIds);
      const invoices = await selectVisible(tx, actor)
        .where('receivables.id', 'in', [...ids])
        .orderBy('invoices.number')
        .execute();
      if (invoices.length < ids.size) throw notFound('invoice');
      return queue(work, invoicesRequest(actor, 'Invoices', invoices));
    },
    audit: auditExport('Asked for'),
  }),

  handleCommand(startMonthOfInvoices, {
    access: seesInvoices,
    async run(work) {
      const { tx, actor, input, now } = work;
      const range = monthRange(input.year, input.month);
      const { invoices } = await selectInScope({ db: tx, actor, now }, { clinicId: input.clinicId });
      const documents = await findDocuments(tx, invoices, range);
      const month = formatMonth(range.from);
      if (documents.length === 0) throw conflict('nothing_to_export', `No invoice is dated in ${month}.`);
      return queue(work, invoicesRequest(actor, `Invoices ${month}`, documents));
    },
    audit: auditExport('Asked for'),
  }),

  handleCommand(startOrganizationExport, {
    access: holding(...ORGANIZATION_EXPORT_NEEDS),
    async run(work) {
      const {
        tx,
        actor,
        now,
        input: { id: organizationId },
      } = work;
      const named = tx.selectFrom('organizations').select('name').where('id', '=', organizationId);
      const { name } = found(
        actsFor(actor, organizationId) ? await named.executeTakeFirst() : undefined,
        'organisation',
      );
      const clinics = await tx
        .selectFrom('clinics')
        .select('id')
        .where('organizationId', '=', organizationId)
        .execute();
      if (clinics.length === 0) throw conflict('nothing_to_export', `${name} owns no clinic.`);
      return queue(work, {
        kind: 'organization',
        name: `${safeName(name)} ${await todayOf(tx, now)}`,
        organizationId,
        clinicIds: idsOf(clinics),
        needs: [...ORGANIZATION_EXPORT_NEEDS, ...actor.permissions.filter((held) => held === 'Audit')],
      });
    },
    audit: auditExport('Asked for'),
  }),

  handleQuery(getExport, {
    access: signedIn,
    run: ({ db, actor, input }) => readMine(db, actor.id, input.id),
  }),

  handleCommand(cancelExport, {
    access: signedIn,
    async run({ tx, actor, input: { id } }) {
      await readMine(tx, actor.id, id);
      await tx
        .updateTable('exports')
        .set({ status: 'cancelled' })
        .where('id', '=', id)
        .where('status', 'in', UNFINISHED)
        .execute();
      return { id };
    },
    audit: (_, { id }) => ({ summary: 'Cancelled an export', recordId: id }),
  }),

  handleDownload(saveExport, {
    access: signedIn,
    async run({ db, actor, input }) {
      const job = await readMine(db, actor.id, input.id);
      const request = ExportRequest.parse(JSON.parse(job.request));
      requireEntitled(actor, request);
      await requireAll(
        db,
        'clinics',
        request.clinicIds.map((id) => ({ id })),
      );
      if (job.status !== 'ready') throw conflict('not_ready', 'This export is not ready.');
      const contentType = CONTENT_TYPES[extname(job.fileName)] ?? saveExport.contentType;
      return { ...request, id: job.id, name: job.fileName, contentType, storedAs: storedNameOf(job) };
    },
    audit: (context, saved) => auditExport('Saved')(context, saved),
  }),
];
