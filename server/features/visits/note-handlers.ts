import type { Clinic } from '#shared/clinics/contract.ts';
import { dateIn } from '#shared/values/dates.ts';
import { addNote, listOutcomes, OUTCOMES, recordOutcome, updateNote } from '#shared/visits/contract.ts';
import type { RootChange } from '../../context.ts';
import { newId } from '../../db/database.ts';
import { hasRows, idsOf } from '../../db/lists.ts';
import { claimVersion, staleEdit } from '../../db/versions.ts';
import { atClinicOf, forbidden, ofPatient } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, invalid } from '../../refusal.ts';
import { type Approver, readApprovers } from '../approvals/approvers.ts';
import { aboutRecord } from '../audit/audit.ts';
import { noteFiguresChanged } from '../insights/revision.ts';
import { publicLink, sendMail } from '../mail/outbox.ts';
import { notify } from '../notifications/notify.ts';
import { readPatient } from '../patients/patients.ts';
import { readOutcomes } from './notes.ts';
import { announceVisits } from './telling.ts';
import { pathOfVisit, readVisit, readVisitTo } from './visits.ts';

const treating = atClinicOf('visits', 'id', 'Treat');

/** A treatment's prescribers. If one is outside the network or has left, or there was none, all the clinic's doctors. */
async function doctorsToTell(
  { root, now, clinic }: RootChange & { clinic: Clinic },
  visitId: string,
): Promise<Approver[]> {
  const doctors = await readApprovers(root, clinic.id, dateIn(now, clinic.timeZone));
  const scripts = await root
    .selectFrom('scriptUses')
    .innerJoin('scripts', 'scripts.id', 'scriptUses.scriptId')
    .select('prescriberId')
    .distinct()
    .where('scriptUses.visitId', '=', visitId)
    .execute();
  const prescribers = doctors.filter(({ id }) => scripts.some(({ prescriberId }) => prescriberId === id));
  return prescribers.length > 0 && prescribers.length === scripts.length ? prescribers : doctors;
}

export const noteHandlers: Handler[] = [
  handleCommand(addNote, {
    access: treating,
    async run(work) {
      const { tx, actor, clinic, now } = work;
      const { id: visitId, isFirst, ...text } = work.input;
      if (
        isFirst &&
        (await hasRows(
          tx.selectFrom('visitNotes').where((note) => note.and({ visitId, authorId: actor.id })),
        ))
      )
        throw staleEdit('visitNotes');
      if (!text.proceduralNote && !text.additionalNote) throw invalid({ proceduralNote: 'Write the note.' });
      if ((await readVisit(tx, visitId)).status === 'completed') await noteFiguresChanged(tx, clinic.id);
      await announceVisits(work, actor.id);
      return tx
        .insertInto('visitNotes')
        .values({
          id: newId(),
          clinicId: clinic.id,
          visitId,
          ...text,
          authorId: actor.id,
          authorName: actor.name,
          createdAt: now,
        })
        .returningAll()
        .executeTakeFirstOrThrow();
    },
    audit: aboutRecord('Added a note to a visit'),
  }),

  handleCommand(updateNote, {
    access: atClinicOf('visitNotes', 'id', 'Treat'),
    async run(work) {
      const { tx, actor } = work;
      const { id, version, ...text } = work.input;
      const note = await tx
        .selectFrom('visitNotes')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirstOrThrow();
      if (note.authorId !== actor.id)
        throw forbidden(actor, `This is ${note.authorName}'s note. Add one of your own.`);
      if ((await readVisit(tx, note.visitId)).status !== 'checkedIn')
        throw conflict('wrong_state', 'This visit has ended, so its notes are fixed. Add a new one.');
      await claimVersion(tx, 'visitNotes', { id, version });
      await announceVisits(work, actor.id);
      return tx
        .updateTable('visitNotes')
        .set(text)
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirstOrThrow();
    },
    audit: aboutRecord("Changed a visit's note"),
  }),

  handleCommand(recordOutcome, {
    access: treating,
    async run(work) {
      const { tx, root, actor, clinic, now } = work;
      const { id: visitId, ...details } = work.input;
      const visit = await readVisitTo('recordOutcome', tx, visitId);
      const { label, isAdverse } = OUTCOMES[details.kind];
      const doctors = isAdverse ? await doctorsToTell(work, visitId) : [];
      const words = { kind: label, clinic: clinic.name, person: actor.name };
      await notify(work, doctors, 'adverseEvent', words, pathOfVisit(visit));
      const link = await publicLink(root, `/doctor/${pathOfVisit(visit)}`);
      for (const { email } of doctors) await sendMail(work, email, 'adverseEvent', { ...words, link });
      await announceVisits(work);
      const toldNames = doctors.map(({ name }) => name).join(', ');
      return tx
        .insertInto('visitOutcomes')
        .values({
          id: newId(),
          clinicId: clinic.id,
          visitId,
          ...details,
          toldNames,
          byName: actor.name,
          createdAt: now,
        })
        .returningAll()
        .executeTakeFirstOrThrow();
    },
    audit: aboutRecord("Recorded a treatment's outcome"),
  }),

  handleQuery(listOutcomes, {
    access: ofPatient,
    async run({ db, input }) {
      const { id } = await readPatient(db, input.patientId);
      const visits = await db.selectFrom('visits').select('id').where('patientId', '=', id).execute();
      return { id, outcomes: (await readOutcomes(db, idsOf(visits))).toReversed() };
    },
    audit: aboutRecord("Read a patient's outcomes"),
  }),
];
