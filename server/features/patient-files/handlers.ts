import { fillPath } from '#shared/api/request.ts';
import { UPLOAD_ADDRESS_MS } from '#shared/constants.ts';
import {
  addPatientFiles,
  getUploadUrl,
  listPatientFiles,
  listPhotos,
  type PatientFile,
  type PatientFileKind,
  putUpload,
  removePatientFile,
  uploadNoteFiles,
  uploadPhotos,
} from '#shared/patient-files/contract.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import type { RootChange, Work } from '../../context.ts';
import { errorCode, newId, POSTGRES_DUPLICATE } from '../../db/database.ts';
import { hasRows } from '../../db/lists.ts';
import { anyone, type AtAClinic, atClinicOf, ofPatient, requirePermissions } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler, type Reading } from '../../http/handler.ts';
import { conflict, found, refuse } from '../../refusal.ts';
import { aboutRecord } from '../audit/audit.ts';
import { nameFor, type Signer } from '../files/files.ts';
import { noteEvent, readPatient } from '../patients/patients.ts';
import { announceVisits } from '../visits/telling.ts';
import { readVisit } from '../visits/visits.ts';
import { fileAway, readPatientFiles, receivePatientFile } from './patient-files.ts';
import { readTicket, writeTicket } from './tickets.ts';

const DUPLICATE_KEYS = [POSTGRES_DUPLICATE, 'SQLITE_CONSTRAINT_PRIMARYKEY'];

const ofVisit = atClinicOf('visits', 'appointmentId');

async function receiveAll(
  context: Reading<unknown, AtAClinic>,
  kind: 'patientPhoto' | 'patientFile',
): Promise<string[]> {
  const ids: string[] = [];
  for await (const file of context.openUploads())
    ids.push((await receivePatientFile(context, file, kind)).id);
  return ids;
}

async function addToVisit(
  work: Work & RootChange & AtAClinic & Signer & { input: { appointmentId: string } },
  kind: PatientFileKind,
  ids: string[],
): Promise<{ id: string; files: PatientFile[] }> {
  const { id: visitId, patientId, clinicId } = await readVisit(work.tx, work.input.appointmentId);
  await fileAway(work, { clinicId, patientId, visitId, kind }, ids);
  await announceVisits(work);
  return {
    id: patientId,
    files: await readPatientFiles(work, work.tx, patientId, ({ id }) => ids.includes(id)),
  };
}

export const patientFileHandlers: Handler[] = [
  handleQuery(listPatientFiles, {
    access: ofPatient,
    async run(context) {
      const { id } = await readPatient(context.db, context.input.patientId);
      const files = await readPatientFiles(context, context.db, id, ({ kind }) => kind === 'document');
      return { id, files: files.toReversed() };
    },
    audit: aboutRecord("Read a patient's files"),
  }),

  handleQuery(listPhotos, {
    access: ofPatient,
    async run(context) {
      const { db, input } = context;
      const { id } = await readPatient(db, input.patientId);
      const files = await readPatientFiles(context, db, id, ({ kind }) =>
        input.value ? kind === input.value : kind !== 'document',
      );
      return { id, files: files.toReversed() };
    },
    audit: aboutRecord("Looked at a patient's photos"),
  }),

  handleQuery(getUploadUrl, {
    access: ofPatient,
    run(context) {
      const { actor, now, input } = context;
      const expiresAt = addMilliseconds(now, UPLOAD_ADDRESS_MS);
      const ticket = writeTicket(context, { ...input, fileId: newId(), by: actor, expiresAt });
      return Promise.resolve({ ticket, url: fillPath(putUpload.path, { ticket }) });
    },
  }),

  handleCommand(putUpload, {
    access: anyone,
    async prepare(context) {
      const { fileId, filename, by, expiresAt } = readTicket(context, context.input.ticket);
      const isUsed = await hasRows(context.db.selectFrom('files').where('id', '=', fileId));
      const spent = refuse(410, 'spent', 'This address has been used or has expired. Ask for another.');
      if (expiresAt <= context.now || isUsed) throw spent;
      const file = { ...(await context.openUpload()), name: filename };
      try {
        return { ...(await receivePatientFile({ ...context, actor: by }, file, 'patientFile', fileId)), by };
      } catch (error) {
        throw DUPLICATE_KEYS.includes(errorCode(error)) ? spent : error;
      }
    },
    run: (_, file) => Promise.resolve(file),
    audit: (_, { id, by }) => ({ summary: "Uploaded a patient's file", recordId: id, by }),
  }),

  handleCommand(addPatientFiles, {
    access: ofPatient,
    async run(work) {
      const { tx, root, clinic, input } = work;
      const { id: patientId } = await readPatient(tx, input.patientId);
      const ids: string[] = [];
      for (const [index, { url, name }] of input.files.entries()) {
        const ticket = readTicket(work, url.slice(url.lastIndexOf('/') + 1));
        const sent = await tx
          .selectFrom('files')
          .select('name')
          .where((file) => file.and({ id: ticket.fileId, isDiscarded: false }))
          .executeTakeFirst();
        if (!sent || ticket.patientId !== input.patientId)
          throw conflict(
            'not_uploaded',
            'Nothing has been sent to this address for this patient.',
            `files.${index}.url`,
          );
        const extension = sent.name.slice(sent.name.lastIndexOf('.') + 1);
        if (name)
          await root
            .updateTable('files')
            .set({ name: nameFor(name, extension) })
            .where('id', '=', ticket.fileId)
            .execute();
        ids.push(ticket.fileId);
      }
      await fileAway(work, { clinicId: clinic.id, patientId, visitId: null, kind: 'document' }, ids);
      return {
        id: patientId,
        files: await readPatientFiles(work, tx, patientId, ({ id }) => ids.includes(id)),
      };
    },
    audit: aboutRecord("Added to a patient's files"),
  }),

  handleCommand(removePatientFile, {
    access: atClinicOf('patientFiles', 'id'),
    async run(work) {
      const { tx, actor, now, input } = work;
      if (await hasRows(tx.selectFrom('scripts').where('scanId', '=', input.id)))
        throw conflict('in_use', 'This is the scan of a script, so it stays.');
      const removed = await tx
        .updateTable('patientFiles')
        .set({ removedAt: now })
        .where('id', '=', input.id)
        .where('removedAt', 'is', null)
        .returningAll()
        .executeTakeFirst();
      const { patientId, clinicId, visitId, kind } = found(removed, 'file');
      if (visitId && (await readVisit(tx, visitId)).status === 'completed')
        requirePermissions(actor, ['Treat']);
      await noteEvent(
        work,
        { id: patientId, clinicId },
        kind === 'document' ? 'A document was removed' : 'A photo was removed',
      );
      await announceVisits(work);
      return input;
    },
    audit: aboutRecord("Removed a patient's file"),
  }),

  handleCommand(uploadPhotos, {
    access: ofVisit,
    prepare: (context) => receiveAll(context, 'patientPhoto'),
    run: (work, ids) => addToVisit(work, work.input.isBeforePhoto ? 'before' : 'after', ids),
    audit: aboutRecord("Added to a patient's photos"),
  }),

  handleCommand(uploadNoteFiles, {
    access: ofVisit,
    prepare: (context) => receiveAll(context, 'patientFile'),
    run: (work, ids) => addToVisit(work, 'document', ids),
    audit: aboutRecord("Attached files to a visit's notes"),
  }),
];
