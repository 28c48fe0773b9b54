import { getTill, listTillClinics, saveTill } from '#shared/till/contract.ts';
import { memberOrHolding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { selectClinicIds } from '../clinics/scope.ts';
import { atTill } from './access.ts';
import { cashUpHandlers } from './cash-up-handlers.ts';
import { itemHandlers } from './item-handlers.ts';
import { saleHandlers } from './sale-handlers.ts';
import { readTill, writeTill } from './tills.ts';

export const tillHandlers: Handler[] = [
  handleQuery(listTillClinics, {
    access: memberOrHolding('Patients'),
    async run({ db, input }) {
      const isWanted = await selectClinicIds(db, { organizationId: input.orgId });
      const clinics = await db
        .selectFrom('tills')
        .innerJoin('clinics as site', 'site.id', 'tills.clinicId')
        .select(['site.id', 'site.name'])
        .where(isWanted('site.id'))
        .where('tills.isOn', '=', true)
        .whereRef('tills.organizationId', '=', 'site.organizationId')
        .where('site.closedAt', 'is', null)
        .orderBy('site.searchText')
        .execute();
      return { clinics };
    },
  }),

  handleQuery(getTill, { access: atTill('Patients'), run: ({ db, clinic }) => readTill(db, clinic) }),

  handleCommand(saveTill, {
    access: atTill('Business'),
    run: (work) => writeTill(work, work.input),
    audit: ({ clinic }, { isOn }) => ({
      summary: `Saved the point of sale's settings, switched ${isOn ? 'on' : 'off'}`,
      clinicId: clinic.id,
    }),
  }),

  ...itemHandlers,
  ...saleHandlers,
  ...cashUpHandlers,
];
