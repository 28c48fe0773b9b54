/** A treatment's aftercare is frozen as it is completed, so it reads the same whenever it is printed or mailed. */
import { templateFor } from '#shared/aftercare/choosing.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import { formatDate } from '#shared/values/dates.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { fullName } from '#shared/values/text.ts';
import { type Point, totalsByProduct } from '#shared/visits/chart.ts';
import type { Change, RootChange, Services } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import type { SavedFile } from '../../http/handler.ts';
import { conflict } from '../../refusal.ts';
import { contactOf, readLetterhead } from '../clinics/letterhead.ts';
import { hasMailServer } from '../mail/mail-server.ts';
import { sendMail } from '../mail/outbox.ts';
import { readProductsOf } from '../visits/charts.ts';
import { readVisit, type Visit } from '../visits/visits.ts';
import { AftercareSheet } from './sheet.ts';
import { readTemplates } from './templates.ts';

type AtClinic = Change & { clinic: Clinic };

export function describeGiven(points: Point[]): AftercareSheet['given'] {
  return totalsByProduct(points).map(({ productId, productName, quantity, unit, areas }) => ({
    product: productName,
    amount: formatQuantity(quantity, unit),
    areas: areas.map(({ areaName }) => areaName).join(', '),
    batches: [
      ...new Set(
        points.filter((point) => point.productId === productId).map(({ batchNumber }) => batchNumber),
      ),
    ].join(', '),
  }));
}

export async function keepAftercare({ tx, clinic }: AtClinic, visit: Visit, points: Point[]): Promise<void> {
  const templates = await readTemplates(tx, clinic.organizationId);
  const chosen = (await readProductsOf(tx, points)).flatMap(
    (product) => templateFor(templates, product) ?? [],
  );
  const sheet = AftercareSheet.parse({
    letterhead: await readLetterhead(tx, clinic),
    patientName: fullName(visit),
    practitionerName: visit.practitionerName,
    day: formatDate(visit.treatedOn ?? ''),
    given: describeGiven(points),
    sections: [...new Set(chosen)],
  });
  await tx
    .updateTable('visits')
    .set({ aftercare: points.length > 0 ? JSON.stringify(sheet) : null })
    .where('id', '=', visit.id)
    .execute();
}

export function requireAftercare({ aftercare }: Visit): AftercareSheet {
  if (!aftercare)
    throw conflict('no_aftercare', 'Aftercare comes with a completed treatment, and this visit has none.');
  return AftercareSheet.parse(JSON.parse(aftercare));
}

export async function mailAftercare(
  change: AtClinic & RootChange,
  { id, email, firstName }: Visit,
): Promise<void> {
  const { tx, root, now, clinic } = change;
  await sendMail(
    change,
    email,
    'aftercare',
    { firstName, clinic: clinic.name, contact: contactOf(clinic) },
    { aftercareVisitId: id },
  );
  // With no server it is only kept, and the patient has had nothing.
  if (await hasMailServer(root))
    await tx.updateTable('visits').set({ aftercareSentAt: now }).where('id', '=', id).execute();
}

export async function printAftercare({ documents }: Services, db: Db, visitId: string): Promise<SavedFile> {
  const visit = await readVisit(db, visitId);
  return {
    name: `aftercare-${visit.treatedOn}.pdf`,
    bytes: await documents.render('renderAftercarePdf', requireAftercare(visit)),
  };
}
