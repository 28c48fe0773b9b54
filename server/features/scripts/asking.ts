/** Which doctor a request goes to, and what happens when they do not answer. */
import type { Clinic } from '#shared/clinics/contract.ts';
import { DURATION } from '#shared/constants.ts';
import type { Duty } from '#shared/people/person.ts';
import { addMilliseconds, dateIn } from '#shared/values/dates.ts';
import type { RootChange, Services } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { type Approver, readApprovers } from '../approvals/approvers.ts';
import { claimClinic } from '../clinics/clinics.ts';
import { notify } from '../notifications/notify.ts';
import { readPreferences } from '../settings/settings.ts';
import { announceVisits, postOf } from '../visits/telling.ts';
import { pathOfScript } from './scripts.ts';

export interface Askable extends Approver {
  /** The medical director, who has no other duty at the clinic. */
  isLastResort: boolean;
}

/** The overseeing doctor, those on call, the clinic's other doctors, and then its medical director. */
export async function readDoctorsInOrder(db: Db, clinic: Clinic, now: string): Promise<Askable[]> {
  const duties = await db.selectFrom('duties').selectAll().where('clinicId', '=', clinic.id).execute();
  const has = ({ workspaceId }: Approver, wanted: Duty): boolean =>
    duties.some(({ membershipId, duty }) => membershipId === workspaceId && duty === wanted);
  const rankOf = (doctor: Approver): number =>
    [has(doctor, 'oversight'), has(doctor, 'emr'), !has(doctor, 'director'), true].indexOf(true);
  const doctors = await readApprovers(db, clinic.id, dateIn(now, clinic.timeZone));
  return doctors
    .toSorted((one, other) => rankOf(one) - rankOf(other))
    .map((doctor) => ({
      ...doctor,
      isLastResort: has(doctor, 'director') && !has(doctor, 'oversight') && !has(doctor, 'emr'),
    }));
}

export const noDoctorAt = ({ name }: Clinic): string =>
  `${name} has no doctor whose registration is approved and current. Assign one, or record an outside prescriber's script.`;

export function ringDoctor(
  change: RootChange & { clinic: Clinic },
  doctor: Approver,
  request: { id: string; number: string; requestedByName: string },
): Promise<void> {
  const words = { person: request.requestedByName, number: request.number, clinic: change.clinic.name };
  return notify(change, [doctor], 'scriptRequested', words, pathOfScript(request));
}

async function passOn(
  root: Db,
  now: string,
  overdue: { id: string; clinicId: string },
  deadline: string,
): Promise<void> {
  const { id } = overdue;
  const change = { root, now, clinic: await claimClinic(root, overdue.clinicId) };
  const request = await root
    .selectFrom('scripts')
    .selectAll()
    .where((row) => row.and({ id, status: 'requested' }))
    .where('askedAt', '<=', deadline)
    .executeTakeFirst();
  if (!request?.prescriberId) return;
  await root.insertInto('missedRequests').values({ scriptId: id, doctorId: request.prescriberId }).execute();
  const missed = await root
    .selectFrom('missedRequests')
    .select('doctorId')
    .where('scriptId', '=', id)
    .execute();
  const { missedCallGoesToDirector } = await readPreferences(root);
  const next = (await readDoctorsInOrder(root, change.clinic, now)).find(
    (doctor) =>
      !missed.some(({ doctorId }) => doctorId === doctor.id) &&
      (missedCallGoesToDirector || !doctor.isLastResort),
  );

  const { number, prescriberName } = request;
  const asker = await postOf(root, change.clinic, request.requestedById);
  const asked = next ? { prescriberId: next.id, prescriberName: next.name, askedAt: now } : { askedAt: null };
  await root.updateTable('scripts').set(asked).where('id', '=', id).execute();
  if (next) {
    await ringDoctor(change, next, request);
    await notify(
      change,
      asker,
      'scriptPassedOn',
      { number, doctor: next.name, missed: prescriberName },
      pathOfScript(request),
    );
  } else {
    await notify(change, asker, 'scriptUnanswered', { number }, pathOfScript(request));
  }
  await announceVisits(change);
}

export async function passOnMissedRequests({ database, clock }: Services): Promise<void> {
  const now = clock();
  const { missedCallMinutes } = await readPreferences(database.read);
  const deadline = addMilliseconds(now, -missedCallMinutes * DURATION.minute);
  const overdue = await database.read
    .selectFrom('scripts')
    .select(['id', 'clinicId'])
    .where('status', '=', 'requested')
    .where('askedAt', '<=', deadline)
    // A doctor who is writing their own script is not waiting for anyone.
    .whereRef('requestedById', '!=', 'prescriberId')
    .execute();
  for (const request of overdue) await database.transact((root) => passOn(root, now, request, deadline));
}
