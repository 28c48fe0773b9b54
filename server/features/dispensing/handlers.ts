import { MESSAGES } from '#shared/constants.ts';
import {
  approveDispenseRequest,
  cancelDispenseRequest,
  createDispenseRequest,
  dispense,
  dispenseRequestsCsv,
  getDispenseFee,
  getDispenseRequest,
  listDispensable,
  listDispenseRequests,
  receiveDispensed,
  rejectDispenseRequest,
} from '#shared/dispensing/contract.ts';
import { DISPENSE_STATES } from '#shared/dispensing/states.ts';
import { dateIn } from '#shared/values/dates.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { matches, readPage } from '../../db/lists.ts';
import { atClinicOf, holding, ofPatient } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { handleList } from '../../http/list-handler.ts';
import { aboutRecord, atEach } from '../audit/audit.ts';
import { selectClinicIds } from '../clinics/scope.ts';
import { readPatient } from '../patients/patients.ts';
import { readPreferences } from '../settings/settings.ts';
import { keepDispensed, moveTo, openRequest, readRequestTo, receive, requireScriptsStand } from './moving.ts';
import { describeRequests, readDispensable, readRequest, selectRequests } from './requests.ts';

const atPharmacy = atClinicOf('dispenseRequests', 'id', 'Fulfilment');

export const dispensingHandlers: Handler[] = [
  ...handleList(listDispenseRequests, dispenseRequestsCsv, {
    access: holding('Patients'),
    async read({ db, actor, input }) {
      const { search, status } = input;
      const inScope = await selectClinicIds(db, input);
      let requests = selectRequests(db)
        .where(inScope('dispenseRequests.clinicId'))
        .where((row) =>
          row.or([
            matches('patients.searchText', search),
            row('dispenseRequests.number', '=', search.toUpperCase()),
          ]),
        );
      if (status) requests = requests.where('status', '=', status);
      const page = await readPage(requests, input, ['dispenseRequests.createdAt', 'dispenseRequests.id']);
      return { ...page, items: await describeRequests(db, actor, page.items) };
    },
    title: 'dispense requests',
    columns: {
      Request: ({ number }) => number,
      Date: ({ createdAt, timeZone }) => dateIn(createdAt, timeZone),
      Clinic: ({ clinicName }) => clinicName,
      Patient: ({ patientName }) => patientName,
      Products: ({ lines }) =>
        lines
          .map(({ productName, quantity, unit }) => `${productName}: ${formatQuantity(quantity, unit)}`)
          .join('\n'),
      Status: ({ status }) => DISPENSE_STATES[status].label,
      Fee: ({ fee }) => fee / 100,
    },
    audit: (_, rows) =>
      atEach(
        rows.map(({ clinicId }) => clinicId),
        { summary: 'Read the dispense requests' },
      ),
  }),

  handleQuery(getDispenseRequest, {
    access: atClinicOf('dispenseRequests', 'id'),
    run: ({ db, actor, input }) => readRequest(db, actor, input.id),
    audit: aboutRecord('Read a dispense request'),
  }),

  handleQuery(listDispensable, {
    access: ofPatient,
    async run({ db, clinic, input, now }) {
      const { id } = await readPatient(db, input.patientId, input.clinicId);
      return { id, items: await readDispensable(db, id, now, dateIn(now, clinic.timeZone)) };
    },
    audit: aboutRecord("Read a patient's scripts"),
  }),

  handleQuery(getDispenseFee, {
    access: holding('Patients'),
    run: async ({ db }) => ({ fee: (await readPreferences(db)).dispenseFee }),
  }),

  handleCommand(createDispenseRequest, {
    access: atClinicOf('patients', 'patientId', 'Shop'),
    async run(work) {
      const { id: patientId } = await readPatient(work.tx, work.input.patientId);
      return { id: await openRequest(work, { ...work.input, patientId }) };
    },
    audit: aboutRecord('Made a dispense request'),
  }),

  handleCommand(cancelDispenseRequest, {
    access: atClinicOf('dispenseRequests', 'id', 'Shop'),
    run: async (work) =>
      moveTo('cancelled', work, await readRequestTo('cancel', work, work.input.id), work.input.reason),
    audit: aboutRecord('Cancelled a dispense request'),
  }),

  handleCommand(approveDispenseRequest, {
    access: atPharmacy,
    async run(work) {
      const request = await readRequestTo('approve', work, work.input.id);
      await requireScriptsStand(work, request);
      return moveTo('approved', work, request);
    },
    audit: aboutRecord('Approved a dispense request'),
  }),

  handleCommand(rejectDispenseRequest, {
    access: atPharmacy,
    run: async (work) =>
      moveTo(
        'rejected',
        work,
        await readRequestTo('reject', work, work.input.id),
        work.input.reason || MESSAGES.noReason,
      ),
    audit: aboutRecord('Rejected a dispense request'),
  }),

  handleCommand(dispense, {
    access: atPharmacy,
    async run(work) {
      const request = await readRequestTo('dispense', work, work.input.id);
      await requireScriptsStand(work, request);
      await keepDispensed(work, request, work.input.lines);
      return moveTo('dispensed', work, request);
    },
    audit: aboutRecord('Dispensed a request'),
  }),

  handleCommand(receiveDispensed, {
    access: atClinicOf('dispenseRequests', 'id', 'Drug'),
    async run(work) {
      const request = await readRequestTo('deliver', work, work.input.id);
      await receive(work, request, work.input);
      return moveTo('delivered', work, request, work.input.note);
    },
    audit: aboutRecord('Received dispensed stock'),
  }),
];
