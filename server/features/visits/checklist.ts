/** Gathers the facts for "May I treat now?". The screen, today's list and the completion all ask here. */
import { ROLES } from '#shared/access/roles.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import { formsFor } from '#shared/consent/choosing.ts';
import {
  type ConsentForm,
  type FormKind,
  screensForDysmorphia,
  type SignedForm,
} from '#shared/consent/form.ts';
import { DURATION, TREATING } from '#shared/constants.ts';
import { type Cover, findCover } from '#shared/scripts/coverage.ts';
import type { Script } from '#shared/scripts/script.ts';
import { addMilliseconds, dateIn } from '#shared/values/dates.ts';
import { countOf } from '#shared/values/text.ts';
import { type Chart, type Point, totalsByProduct } from '#shared/visits/chart.ts';
import { type Check, checkAge, checkForms, checkRegistration, met, unmet } from '#shared/visits/checklist.ts';
import type { VisitStatus } from '#shared/visits/states.ts';
import type { Db } from '../../db/database.ts';
import { readApprovers } from '../approvals/approvers.ts';
import type { Actor } from '../auth/actor.ts';
import { type Offered, readOffered, whyNotOffered } from '../clinical-catalogue/offered.ts';
import { readSignableForms } from '../consent/forms.ts';
import { readSignedForms } from '../consent/signed-forms.ts';
import { hasCredentialInReview } from '../credentials/in-review.ts';
import { noDoctorAt } from '../scripts/asking.ts';
import { readPatientsScripts } from '../scripts/scripts.ts';
import { readProductsOf } from './charts.ts';
import { whyBadlyCharted, whyUnavailable } from './stock.ts';
import type { Visit } from './visits.ts';

/** What is the same for every visit at a clinic. */
export interface Setting {
  db: Db;
  now: string;
  clinic: Clinic;
  offered: Offered;
  forms: ConsentForm[];
  allowsMinors: boolean;
}

export async function readSetting(db: Db, clinic: Clinic, now: string): Promise<Setting> {
  const { organizationId } = clinic;
  const { allowsMinors } = await db
    .selectFrom('organizations')
    .select('allowsMinors')
    .where('id', '=', organizationId)
    .executeTakeFirstOrThrow();
  return {
    db,
    now,
    clinic,
    allowsMinors,
    offered: await readOffered(db, clinic),
    forms: await readSignableForms(db, organizationId),
  };
}

export interface Treater {
  id: string;
  name: string;
  prescribes: boolean;
}

export const asTreater = ({ id, name, role }: Actor): Treater => ({
  id,
  name,
  prescribes: Boolean(ROLES[role].prescribes),
});

export const bookedTreater = ({ practitionerId, practitionerName }: Visit): Treater | undefined =>
  practitionerId ? { id: practitionerId, name: practitionerName, prescribes: false } : undefined;

/** The patient's last visit before this time at which something was given. */
export function findLastTreatment(
  db: Db,
  { id, patientId }: Visit,
  at: string,
): Promise<{ id: string; treatedAt: string } | undefined> {
  return db
    .selectFrom('visits')
    .select(['id', 'treatedAt'])
    .where('patientId', '=', patientId)
    .where('id', '!=', id)
    .where('treatedAt', '<=', at)
    .where((visit) =>
      visit.exists(
        visit
          .selectFrom('chartPoints')
          .select('chartPoints.id')
          .whereRef('chartPoints.visitId', '=', 'visits.id'),
      ),
    )
    .orderBy('treatedAt', 'desc')
    .limit(1)
    .$narrowType<{ treatedAt: string }>()
    .executeTakeFirst();
}

/** A form counts for one treatment: it was signed since the last, and not too long ago. */
export async function readCountingForms(db: Db, visit: Visit, at: string): Promise<SignedForm[]> {
  const oldest = addMilliseconds(at, -TREATING.formDays * DURATION.day);
  const last = (await findLastTreatment(db, visit, at))?.treatedAt ?? '';
  return readSignedForms(db, visit.patientId, { after: last > oldest ? last : oldest, until: at });
}

export async function checkPaperwork(
  { db, clinic, forms, allowsMinors }: Setting,
  visit: Visit,
  points: Point[],
  at: string,
): Promise<Check[]> {
  const patient = { birthDate: visit.birthDate, day: dateIn(at, clinic.timeZone) };
  const signings = (await readCountingForms(db, visit, at)).map((form) => ({
    ...form,
    signedOn: dateIn(form.signedAt, clinic.timeZone),
    isByGuardian: form.signature.relationship !== '',
    screensForDysmorphia: screensForDysmorphia(form),
  }));
  const isPlanned = points.length > 0;
  const typeIds = isPlanned
    ? (await readProductsOf(db, points)).map(({ treatmentTypeId }) => treatmentTypeId)
    : [visit.treatmentTypeId];
  const check = (kind: FormKind): Check[] => {
    const needed = typeIds.map((typeId) => formsFor(forms, kind, typeId));
    return checkForms(
      kind,
      needed.some(({ length }) => length === 0) ? [] : [...new Set(needed.flat())],
      signings,
      patient,
    );
  };
  return [
    checkAge(patient, allowsMinors),
    ...check('screening'),
    ...(isPlanned || visit.treatmentTypeId
      ? check('consent')
      : [unmet('consent', 'The form to sign depends on the plan.')]),
  ];
}

function checkPlan({ offered }: Setting, points: Point[]): Check {
  if (points.length === 0) return unmet('plan', 'Nothing is charted yet.');
  const problem = points.map((point) => whyNotOffered(offered, point)).find(Boolean);
  return problem ? unmet('plan', problem) : met('plan', `${countOf(points.length, 'point')} charted.`);
}

export interface Scripting {
  checks: Check[];
  /** By product id. */
  covers: Map<string, Cover>;
  /** The request that this visit waits on. */
  request?: Script;
  /** Why its latest request was declined, while it still lacks a script. */
  declined: string;
}

export async function checkScripts(
  { db, clinic, now }: Setting,
  visit: Visit,
  points: Point[],
  at: string,
): Promise<Scripting> {
  // Until it is completed, nothing that a doctor signs afterwards can be an amendment of its script.
  const scripts = (await readPatientsScripts(db, visit.patientId, now)).filter(
    ({ isOutside, signedAt }) => visit.treatedAt !== null || isOutside || (signedAt ?? '') <= at,
  );
  const request = scripts.find(({ visitId, status }) => visitId === visit.id && status === 'requested');
  const needing = (await readProductsOf(db, points)).filter(({ isPrescriptionOnly }) => isPrescriptionOnly);
  const findings = totalsByProduct(points)
    .filter(({ productId }) => needing.some(({ id }) => id === productId))
    .map((total) =>
      findCover(scripts, { ...total, visitId: visit.id, at, day: dateIn(at, clinic.timeZone) }),
    );
  const problems = findings.flatMap(({ problem }) => problem ?? []);
  const covers = new Map(
    findings.flatMap(({ cover, problem }) => (cover && !problem ? [[cover.item.productId, cover]] : [])),
  );

  const latest = scripts.findLast(({ visitId }) => visitId === visit.id);
  const declined =
    problems.length > 0 && latest?.status === 'declined'
      ? `${latest.endedByName} declined: ${latest.reason}`
      : '';
  const hasNobodyToAsk =
    problems.length > 0 && (await readApprovers(db, clinic.id, dateIn(now, clinic.timeZone))).length === 0;
  const obstacles = [hasNobodyToAsk && noDoctorAt(clinic), declined].filter(Boolean);

  function summary(): Check[] {
    if (request && (problems.length > 0 || points.length === 0))
      return [
        unmet(
          'script',
          [...problems, `${request.number} is waiting for ${request.prescriberName}.`].join(' '),
        ),
      ];
    if (problems.length > 0) return [unmet('script', [...problems, ...obstacles].join(' '))];
    const used = new Set(
      Array.from(covers.values(), ({ script }) => `${script.number}, by ${script.prescriberName}.`),
    );
    return points.length === 0
      ? []
      : [met('script', [...used].join(' ') || 'None of these products needs one.')];
  }
  return { checks: summary(), covers, request, declined };
}

export async function checkTreater(
  { db, clinic, now }: Setting,
  treater: Treater | undefined,
): Promise<Check> {
  if (!treater) return unmet('registration', 'Whoever treats needs a current one.');
  const registrations = await db
    .selectFrom('credentials')
    .select('expiresOn')
    .where((row) => row.and({ userId: treater.id, kind: 'registration' }))
    .execute();
  const expiries = registrations.flatMap(({ expiresOn }) => expiresOn ?? []);
  const check = checkRegistration(treater.name, expiries, dateIn(now, clinic.timeZone));
  return check.isMet || !(await hasCredentialInReview(db, treater.id))
    ? check
    : unmet('registration', `${treater.name}'s credentials are waiting for the network to review them.`);
}

export interface Readiness extends Scripting {
  status: VisitStatus;
}

export async function readReadiness(
  setting: Setting,
  visit: Visit,
  chart: Chart,
  treater: Treater | undefined,
  at = setting.now,
): Promise<Readiness> {
  const { db, clinic, now } = setting;
  const points = chart.treatmentPlans;
  const scripting = await checkScripts(setting, visit, points, at);
  const shortage =
    (await whyBadlyCharted(db, clinic, chart, treater?.prescribes ?? false)) ??
    (await whyUnavailable(db, clinic, chart, at, now));
  const stock = shortage ? unmet('stock', shortage) : met('stock', 'Each batch is usable, and has enough.');
  const checks = [
    ...(await checkPaperwork(setting, visit, points, at)),
    checkPlan(setting, points),
    ...scripting.checks,
    await checkTreater(setting, treater),
    ...(points.length > 0 ? [stock] : []),
  ];
  const waiting = scripting.request ? 'awaitingScript' : 'checkedIn';
  return { ...scripting, checks, status: checks.every(({ isMet }) => isMet) ? 'ready' : waiting };
}
