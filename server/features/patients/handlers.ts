import { registerPatient, searchPatients } from '#shared/patients/contract.ts';
import { dateIn } from '#shared/values/dates.ts';
import { matches, readPage } from '../../db/lists.ts';
import { atClinic } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { invalid } from '../../refusal.ts';
import { addPatient, refuseDuplicate } from './patients.ts';

export const patientHandlers: Handler[] = [
  handleQuery(searchPatients, {
    access: atClinic('Patients'),
    run({ db, input, clinic }) {
      const patients = db
        .selectFrom('patients')
        .selectAll()
        .where('clinicId', '=', clinic.id)
        .where(matches('searchText', input.search));
      return readPage(patients, input, ['searchText', 'id']);
    },
    audit: ({ clinic }) => ({ summary: 'Searched the patients', clinicId: clinic.id }),
  }),

  handleCommand(registerPatient, {
    access: atClinic('Patients'),
    async run({ tx, input, clinic, now }) {
      if (input.birthDate > dateIn(now, clinic.timeZone))
        throw invalid({ birthDate: 'This date is in the future.' });
      await refuseDuplicate(tx, input);
      return addPatient(tx, input, now);
    },
    audit: ({ clinic }, { id }) => ({ summary: 'Registered a patient', recordId: id, clinicId: clinic.id }),
  }),
];
