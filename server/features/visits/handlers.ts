import {
  amendVisit,
  completeVisit,
  getOffering,
  getVisitRecord,
  saveChart,
} from '#shared/visits/contract.ts';
import { atClinicOf, ofPatient } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { aboutRecord } from '../audit/audit.ts';
import { readPatient } from '../patients/patients.ts';
import { nameChart, requireChartVersion, writeChart } from './charts.ts';
import { amend, complete } from './completing.ts';
import { describeVisit } from './describing.ts';
import { readOffering } from './stock.ts';
import { announceVisits } from './telling.ts';
import { readVisit, readVisitTo } from './visits.ts';

const treating = atClinicOf('visits', 'id', 'Treat');

export const visitHandlers: Handler[] = [
  handleQuery(getVisitRecord, {
    access: atClinicOf('visits', 'id'),
    run: async (context) =>
      describeVisit(context, await readVisit(context.db, context.input.id), context.input.limitNotes),
    audit: ({ clinic }, { patientId }) => ({
      summary: "Read a patient's visit",
      recordId: patientId,
      clinicId: clinic.id,
    }),
  }),

  handleQuery(getOffering, {
    access: ofPatient,
    run: async ({ db, clinic, input, now }) =>
      readOffering(db, clinic, (await readPatient(db, input.patientId)).id, now),
  }),

  handleCommand(saveChart, {
    access: treating,
    async run(work) {
      const { tx, actor, clinic, input } = work;
      const visit = await readVisitTo('chart', tx, input.id);
      requireChartVersion(visit, input.version);
      const version = await writeChart(work, visit, await nameChart(tx, clinic, visit, input));
      await announceVisits(work, actor.id);
      return { id: visit.id, version };
    },
    audit: aboutRecord("Changed a visit's chart"),
  }),

  handleCommand(completeVisit, {
    access: treating,
    async run(work) {
      const { tx, input } = work;
      const visit = await readVisitTo('complete', tx, input.id);
      requireChartVersion(visit, input.version);
      await complete(work, visit, input.treatedAt);
      await announceVisits(work);
      return visit;
    },
    audit: aboutRecord('Completed a visit'),
  }),

  handleCommand(amendVisit, {
    access: treating,
    async run(work) {
      const { tx, input } = work;
      const visit = await readVisitTo('amend', tx, input.id);
      requireChartVersion(visit, input.version);
      await amend(work, visit, input);
      await announceVisits(work);
      return visit;
    },
    audit: aboutRecord('Amended a treatment'),
  }),
];
