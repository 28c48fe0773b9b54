import {
  amendScript,
  endScript,
  recordOutsideScript,
  requestScript,
  signScript,
  updateScriptPatient,
} from '#shared/scripts/contract.ts';
import { type Script, SCRIPT_STATES, type ScriptAction } from '#shared/scripts/script.ts';
import type { Change, RootChange } from '../../context.ts';
import { hasRows } from '../../db/lists.ts';
import { staleEdit } from '../../db/versions.ts';
import { type AtAClinic, atClinicOf } from '../../http/access.ts';
import { handleCommand, type Handler } from '../../http/handler.ts';
import { conflict, found, notFound } from '../../refusal.ts';
import { aboutRecord } from '../audit/audit.ts';
import { notify } from '../notifications/notify.ts';
import { changePatient, readPatient } from '../patients/patients.ts';
import { announceVisits, postOf } from '../visits/telling.ts';
import { pathOfVisit, readVisitTo } from '../visits/visits.ts';
import { noDoctorAt, readDoctorsInOrder, ringDoctor } from './asking.ts';
import {
  addScript,
  closeScript,
  expiryOf,
  freezeParties,
  needsPrescriber,
  requirePrescriber,
  signatureOn,
  writeItems,
} from './prescribing.ts';
import { pathOfScript, readPatientsScripts, readScript } from './scripts.ts';

const ofScript = atClinicOf('scripts', 'id', 'Treat');

const ENDINGS = { decline: 'declined', withdraw: 'withdrawn', revoke: 'revoked' } as const;

async function readScriptTo(action: ScriptAction, work: Change & AtAClinic, id: string): Promise<Script> {
  const script = await readScript(work.tx, id, work.now);
  if (needsPrescriber(script, action)) await requirePrescriber(work);
  const { label, actions } = SCRIPT_STATES[script.status];
  if (!actions.includes(action))
    throw conflict('wrong_state', `${script.number} is ${label.toLowerCase()}, so that cannot be done.`);
  if (action === 'amend' && script.isOutside)
    throw conflict(
      'outside',
      'Only its own prescriber can change an outside script. Revoke it, and record the new one.',
    );
  return script;
}

/** Tells whoever asked for a script what has become of it. */
async function answer(work: RootChange & AtAClinic, script: Script, outcome: string): Promise<void> {
  const { root, actor, clinic } = work;
  const { number, visitId, patientId, requestedById } = script;
  const path = visitId ? pathOfVisit({ id: visitId, patientId }) : pathOfScript(script);
  if (requestedById !== actor.id)
    await notify(
      work,
      await postOf(root, clinic, requestedById),
      'scriptAnswered',
      { number, outcome, person: actor.name },
      path,
    );
  await announceVisits(work);
}

export const scriptHandlers: Handler[] = [
  handleCommand(requestScript, {
    access: atClinicOf('visits', 'appointmentId', 'Treat'),
    async run(work) {
      const { tx, actor, clinic, now, input } = work;
      const { id: visitId, patientId } = await readVisitTo('chart', tx, input.appointmentId);
      const doctors = await readDoctorsInOrder(tx, clinic, now);
      const doctor = input.doctorId
        ? found(
            doctors.find(({ id }) => id === input.doctorId),
            'doctor',
          )
        : doctors[0];
      if (!doctor) throw conflict('no_doctor', noDoctorAt(clinic));
      if (await hasRows(tx.selectFrom('scripts').where((row) => row.and({ visitId, status: 'requested' }))))
        throw conflict('already_requested', 'This visit already has a request. Wait for it, or withdraw it.');

      const asked = { prescriberId: doctor.id, prescriberName: doctor.name, askedAt: now };
      const request = await addScript(
        work,
        { status: 'requested', visitId, patientId, ...asked, message: input.message },
        input.items,
      );
      if (doctor.id !== actor.id) await ringDoctor(work, doctor, request);
      await announceVisits(work);
      return request;
    },
    audit: aboutRecord('Requested a script'),
  }),

  handleCommand(signScript, {
    access: ofScript,
    async run(work) {
      const { tx } = work;
      const { id, items, prescriberAddress, ...consultation } = work.input;
      const request = await readScriptTo('sign', work, id);
      const expiresOn = await expiryOf(work, consultation.reviewedOn);
      const signature = await signatureOn(work, await readPatient(tx, request.patientId), prescriberAddress);
      await writeItems(work, id, items);
      await tx
        .updateTable('scripts')
        .set({ ...consultation, ...signature, expiresOn })
        .where('id', '=', id)
        .execute();
      await answer(work, request, 'signed');
      return request;
    },
    audit: aboutRecord('Signed a script'),
  }),

  handleCommand(amendScript, {
    access: ofScript,
    async run(work) {
      const { id, items, directions, prescriberAddress, reason } = work.input;
      const old = await readScriptTo('amend', work, id);
      const {
        originalId,
        patientId,
        visitId,
        consultation,
        consultationNotes,
        reviewedOn,
        expiresOn,
        requestedById,
        requestedByName,
      } = old;
      const signature = await signatureOn(work, await readPatient(work.tx, patientId), prescriberAddress);
      const kept = { originalId, patientId, visitId, consultation, consultationNotes, reviewedOn, expiresOn };
      const added = await addScript(work, { ...kept, ...signature, directions }, items);
      await work.tx
        .updateTable('scripts')
        .set({ requestedById, requestedByName })
        .where('id', '=', added.id)
        .execute();
      await closeScript(work, old, 'replaced', `${added.number} takes its place. ${reason}`);
      await answer(work, old, `replaced by ${added.number}`);
      return added;
    },
    audit: aboutRecord('Amended a script'),
  }),

  handleCommand(endScript, {
    access: ofScript,
    async run(work) {
      const { id, action, reason } = work.input;
      const script = await readScriptTo(action, work, id);
      await closeScript(work, script, ENDINGS[action], reason);
      await answer(work, script, ENDINGS[action]);
      return script;
    },
    audit: (context, script) =>
      aboutRecord(`Marked a script as ${ENDINGS[context.input.action]}`)(context, script),
  }),

  handleCommand(recordOutsideScript, {
    access: atClinicOf('patients', 'patientId', 'Treat'),
    async run(work) {
      const { tx, clinic, now } = work;
      const { patientId, prescriberId, reference, items, ...details } = work.input;
      const patient = await readPatient(tx, patientId);
      const prescriber = found(
        await tx
          .selectFrom('prescribers')
          .selectAll()
          .where((row) => row.and({ id: prescriberId, clinicId: clinic.id }))
          .where('archivedAt', 'is', null)
          .executeTakeFirst(),
        'prescriber',
      );
      const scans = tx
        .selectFrom('patientFiles')
        .where((row) => row.and({ id: details.scanId, patientId: patient.id, kind: 'document' }));
      if (!(await hasRows(scans.where('removedAt', 'is', null)))) throw notFound('scan');

      const { name, registrationNumber, address, phone } = prescriber;
      const earlier = (await readPatientsScripts(tx, patient.id, now)).findLast(
        (other) =>
          other.isOutside &&
          other.items.some(({ productId }) => items.some((item) => item.productId === productId)) &&
          (other.scanId === details.scanId ||
            (other.prescriberName === name && other.reviewedOn === details.reviewedOn)),
      );
      if (earlier && earlier.status !== 'revoked')
        throw conflict(
          'duplicate',
          `This script is already on record, as ${earlier.number}. To correct it, revoke that first.`,
        );
      const script = await addScript(
        work,
        {
          ...details,
          // A corrected copy goes on from the treatments that the first has covered.
          ...(earlier && { originalId: earlier.originalId }),
          status: 'signed',
          isOutside: true,
          patientId: patient.id,
          prescriberName: name,
          message: reference,
          signedAt: now,
          expiresOn: await expiryOf(work, details.reviewedOn),
          parties: freezeParties(clinic, patient, {
            prescriberNumber: registrationNumber,
            prescriberAddress: address,
            prescriberPhone: phone,
          }),
        },
        items,
      );
      await announceVisits(work);
      return script;
    },
    audit: aboutRecord("Recorded an outside prescriber's script"),
  }),

  handleCommand(updateScriptPatient, {
    access: atClinicOf('scripts', 'id'),
    async run(work) {
      const { id, version, ...address } = work.input;
      const { status, patientId } = await readScript(work.tx, id, work.now);
      if (status !== 'requested')
        throw conflict('wrong_state', 'Only a request can be changed. A doctor amends a signed script.');
      const patient = await readPatient(work.tx, patientId);
      if (patient.version !== version) throw staleEdit('patients');
      await changePatient(work.tx, patient, address);
      await announceVisits(work);
      return { id };
    },
    audit: aboutRecord("Changed the patient's address for a script"),
  }),
];
