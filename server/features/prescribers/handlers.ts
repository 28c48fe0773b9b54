import {
  createCustomPrescriber,
  getCustomPrescriber,
  listPrescribers,
  removeCustomPrescriber,
  updateCustomPrescriber,
} from '#shared/prescribers/contract.ts';
import { newId } from '../../db/database.ts';
import { claimVersion } from '../../db/versions.ts';
import { atClinic, holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import {
  prescriberColumns,
  readCustomPrescriber,
  readPrescribers,
  readPrescribersElsewhere,
} from './prescribers.ts';

export const prescriberHandlers: Handler[] = [
  handleQuery(listPrescribers, {
    access: atClinic('Drug'),
    run: async ({ db, clinic }) => ({
      ...(await readPrescribers(db, clinic.id)),
      elsewhere: await readPrescribersElsewhere(db, clinic),
    }),
  }),

  handleQuery(getCustomPrescriber, {
    access: holding('Drug'),
    run: ({ db, input }) => readCustomPrescriber(db, input.id),
  }),

  handleCommand(createCustomPrescriber, {
    access: atClinic('Drug'),
    async run({ tx, clinic, input, now }) {
      const identity = { id: newId(), clinicId: clinic.id };
      await tx
        .insertInto('prescribers')
        .values({ ...identity, ...(await prescriberColumns(tx, identity, input)), createdAt: now })
        .execute();
      return identity;
    },
    audit: ({ input }, { id, clinicId }) => ({
      summary: `Added the outside prescriber ${input.name}`,
      recordId: id,
      clinicId,
    }),
  }),

  handleCommand(updateCustomPrescriber, {
    access: holding('Drug'),
    async run({ tx, input }) {
      const prescriber = await readCustomPrescriber(tx, input.id);
      await claimVersion(tx, 'prescribers', input);
      await tx
        .updateTable('prescribers')
        .set(await prescriberColumns(tx, prescriber, input))
        .where('id', '=', input.id)
        .execute();
      return prescriber;
    },
    audit: ({ input }, { id, clinicId }) => ({
      summary: `Changed the outside prescriber ${input.name}`,
      recordId: id,
      clinicId,
    }),
  }),

  handleCommand(removeCustomPrescriber, {
    access: holding('Drug'),
    async run({ tx, input, now }) {
      const prescriber = await readCustomPrescriber(tx, input.id);
      await tx.updateTable('prescribers').set({ archivedAt: now }).where('id', '=', input.id).execute();
      return prescriber;
    },
    audit: (_, { id, name, clinicId }) => ({
      summary: `Removed the outside prescriber ${name}`,
      recordId: id,
      clinicId,
    }),
  }),
];
