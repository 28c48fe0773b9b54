/** Writes the demo's visits as rows, many at a time: through the handlers, they would take longer than the demo has to start. */
import type { Insertable } from 'kysely';
import { templateFor } from '#shared/aftercare/choosing.ts';
import type { AftercareTemplate } from '#shared/aftercare/contract.ts';
import { formsFor } from '#shared/consent/choosing.ts';
import { type ConsentForm, FormKind, type FormSnapshot } from '#shared/consent/form.ts';
import { DURATION, TREATING } from '#shared/constants.ts';
import { type Spot, zoneAt } from '#shared/face-map/face.ts';
import { addressOf, type Patient } from '#shared/patients/patient.ts';
import { lastDayOfScript } from '#shared/scripts/script.ts';
import { DEFAULT_PREFERENCES } from '#shared/settings/contract.ts';
import { addMilliseconds, dateIn, formatDate } from '#shared/values/dates.ts';
import { ONE_UNIT } from '#shared/values/quantity.ts';
import { fullName } from '#shared/values/text.ts';
import { type Point, totalsByProduct } from '#shared/visits/chart.ts';
import { formatNumber } from '../db/counters.ts';
import { type Db, newId } from '../db/database.ts';
import { inBatches } from '../db/lists.ts';
import type { Tables } from '../db/tables/index.ts';
import type { AftercareSheet } from '../features/aftercare/sheet.ts';
import { describeGiven } from '../features/aftercare/sheets.ts';
import { readTemplates } from '../features/aftercare/templates.ts';
import { type AreaRow, selectAreas } from '../features/clinical-catalogue/areas.ts';
import { addForm, describeForms, readSignableForms, selectForms } from '../features/consent/forms.ts';
import type { Row as Product } from '../features/drug-products/products.ts';
import { freezeParties } from '../features/scripts/prescribing.ts';
import { pointRows } from '../features/visits/charts.ts';
import { found } from '../refusal.ts';
import { answerOf, PATTERNS, SIGNATURE, TOXIN } from './case-notes.ts';
import type { DemoClinic } from './network.ts';

export const FEES = { scriptFee: 2500, dispenseFee: 1500 };

/** In the order that their foreign keys need. */
const TABLES = [
  'visits',
  'chartPoints',
  'visitPostings',
  'visitNotes',
  'signedForms',
  'scripts',
  'scriptItems',
  'scriptLimits',
  'scriptUses',
  'doctorFees',
] as const;
type Rows = { [Table in (typeof TABLES)[number]]: Insertable<Tables[Table]>[] };

const noRows = (): Rows => ({
  visits: [],
  chartPoints: [],
  visitPostings: [],
  visitNotes: [],
  signedForms: [],
  scripts: [],
  scriptItems: [],
  scriptLimits: [],
  scriptUses: [],
  doctorFees: [],
});

export interface Case {
  id: string;
  clinic: DemoClinic;
  patient: Patient;
  product: Product;
  /** When the treatment is, or would be, given. */
  at: string;
  points: Point[];
}

export interface Catalogue {
  forms: ConsentForm[];
  areas: AreaRow[];
  products: Product[];
  templates: AftercareTemplate[];
}

export class Casebook {
  rows = noRows();
  readonly #catalogue: Catalogue;
  #scriptCount = 0;

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
  }

  /** One organisation takes its own copies of the network's forms. */
  static async open(tx: Db, now: string, organizationId: string): Promise<Casebook> {
    for (const form of await readSignableForms(tx, organizationId))
      await addForm({ root: tx, now }, organizationId, form);
    return new Casebook({
      forms: await describeForms(tx, await selectForms(tx).execute()),
      areas: await selectAreas(tx, null).execute(),
      products: await tx.selectFrom('clinicalProducts').selectAll().execute(),
      templates: await readTemplates(tx, null),
    });
  }

  /** A case with a usual pattern of injections, and no batch yet. */
  plan(clinic: DemoClinic, patient: Patient, productName: string, at: string, variant: number): Case {
    const product = found(
      this.#catalogue.products.find(({ name }) => name === productName),
      'product',
    );
    const patterns = PATTERNS[productName] ?? TOXIN;
    const points = (patterns[variant % patterns.length] ?? []).map(([x, y, dose]): Point => {
      const spot: Spot = { view: 'front', x, y };
      const area = found(
        this.#catalogue.areas.find(({ zone }) => zone === zoneAt(spot)),
        'area',
      );
      const given = { productId: product.id, productName, unit: product.unit, quantity: dose * ONE_UNIT };
      return {
        ...given,
        spot,
        areaId: area.id,
        areaName: area.name,
        batchId: null,
        batchNumber: '',
        methodId: null,
        methodName: '',
      };
    });
    return { id: newId(), clinic, patient, product, at, points };
  }

  addVisit(
    { id, clinic, patient, product, at, points }: Case,
    columns: Partial<Insertable<Tables['visits']>>,
  ): void {
    const checkedInAt = addMilliseconds(at, -TREATING.usualMinutes * DURATION.minute);
    this.rows.visits.push({
      id,
      clinicId: clinic.id,
      patientId: patient.id,
      status: 'checkedIn',
      practitionerId: clinic.practitioner.id,
      practitionerName: clinic.practitioner.name,
      treatmentTypeId: product.treatmentTypeId,
      startsAt: checkedInAt,
      endsAt: at,
      checkedInAt,
      isWalkIn: false,
      note: '',
      createdAt: checkedInAt,
      ...columns,
    });
    this.rows.chartPoints.push(...pointRows({ id, clinicId: clinic.id }, points));
  }

  addForms({ clinic, patient, product, at }: Case): void {
    const patientName = fullName(patient);
    const forms = this.#catalogue.forms.filter(({ organizationId }) =>
      [null, clinic.organizationId].includes(organizationId),
    );
    for (const form of FormKind.options
      .toReversed()
      .flatMap((kind) => formsFor(forms, kind, product.treatmentTypeId))) {
      const snapshot: FormSnapshot = {
        kioskName: '',
        clinicName: clinic.name,
        timeZone: clinic.timeZone,
        patientName,
        birthDate: patient.birthDate,
        introduction: form.introduction,
        questions: form.questions.map((question) => ({ ...question, answer: answerOf(question, patient) })),
        signature: { name: patientName, strokes: SIGNATURE, isTyped: false, relationship: '' },
      };
      this.rows.signedForms.push({
        id: newId(),
        clinicId: clinic.id,
        patientId: patient.id,
        formId: form.id,
        name: form.name,
        kind: form.kind,
        snapshot: JSON.stringify(snapshot),
        witnessName: clinic.practitioner.name,
        signedAt: addMilliseconds(at, -25 * DURATION.minute),
      });
    }
  }

  /** A clinic with no doctor of its own works from an outside prescriber's scripts. */
  addScript(
    { id: visitId, clinic, patient, product, at, points }: Case,
    status: 'requested' | 'signed',
    treatments: number,
  ): { id: string; number: string } {
    const script = { id: newId(), number: formatNumber('script', ++this.#scriptCount) };
    const [clinicId, itemId, reviewedOn] = [clinic.id, newId(), dateIn(at, clinic.timeZone)];
    const askedAt = addMilliseconds(at, -15 * DURATION.minute);
    const signature = {
      consultation: 'video' as const,
      consultationNotes: 'History and screening reviewed. Realistic goals, and no contraindication.',
      reviewedOn,
      expiresOn: lastDayOfScript(DEFAULT_PREFERENCES.scriptRules, clinic.state, reviewedOn),
      signedAt: addMilliseconds(at, -10 * DURATION.minute),
      parties: freezeParties(clinic, patient, {
        prescriberNumber: 'MED0001234567',
        prescriberAddress: addressOf(clinic),
        prescriberPhone: clinic.phone,
      }),
    };
    this.rows.scripts.push({
      ...script,
      originalId: script.id,
      clinicId,
      patientId: patient.id,
      visitId,
      status,
      prescriberId: clinic.doctor?.id,
      prescriberName: clinic.prescriberName,
      isOutside: !clinic.doctor,
      requestedById: clinic.practitioner.id,
      requestedByName: clinic.practitioner.name,
      askedAt,
      consultationNotes: '',
      createdAt: askedAt,
      ...(status === 'signed' && signature),
    });
    const { id: productId, name: productName, strength, unit } = product;
    this.rows.scriptItems.push({
      id: itemId,
      clinicId,
      scriptId: script.id,
      productId,
      productName,
      strength,
      unit,
      treatments,
      intervalDays: 84,
    });
    for (const area of totalsByProduct(points).flatMap(({ areas }) => areas))
      this.rows.scriptLimits.push({ id: newId(), clinicId, itemId, ...area });
    return script;
  }

  addTreatment(given: Case, scriptId: string, movementId: string): void {
    const { id: visitId, clinic, patient, product, at, points } = given;
    const { practitioner, doctor } = clinic;
    const [place, day] = [{ clinicId: clinic.id, visitId }, dateIn(at, clinic.timeZone)];
    const template = templateFor(this.#catalogue.templates, product);
    const aftercare: AftercareSheet = {
      letterhead: {
        name: clinic.name,
        address: addressOf(clinic),
        phone: clinic.phone,
        timeZone: clinic.timeZone,
        paperSize: 'A4',
      },
      patientName: fullName(patient),
      practitionerName: practitioner.name,
      day: formatDate(day),
      given: describeGiven(points),
      sections: template ? [template] : [],
    };
    this.addVisit(given, {
      status: 'completed',
      treatedAt: at,
      treatedOn: day,
      aftercare: JSON.stringify(aftercare),
    });
    this.addForms(given);
    this.rows.visitPostings.push({ id: newId(), ...place, movementId });
    this.rows.scriptUses.push({
      id: newId(),
      ...place,
      scriptId,
      originalId: scriptId,
      productId: product.id,
      usedOn: day,
    });
    if (doctor)
      this.rows.doctorFees.push({
        id: newId(),
        ...place,
        scriptId,
        doctorId: doctor.id,
        amount: FEES.scriptFee,
        earnedOn: day,
      });
    this.rows.visitNotes.push({
      id: newId(),
      ...place,
      authorId: practitioner.id,
      authorName: practitioner.name,
      proceduralNote: 'Skin cleansed. Tolerated well, with no bleeding or blanching. Aftercare explained.',
      additionalNote: '',
      createdAt: at,
    });
  }

  async save(tx: Db): Promise<void> {
    for (const table of TABLES) {
      for (const rows of inBatches<Rows[typeof table][number]>(this.rows[table]))
        await tx.insertInto(table).values(rows).execute();
    }
    await tx.updateTable('counters').set({ value: this.#scriptCount }).where('name', '=', 'script').execute();
    this.rows = noRows();
  }
}
