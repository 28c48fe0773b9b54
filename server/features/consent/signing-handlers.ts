import { getSignedForm, listFormsToSign, signedFormPdf, signForm } from '#shared/consent/contract.ts';
import { atClinicOf, ofPatient } from '../../http/access.ts';
import { handleCommand, handleDownload, handleQuery, type Handler } from '../../http/handler.ts';

import { aboutRecord } from '../audit/audit.ts';
import { readLetterhead } from '../clinics/letterhead.ts';
import { nameFor } from '../files/files.ts';

import { announceVisits } from '../visits/telling.ts';
import { readSignableForms } from './forms.ts';
import { readSignedForm } from './signed-forms.ts';
import { keepSignedForm } from './signing.ts';

const ofForm = atClinicOf('signedForms', 'id');

export const signingHandlers: Handler[] = [
  handleQuery(listFormsToSign, {
    access: ofPatient,
    run: async ({ db, clinic }) => ({ forms: await readSignableForms(db, clinic.organizationId) }),
  }),

  handleCommand(signForm, {
    access: ofPatient,
    async run(work) {
      const id = await keepSignedForm(work, work.input);
      await announceVisits(work);
      return { id };
    },
    audit: aboutRecord("Kept a patient's signed form"),
  }),

  handleQuery(getSignedForm, {
    access: ofForm,
    run: ({ db, input }) => readSignedForm(db, input.id),
    audit: aboutRecord('Read a signed form'),
  }),

  handleDownload(signedFormPdf, {
    access: ofForm,
    async run({ db, services, clinic, input: { id } }) {
      const form = await readSignedForm(db, id);
      const letterhead = { ...(await readLetterhead(db, clinic)), name: form.clinicName };
      const bytes = await services.documents.render('renderSignedFormPdf', { letterhead, form });
      return { id, name: nameFor(`${form.name}, ${form.patientName}.pdf`, 'pdf'), bytes };
    },
    audit: aboutRecord('Saved a signed form'),
  }),
];
