import { createClinic, getClinic, listClinics, updateClinic } from '#shared/clinics/contract.ts';
import { matches, readPage } from '../../db/lists.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { requireOrganization } from '../organizations/organizations.ts';
import { addClinic, checkedColumns, readClinic, selectClinics } from './clinics.ts';

const SORTS = { name: 'clinics.searchText', state: 'clinics.state' } as const;

export const clinicHandlers: Handler[] = [
  handleQuery(listClinics, {
    access: holding('Clinic'),
    async run({ db, input }) {
      let clinics = selectClinics(db).where(matches('clinics.searchText', input.search));
      if (input.organizationId) {
        await requireOrganization(db, input.organizationId);
        clinics = clinics.where('clinics.organizationId', '=', input.organizationId);
      }
      return readPage(clinics, input, [SORTS[input.sort], 'clinics.id']);
    },
  }),

  handleQuery(getClinic, {
    access: holding('Clinic'),
    run: ({ db, input }) => readClinic(db, input.id),
  }),

  handleCommand(createClinic, {
    access: holding('Network'),
    run: async ({ tx, input, now }) => ({ id: await addClinic(tx, input, now) }),
    audit: ({ input }, { id }) => ({ summary: `Added the clinic ${input.name}`, recordId: id, clinicId: id }),
  }),

  handleCommand(updateClinic, {
    access: holding('Network'),
    async run({ tx, input: { id, version, ...details } }) {
      await claimVersion(tx, 'clinics', { id, version });
      await tx
        .updateTable('clinics')
        .set(await checkedColumns(tx, details))
        .where('id', '=', id)
        .execute();
      return { id };
    },
    audit: ({ input }) => ({
      summary: `Changed the clinic ${input.name}`,
      recordId: input.id,
      clinicId: input.id,
    }),
  }),
];
