import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Page } from '#shared/api/lists.ts';
import {
  type HistorySearch,
  listTreatmentLog,
  listTreatments,
  type LoggedDose,
  type Treatment,
  treatmentLogCsv,
  treatmentsCsv,
} from '#shared/treatment-history/contract.ts';
import { ONE_UNIT } from '#shared/values/quantity.ts';
import { fullName } from '#shared/values/text.ts';
import { describeDoses } from '#shared/visits/chart.ts';
import { ADVERSE_KINDS } from '#shared/visits/contract.ts';
import type { Db } from '../../db/database.ts';
import { among, idsOf, matches, readPage, requireAll, totalOf } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { type Columns, yesOrNo } from '../../documents/csv.ts';
import { holding } from '../../http/access.ts';
import type { Handler } from '../../http/handler.ts';
import { handleList } from '../../http/list-handler.ts';
import { atEach, type AuditNote } from '../audit/audit.ts';
import { selectClinicIds } from '../clinics/scope.ts';
import { readPatient } from '../patients/patients.ts';
import { readPoints } from '../visits/charts.ts';

type Row = ExpressionBuilder<Tables, 'visits'>;

async function conditionOf(db: Db, search: HistorySearch): Promise<(row: Row) => Expression<SqlBool>> {
  const { nurseId, doctorId, from, to, filter } = search;
  const inScope = await selectClinicIds(db, search);
  await requireAll(
    db,
    'users',
    [nurseId, doctorId].flatMap((id) => (id ? [{ id }] : [])),
  );
  const patient = search.patientId ? await readPatient(db, search.patientId) : undefined;
  const sought = db
    .selectFrom('patients')
    .select('patients.id')
    .where(matches('patients.searchText', search.search));
  const scripted = db
    .selectFrom('scriptUses')
    .innerJoin('scripts', 'scripts.id', 'scriptUses.scriptId')
    .select('scriptUses.visitId');
  const filtered = {
    scripted,
    amended: db.selectFrom('visitAmendments').select('visitId'),
    adverse: db.selectFrom('visitOutcomes').select('visitId').where('kind', 'in', ADVERSE_KINDS),
  };
  return (row) =>
    row.and(
      [
        row('visits.treatedAt', 'is not', null),
        inScope('visits.clinicId'),
        search.search ? row('visits.patientId', 'in', sought) : undefined,
        patient && row('visits.patientId', '=', patient.id),
        nurseId ? row('practitionerId', '=', nurseId) : undefined,
        doctorId
          ? row('practitionerId', '=', doctorId).or(
              'visits.id',
              'in',
              scripted.where('prescriberId', '=', doctorId),
            )
          : undefined,
        from ? row('treatedOn', '>=', from) : undefined,
        to ? row('treatedOn', '<=', to) : undefined,
        filter && row('visits.id', 'in', filtered[filter]),
      ].filter((condition) => condition !== undefined),
    );
}

const OCCASION = [
  'visits.patientId',
  'visits.clinicId',
  'practitionerName',
  'treatedOn as appointmentDate',
  'firstName',
  'lastName',
  'clinics.name as clinicName',
] as const;

const orderOf = ({ sort }: HistorySearch): ('patients.searchText' | 'visits.treatedAt' | 'visits.id')[] => [
  ...(sort === 'patient' ? (['patients.searchText'] as const) : []),
  'visits.treatedAt',
  'visits.id',
];

async function readTreatments(db: Db, search: HistorySearch): Promise<Page<Treatment>> {
  const treated = db.selectFrom('visits').where(await conditionOf(db, search));
  const visits = treated
    .innerJoin('patients', 'patients.id', 'visits.patientId')
    .innerJoin('clinics', 'clinics.id', 'visits.clinicId')
    .select(['visits.id', ...OCCASION])
    .$narrowType<{ appointmentDate: string }>();
  const page = await readPage(visits, search, orderOf(search), await totalOf(treated));
  const ids = idsOf(page.items);
  const points = await readPoints(db, ids);
  const prescribers = await db
    .selectFrom('scriptUses')
    .innerJoin('scripts', 'scripts.id', 'scriptUses.scriptId')
    .select(['scriptUses.visitId', 'prescriberName'])
    .distinct()
    .where(among('scriptUses.visitId', ids))
    .orderBy('prescriberName')
    .execute();
  const amended = await db
    .selectFrom('visitAmendments')
    .select('visitId')
    .where(among('visitId', ids))
    .execute();
  const adverse = await db
    .selectFrom('visitOutcomes')
    .select('visitId')
    .where(among('visitId', ids))
    .where('kind', 'in', ADVERSE_KINDS)
    .execute();

  const items = page.items.map((visit) => {
    const isItsOwn = ({ visitId }: { visitId: string }): boolean => visitId === visit.id;
    return {
      ...visit,
      patientName: fullName(visit),
      doses: describeDoses(points.get(visit.id) ?? []),
      prescriberNames: prescribers
        .filter(isItsOwn)
        .map(({ prescriberName }) => prescriberName)
        .join(', '),
      isAmended: amended.some(isItsOwn),
      hasAdverseEvent: adverse.some(isItsOwn),
    };
  });
  return { ...page, items };
}

async function readLog(db: Db, search: HistorySearch): Promise<Page<LoggedDose>> {
  const charted = db
    .selectFrom('visits')
    .where(await conditionOf(db, search))
    .innerJoin('chartPoints', 'chartPoints.visitId', 'visits.id');
  const doses = charted
    .innerJoin('patients', 'patients.id', 'visits.patientId')
    .innerJoin('clinics', 'clinics.id', 'visits.clinicId')
    .select([
      'chartPoints.id',
      'visitId',
      'productName',
      'batchNumber',
      'areaName',
      'methodName',
      'quantity',
      'unit',
      ...OCCASION,
    ])
    .$narrowType<{ appointmentDate: string }>();
  const page = await readPage(doses, search, [...orderOf(search), 'position'], await totalOf(charted));
  return { ...page, items: page.items.map((dose) => ({ ...dose, patientName: fullName(dose) })) };
}

const OCCASION_COLUMNS: Columns<Treatment | LoggedDose> = {
  Date: ({ appointmentDate }) => appointmentDate,
  Patient: ({ patientName }) => patientName,
  Clinic: ({ clinicName }) => clinicName,
  'Treated by': ({ practitionerName }) => practitionerName,
};

const audit = ({ input }: { input: HistorySearch }, rows: { clinicId: string }[]): AuditNote[] =>
  atEach(
    rows.map(({ clinicId }) => clinicId),
    { summary: 'Read the treatment history', recordId: input.patientId },
  );

export const historyHandlers: Handler[] = [
  ...handleList(listTreatments, treatmentsCsv, {
    access: holding('Patients'),
    read: ({ db, input }) => readTreatments(db, input),
    title: 'treatment history',
    columns: {
      ...OCCASION_COLUMNS,
      Given: ({ doses }) => doses,
      Prescriber: ({ prescriberNames }) => prescriberNames,
      Amended: ({ isAmended }) => yesOrNo(isAmended),
      'Adverse event': ({ hasAdverseEvent }) => yesOrNo(hasAdverseEvent),
    },
    audit,
  }),

  ...handleList(listTreatmentLog, treatmentLogCsv, {
    access: holding('Patients'),
    read: ({ db, input }) => readLog(db, input),
    title: 'treatment log',
    columns: {
      ...OCCASION_COLUMNS,
      Product: ({ productName }) => productName,
      Batch: ({ batchNumber }) => batchNumber,
      Area: ({ areaName }) => areaName,
      Method: ({ methodName }) => methodName,
      Dose: ({ quantity }) => quantity / ONE_UNIT,
      Unit: ({ unit }) => unit,
    },
    audit,
  }),
];
