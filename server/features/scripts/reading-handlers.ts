import { getScript, listDoctorsToAsk, listScripts, scriptPdf } from '#shared/scripts/contract.ts';
import { type Script, SCRIPT_STATES } from '#shared/scripts/script.ts';
import type { Db } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import { atClinic, atClinicOf, holding, holds } from '../../http/access.ts';
import { handleDownload, handleQuery, type Handler } from '../../http/handler.ts';
import { found, invalid } from '../../refusal.ts';
import { aboutRecord, atEach } from '../audit/audit.ts';
import { readClinic } from '../clinics/clinics.ts';
import { readLetterhead } from '../clinics/letterhead.ts';
import { readVisit } from '../visits/visits.ts';
import { readDoctorsInOrder } from './asking.ts';
import { mayPrescribe, needsPrescriber, usualAddressOf } from './prescribing.ts';
import { describeScripts, readScript, selectScripts } from './scripts.ts';

async function readSigned(
  db: Db,
  { id, appointmentId }: { id?: string; appointmentId?: string },
  now: string,
): Promise<Script[]> {
  if (!id && !appointmentId) throw invalid({ appointmentId: 'Name a visit or a script.' });
  let scripts = selectScripts(db).where('signedAt', 'is not', null);
  if (id) scripts = scripts.where('scripts.id', '=', id);
  if (appointmentId) {
    const visit = await readVisit(db, appointmentId);
    const used = db
      .selectFrom('scriptUses')
      .select('scriptUses.scriptId')
      .where('scriptUses.visitId', '=', visit.id);
    scripts = scripts.where((row) =>
      row('scripts.id', 'in', used).or(row('visitId', '=', visit.id).and('status', '=', 'signed')),
    );
  }
  return describeScripts(db, await scripts.orderBy('scripts.id').execute(), now);
}

export const scriptReadingHandlers: Handler[] = [
  handleQuery(listScripts, {
    access: holding('Patients'),
    async run({ db, input, now }) {
      const { search, filter } = input;
      let scripts = selectScripts(db).where((row) =>
        row.or([matches('patients.searchText', search), row('scripts.number', '=', search.toUpperCase())]),
      );
      if (filter) scripts = scripts.where('status', filter === 'waiting' ? '=' : '!=', 'requested');
      const page = await readPage(scripts, input, ['scripts.createdAt', 'scripts.id']);
      return { ...page, items: await describeScripts(db, page.items, now) };
    },
    audit: (_, { items }) =>
      items.length > 0
        ? atEach(
            items.map(({ clinicId }) => clinicId),
            { summary: 'Read the list of scripts' },
          )
        : [],
  }),

  handleQuery(getScript, {
    access: atClinicOf('scripts', 'id'),
    async run({ db, actor, clinic, input, now }) {
      const script = await readScript(db, input.id, now);
      const prescribes = await mayPrescribe(db, { actor, clinic, now });
      const actions = SCRIPT_STATES[script.status].actions
        .filter((action) => action !== 'amend' || !script.isOutside)
        .filter((action) => (needsPrescriber(script, action) ? prescribes : holds(actor, 'Treat')));
      return { ...script, actions, usualAddress: await usualAddressOf(db, actor.id, clinic) };
    },
    audit: aboutRecord('Read a script'),
  }),

  handleQuery(listDoctorsToAsk, {
    access: atClinic('Patients'),
    run: async ({ db, clinic, now }) => ({ doctors: await readDoctorsInOrder(db, clinic, now) }),
  }),

  handleDownload(scriptPdf, {
    access: holding('Patients'),
    async run({ db, services, input, now }) {
      const scripts = await readSigned(db, input, now);
      const { id, number, clinicId } = found(scripts[0], 'signed script');
      const letterhead = await readLetterhead(db, await readClinic(db, clinicId));
      return {
        id,
        clinicId,
        name: `${number}.pdf`,
        bytes: await services.documents.render('renderScriptPdf', { letterhead, scripts }),
      };
    },
    audit: (_, { id, clinicId }) => ({ summary: 'Saved a script', recordId: id, clinicId }),
  }),
];
