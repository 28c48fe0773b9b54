/** The front desk's side of a kiosk. */
import { DEVICES, DURATION } from '#shared/constants.ts';
import { getKiosks, ON_KIOSK, type Paperwork, recallPaperwork, sendToKiosk } from '#shared/kiosk/contract.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import { type Db, newId } from '../../db/database.ts';
import { atClinicOf, ofPatient } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, found, invalid } from '../../refusal.ts';
import { aboutRecord } from '../audit/audit.ts';
import { readSignableForms } from '../consent/forms.ts';
import { readDevices } from '../devices/devices.ts';
import { readPatient, recordsOf } from '../patients/patients.ts';
import { announceVisits } from '../visits/telling.ts';
import { findOnKiosk, moveOn, readSteps, statusOf } from './paperwork.ts';

async function readLatest(db: Db, patientId: string, now: string): Promise<Paperwork | null> {
  const row = await db
    .selectFrom('paperwork')
    .innerJoin('devices', 'devices.id', 'paperwork.deviceId')
    .selectAll('paperwork')
    .select('devices.name as kioskName')
    .where('patientId', 'in', recordsOf(db, patientId))
    .where('touchedAt', '>', addMilliseconds(now, -DURATION.hour))
    .orderBy('paperwork.id', 'desc')
    .executeTakeFirst();
  return row ? { ...row, status: statusOf(row, now), steps: await readSteps(db, row.id) } : null;
}

export const kioskDeskHandlers: Handler[] = [
  handleQuery(getKiosks, {
    access: ofPatient,
    async run({ db, clinic, input, now }) {
      const kiosks = await readDevices(db, { clinicId: clinic.id, kind: 'kiosk' });
      return {
        kiosks: await Promise.all(
          kiosks.map(async ({ id, name, lastSeenAt }) => ({
            id,
            name,
            isInUse: (await findOnKiosk(db, id, now)) !== undefined,
            isConnected: addMilliseconds(lastSeenAt, DEVICES.connectedWithinMs) > now,
          })),
        ),
        paperwork: await readLatest(db, input.patientId, now),
      };
    },
  }),

  handleCommand(sendToKiosk, {
    access: ofPatient,
    async run(work) {
      const { tx, actor, clinic, now, input } = work;
      const clinicId = clinic.id;
      const patient = await readPatient(tx, input.patientId);
      const kiosk = found(
        (await readDevices(tx, { 'devices.id': input.deviceId, clinicId, kind: 'kiosk' }))[0],
        'kiosk',
      );
      const signable = await readSignableForms(tx, clinic.organizationId);
      const forms = Array.from(new Set(input.formIds), (formId) =>
        found(
          signable.find(({ id }) => id === formId),
          'form',
        ),
      );
      const steps = [
        ...(input.asksContact ? [{ formId: null, name: 'Contact details' }] : []),
        ...forms.map(({ id, name }) => ({ formId: id, name })),
      ];
      if (steps.length === 0) throw invalid({ formIds: 'Choose something to send.' });

      const earlier = await readLatest(tx, patient.id, now);
      if (earlier && ON_KIOSK.includes(earlier.status))
        throw conflict(
          'on_kiosk',
          `This patient has paperwork on ${earlier.kioskName}. Take that back first.`,
        );
      if (await findOnKiosk(tx, kiosk.id, now))
        throw conflict('in_use', `Another patient is using ${kiosk.name}.`, 'deviceId');
      await tx
        .updateTable('paperwork')
        .set({ status: 'left' })
        .where('deviceId', '=', kiosk.id)
        .where('status', 'in', ON_KIOSK)
        .execute();

      const id = newId();
      const sender = { sentById: actor.id, sentByName: actor.name };
      await tx
        .insertInto('paperwork')
        .values({
          id,
          clinicId,
          deviceId: kiosk.id,
          patientId: patient.id,
          status: 'sent',
          ...sender,
          touchedAt: now,
        })
        .execute();
      await tx
        .insertInto('paperworkSteps')
        .values(
          steps.map((step, position) => ({ id: newId(), clinicId, paperworkId: id, position, ...step })),
        )
        .execute();
      await announceVisits(work);
      return { id, patientId: patient.id, kioskName: kiosk.name };
    },
    audit: ({ clinic }, { patientId, kioskName }) => ({
      summary: `Sent a patient's paperwork to the kiosk ${kioskName}`,
      recordId: patientId,
      clinicId: clinic.id,
    }),
  }),

  handleCommand(recallPaperwork, {
    access: atClinicOf('paperwork', 'id'),
    async run(work) {
      const row = await work.tx
        .selectFrom('paperwork')
        .selectAll()
        .where('id', '=', work.input.id)
        .executeTakeFirst();
      const paperwork = found(row, 'paperwork');
      if (!ON_KIOSK.includes(paperwork.status)) throw conflict('ended', 'This has already left the kiosk.');
      return moveOn(work, paperwork, { status: 'recalled' });
    },
    audit: aboutRecord("Took a patient's paperwork back from a kiosk"),
  }),
];
