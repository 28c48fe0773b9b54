import {
  answerRecall,
  endRecall,
  getRecall,
  listRecalls,
  listTracedPatients,
  openRecall,
  type Recall,
  remindOfRecall,
  searchRecallable,
  traceBatch,
  tracedPatientsCsv,
} from '#shared/recalls/contract.ts';
import { RECALL_ANSWERS } from '#shared/recalls/states.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { idsOf, matches, readPage } from '../../db/lists.ts';
import { holding, holdingEither, holds } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { handleList } from '../../http/list-handler.ts';
import { conflict, found } from '../../refusal.ts';
import { atEach, type AuditNote } from '../audit/audit.ts';
import { claimClinic } from '../clinics/clinics.ts';
import { notify } from '../notifications/notify.ts';
import { networkHoldersOf } from '../notifications/recipients.ts';
import {
  type Reaching,
  finishRecall,
  readRecall,
  selectRecalls,
  startRecall,
  tellClinics,
} from './recalls.ts';
import { readHoldings, readTracedPatients, readTracedProducts } from './tracing.ts';

const keeperOrReviewer = holdingEither('Drug', 'Compliance');

function auditAtEach(act: string, { id, batchNumber, productName, clinics }: Reaching): AuditNote[] {
  return atEach(idsOf(clinics), { summary: `${act} batch ${batchNumber} of ${productName}`, recordId: id });
}

function requireStillOpen(recall: Recall): Recall {
  if (recall.status !== 'open') throw conflict('ended', 'This recall has ended.');
  return recall;
}

export const recallHandlers: Handler[] = [
  handleQuery(traceBatch, {
    access: keeperOrReviewer,
    async run({ db, input }) {
      const trace = { ...input, productIds: [] };
      return { products: await readTracedProducts(db, trace), holdings: await readHoldings(db, trace) };
    },
  }),

  handleQuery(searchRecallable, {
    access: holding('Compliance'),
    run({ db, input }) {
      const products = db.selectFrom('clinicalProducts').selectAll().where('organizationId', 'is', null);
      return readPage(products.where(matches('identity', input.search)), input, ['identity']);
    },
  }),

  ...handleList(listTracedPatients, tracedPatientsCsv, {
    access: holding('Drug', 'Patients'),
    read: ({ db, input }) => readTracedPatients(db, input),
    audit: ({ input }, patients) =>
      atEach(
        patients.map(({ clinicId }) => clinicId),
        { summary: `Read which patients had batch ${input.batchNumber}` },
      ),
    title: 'recall contacts',
    columns: {
      Clinic: (patient) => patient.clinicName,
      "Clinic's phone": (patient) => patient.clinicPhone,
      Patient: (patient) => patient.name,
      'Date of birth': (patient) => patient.birthDate,
      Phone: (patient) => patient.phone,
      'Last given': ({ doses }) => doses.at(-1)?.on ?? null,
      Doses: ({ doses }) =>
        doses
          .map(
            ({ on, quantity, unit, productName }) =>
              `${on}: ${formatQuantity(quantity, unit)} of ${productName}`,
          )
          .join('\n'),
      Prescribers: ({ doses }) => [...new Set(doses.map((dose) => dose.prescriberName))].join(', '),
    },
  }),

  handleQuery(listRecalls, {
    access: keeperOrReviewer,
    run({ db, input }) {
      const recalls = selectRecalls(db).where(matches('searchText', input.search));
      return readPage(input.status ? recalls.where('status', '=', input.status) : recalls, input, [
        'openedAt',
        'id',
      ]);
    },
  }),

  handleQuery(getRecall, {
    access: keeperOrReviewer,
    async run({ db, actor, input }) {
      const recall = await readRecall(db, input.id);
      return holds(actor, 'Compliance') ? recall : { ...recall, next: [] };
    },
  }),

  handleCommand(openRecall, {
    access: holding('Compliance'),
    run: (work) => startRecall(work, work.input),
    audit: (_, recall) => auditAtEach('Recalled', recall),
  }),

  // Not `atClinic`: the owners of a clinic that has closed still have its patients to contact.
  handleCommand(answerRecall, {
    access: holding('Drug'),
    async run(work) {
      const { tx, root, actor, now } = work;
      const { id, clinicId, answer, note } = work.input;
      await claimClinic(tx, clinicId);
      const recall = requireStillOpen(await readRecall(tx, id));
      const clinic = found(
        recall.clinics.find((each) => each.id === clinicId),
        'recall',
      );
      if (answer === 'done' && clinic.holdings.some(({ onHand, inTransit }) => onHand + inTransit > 0)) {
        const message = `${clinic.name} still has some of this batch, or has some on its way. Return or discard it first.`;
        throw conflict('holds_stock', message, 'answer');
      }
      await tx
        .updateTable('recallClinics')
        .set({ answer, note, answeredByName: actor.name, answeredAt: now })
        .where((row) => row.and({ recallId: id, clinicId }))
        .execute();
      const values = {
        clinic: clinic.name,
        product: recall.productName,
        batch: recall.batchNumber,
        answer: RECALL_ANSWERS[answer].toLowerCase(),
      };
      await notify(
        work,
        await networkHoldersOf(root, 'Compliance'),
        'recallAnswered',
        values,
        `recalls/${id}`,
      );
      return recall;
    },
    audit: ({ input: { clinicId, answer } }, { id, batchNumber }) => ({
      summary: `Answered the recall of batch ${batchNumber}: ${RECALL_ANSWERS[answer].toLowerCase()}`,
      recordId: id,
      clinicId,
    }),
  }),

  handleCommand(remindOfRecall, {
    access: holding('Compliance'),
    async run(change) {
      const recall = requireStillOpen(await readRecall(change.tx, change.input.id));
      const clinics = recall.clinics.filter(({ answer }) => answer !== 'done');
      await tellClinics(change, recall, idsOf(clinics), 'recall');
      return { ...recall, clinics, clinicCount: clinics.length };
    },
    audit: (_, recall) => auditAtEach('Sent a reminder of the recall of', recall),
  }),

  handleCommand(endRecall, {
    access: holding('Compliance'),
    run: (change) => finishRecall(change, change.input),
    audit: ({ input }, recall) =>
      auditAtEach(`${input.status === 'closed' ? 'Closed' : 'Withdrew'} the recall of`, recall),
  }),
];
