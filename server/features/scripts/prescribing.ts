import type { Insertable } from 'kysely';
import type { Clinic } from '#shared/clinics/contract.ts';
import { addressOf, type Patient } from '#shared/patients/patient.ts';
import {
  type ItemDetails,
  lastDayOfScript,
  Parties,
  type Script,
  type ScriptAction,
  type StoredScriptStatus,
} from '#shared/scripts/script.ts';
import { dateIn, formatDate } from '#shared/values/dates.ts';
import { fullName } from '#shared/values/text.ts';
import type { Change, Work } from '../../context.ts';
import { takeNumber } from '../../db/counters.ts';
import { type Db, newId } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { type AtAClinic, forbidden, holds } from '../../http/access.ts';
import { conflict, found, invalid } from '../../refusal.ts';
import { readApprovers } from '../approvals/approvers.ts';
import { selectAreas } from '../clinical-catalogue/areas.ts';
import { readOffered, whyNotOffered } from '../clinical-catalogue/offered.ts';
import { selectEnterable } from '../drug-products/products.ts';
import { readPreferences } from '../settings/settings.ts';

type AtClinic = Change & { clinic: Clinic };

/** Whoever treats can take back a request, and end an outside script that its prescriber has stopped. */
export const needsPrescriber = ({ isOutside }: Script, action: ScriptAction): boolean =>
  action !== 'withdraw' && !(isOutside && action === 'revoke');

/** A doctor who also runs the practice signs from any workspace in which they treat. */
export async function mayPrescribe(
  db: Db,
  { actor, clinic, now }: AtAClinic & { now: string },
): Promise<boolean> {
  if (!holds(actor, 'Treat')) return false;
  const doctors = await readApprovers(db, clinic.id, dateIn(now, clinic.timeZone));
  return doctors.some(({ id }) => id === actor.id);
}

export async function requirePrescriber(work: Change & AtAClinic): Promise<void> {
  const { tx, actor, clinic } = work;
  if (!(await mayPrescribe(tx, work)))
    throw forbidden(
      actor,
      `Only a doctor of ${clinic.name}, with a current registration on record, can do this.`,
    );
}

/** Replaces a script's items. Each must be something that the clinic may give, and that needs a script. */
export async function writeItems(
  { tx, clinic }: AtClinic,
  scriptId: string,
  items: ItemDetails[],
): Promise<void> {
  const offered = await readOffered(tx, clinic);
  const allAreas = await selectAreas(tx, clinic.organizationId).execute();
  await tx.deleteFrom('scriptItems').where('scriptId', '=', scriptId).execute();

  for (const [index, { areas, ...item }] of items.entries()) {
    const { productId } = item;
    const {
      name: productName,
      strength,
      unit,
      isPrescriptionOnly,
    } = found(await selectEnterable(tx, clinic.id).where('id', '=', productId).executeTakeFirst(), 'product');
    const productField = `items.${index}.productId`;
    if (!isPrescriptionOnly) throw invalid({ [productField]: `${productName} needs no script.` });
    if (items.findIndex((other) => other.productId === productId) < index)
      throw invalid({ [productField]: 'This product is already on the script.' });

    const itemId = newId();
    const limits = areas.map(({ areaId, quantity }, position) => {
      const { name: areaName } = found(
        allAreas.find(({ id }) => id === areaId),
        'treatment area',
      );
      const isRepeated = areas.findIndex((other) => other.areaId === areaId) < position;
      const problem = isRepeated
        ? 'This area is already listed.'
        : whyNotOffered(offered, { productId, productName, areaId, areaName });
      if (problem) throw invalid({ [`items.${index}.areas.${position}.areaId`]: problem });
      return { id: newId(), clinicId: clinic.id, itemId, areaId, areaName, quantity };
    });
    await tx
      .insertInto('scriptItems')
      .values({ id: itemId, clinicId: clinic.id, scriptId, ...item, productName, strength, unit })
      .execute();
    await tx.insertInto('scriptLimits').values(limits).execute();
  }
}

type NewScript = Omit<
  Insertable<Tables['scripts']>,
  'id' | 'number' | 'clinicId' | 'originalId' | 'requestedById' | 'requestedByName' | 'createdAt'
> & {
  originalId?: string;
};

export async function addScript(
  work: Work & AtClinic,
  script: NewScript,
  items: ItemDetails[],
): Promise<{ id: string; number: string; requestedByName: string }> {
  const { tx, actor, clinic, now } = work;
  const added = { id: newId(), number: await takeNumber(tx, 'script'), requestedByName: actor.name };
  await tx
    .insertInto('scripts')
    .values({
      originalId: added.id,
      ...script,
      ...added,
      clinicId: clinic.id,
      requestedById: actor.id,
      createdAt: now,
    })
    .execute();
  await writeItems(work, added.id, items);
  return added;
}

/** The last day of a script from a consultation, which cannot be in the future or too long ago. */
export async function expiryOf({ tx, clinic, now }: AtClinic, reviewedOn: string): Promise<string> {
  const today = dateIn(now, clinic.timeZone);
  if (reviewedOn > today) throw invalid({ reviewedOn: 'This date is in the future.' });
  const expiresOn = lastDayOfScript((await readPreferences(tx)).scriptRules, clinic.state, reviewedOn);
  if (expiresOn < today)
    throw invalid({ reviewedOn: `A script from that day expired on ${formatDate(expiresOn)}.` });
  return expiresOn;
}

/** As the JSON that a script keeps. */
export function freezeParties(
  clinic: Clinic,
  patient: Patient,
  prescriber: Pick<Parties, 'prescriberNumber' | 'prescriberAddress' | 'prescriberPhone'>,
): string {
  const parties: Parties = {
    ...prescriber,
    patientName: fullName(patient),
    birthDate: patient.birthDate,
    patientAddress: addressOf(patient),
    premises: `${clinic.name}, ${addressOf(clinic)}`,
  };
  return JSON.stringify(parties);
}

/** What the caller's signature adds to a script. */
export async function signatureOn(
  { tx, actor, clinic, now }: Change & AtAClinic,
  patient: Patient,
  prescriberAddress: string,
): Promise<{
  status: 'signed';
  prescriberId: string;
  prescriberName: string;
  signedAt: string;
  parties: string;
}> {
  if (!patient.street || !patient.suburb)
    throw conflict('no_address', "A script must have the patient's address. Add it first.");
  const { number } = await tx
    .selectFrom('credentials')
    .select('number')
    .where((row) => row.and({ userId: actor.id, kind: 'registration' }))
    .orderBy('expiresOn', 'desc')
    .executeTakeFirstOrThrow();
  const { phone } = await tx
    .selectFrom('users')
    .select('phone')
    .where('id', '=', actor.id)
    .executeTakeFirstOrThrow();
  const parties = freezeParties(clinic, patient, {
    prescriberNumber: number,
    prescriberAddress,
    prescriberPhone: phone || clinic.phone,
  });
  return { status: 'signed', prescriberId: actor.id, prescriberName: actor.name, signedAt: now, parties };
}

export async function usualAddressOf(db: Db, doctorId: string, clinic: Clinic): Promise<string> {
  const last = await db
    .selectFrom('scripts')
    .select('parties')
    .where((row) => row.and({ prescriberId: doctorId, clinicId: clinic.id }))
    .where('signedAt', 'is not', null)
    .orderBy('signedAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.parties ? Parties.parse(JSON.parse(last.parties)).prescriberAddress : addressOf(clinic);
}

export async function closeScript(
  { tx, actor, now }: Work,
  { id }: Pick<Script, 'id'>,
  status: StoredScriptStatus,
  reason: string,
): Promise<void> {
  await tx
    .updateTable('scripts')
    .set({ status, reason, endedAt: now, endedByName: actor.name })
    .where('id', '=', id)
    .execute();
}

/** So that no doctor is left to consult a patient who has gone. */
export async function withdrawRequestsOf(work: Work, visitId: string, reason: string): Promise<void> {
  const requests = await work.tx
    .selectFrom('scripts')
    .select('id')
    .where((row) => row.and({ visitId, status: 'requested' }))
    .execute();
  for (const request of requests) await closeScript(work, request, 'withdrawn', reason);
}
