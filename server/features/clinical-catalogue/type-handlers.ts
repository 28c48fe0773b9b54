import { withSecondId } from '#shared/api/fields.ts';
import {
  createMethod,
  createTreatmentType,
  deleteMethod,
  deleteTreatmentType,
  getCatalogueChoices,
  getTreatmentType,
  listMethods,
  listTreatmentTypes,
  updateMethod,
  updateTreatmentType,
} from '#shared/clinical-catalogue/contract.ts';
import { nameSome, searchTextOf } from '#shared/values/text.ts';
import { type Db, newId } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding, holdingEither } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, found } from '../../refusal.ts';
import { describeArea, selectAreas } from './areas.ts';
import { ownerFor, requireFreeName } from './owning.ts';
import { requireLive, retire } from './retirable.ts';

const reading = holdingEither('Catalogue', 'Patients');
const editing = holding('Catalogue');

async function requireUnused(root: Db, id: string): Promise<void> {
  const linked = root.selectFrom('consentFormTypes').select('formId').where('treatmentTypeId', '=', id);
  const users = [
    ...(await root.selectFrom('clinicalProducts').select('name').where('treatmentTypeId', '=', id).execute()),
    ...(await root
      .selectFrom('consentForms')
      .select('name')
      .where('id', 'in', linked)
      .where('archivedAt', 'is', null)
      .execute()),
    ...(await root
      .selectFrom('aftercareTemplates')
      .select('name')
      .where('treatmentTypeId', '=', id)
      .where('archivedAt', 'is', null)
      .execute()),
  ];
  if (users.length > 0)
    throw conflict('in_use', `This type is used by ${nameSome(users)}. Change those first.`);
}

export const treatmentTypeHandlers: Handler[] = [
  handleQuery(listTreatmentTypes, {
    access: reading,
    run: ({ db, input }) =>
      readPage(
        db
          .selectFrom('treatmentTypes')
          .selectAll()
          .where('archivedAt', 'is', null)
          .where(matches('searchText', input.search)),
        input,
        ['searchText', 'id'],
      ),
  }),

  handleQuery(getTreatmentType, {
    access: reading,
    run: async ({ db, input: { id } }) =>
      found(
        await db
          .selectFrom('treatmentTypes')
          .selectAll()
          .where('id', '=', id)
          .where('archivedAt', 'is', null)
          .executeTakeFirst(),
        'treatment type',
      ),
  }),

  handleCommand(createTreatmentType, {
    access: editing,
    async run({ tx, input, now }) {
      const type = { id: newId(), ...input, searchText: searchTextOf(input.name), createdAt: now };
      await requireFreeName(tx, 'treatmentTypes', type);
      await tx.insertInto('treatmentTypes').values(type).execute();
      return type;
    },
    audit: (_, { id, name }) => ({ summary: `Added the treatment type ${name}`, recordId: id }),
  }),

  handleCommand(updateTreatmentType, {
    access: editing,
    async run({ tx, input: { version, ...details } }) {
      const type = { ...details, searchText: searchTextOf(details.name) };
      await requireLive(tx, 'treatmentTypes', [type.id]);
      await requireFreeName(tx, 'treatmentTypes', type);
      await claimVersion(tx, 'treatmentTypes', { id: type.id, version });
      await tx.updateTable('treatmentTypes').set(type).where('id', '=', type.id).execute();
      return type;
    },
    audit: (_, { id, name }) => ({ summary: `Changed the treatment type ${name}`, recordId: id }),
  }),

  handleCommand(deleteTreatmentType, {
    access: editing,
    async run(change) {
      const { id } = change.input;
      await retire(change, 'treatmentTypes', id);
      await requireUnused(change.root, id);
      await change.tx.updateTable('treatmentTypes').set({ productType: null }).where('id', '=', id).execute();
      return { id };
    },
    audit: (_, { id }) => ({ summary: 'Retired a treatment type', recordId: id }),
  }),

  handleQuery(listMethods, {
    access: reading,
    async run({ db, input }) {
      const methods = db
        .selectFrom('productMethods')
        .selectAll()
        .where('archivedAt', 'is', null)
        .where(matches('searchText', input.search));
      const page = await readPage(methods, input, ['searchText', 'id']);
      return { ...page, items: page.items.map(withSecondId) };
    },
  }),

  handleCommand(createMethod, {
    access: editing,
    async run({ tx, input: { name }, now }) {
      const method = { id: newId(), name, searchText: searchTextOf(name), createdAt: now };
      await requireFreeName(tx, 'productMethods', method);
      await tx.insertInto('productMethods').values(method).execute();
      return method;
    },
    audit: (_, { id, name }) => ({ summary: `Added the method ${name}`, recordId: id }),
  }),

  handleCommand(updateMethod, {
    access: editing,
    async run({ tx, input: { id, name, version } }) {
      const method = { id, name, searchText: searchTextOf(name) };
      await requireLive(tx, 'productMethods', [id]);
      await requireFreeName(tx, 'productMethods', method);
      await claimVersion(tx, 'productMethods', { id, version });
      await tx.updateTable('productMethods').set(method).where('id', '=', id).execute();
      return method;
    },
    audit: (_, { id, name }) => ({ summary: `Renamed a method to ${name}`, recordId: id }),
  }),

  handleCommand(deleteMethod, {
    access: editing,
    async run(change) {
      const { id } = change.input;
      await retire(change, 'productMethods', id);
      await change.tx
        .updateTable('clinicalProducts')
        .set({ methodId: null })
        .where('methodId', '=', id)
        .execute();
      return { id };
    },
    audit: (_, { id }) => ({ summary: 'Retired a method', recordId: id }),
  }),

  handleQuery(getCatalogueChoices, {
    access: reading,
    run: async ({ db, actor }) => ({
      types: await db
        .selectFrom('treatmentTypes')
        .selectAll()
        .where('archivedAt', 'is', null)
        .orderBy('searchText')
        .execute(),
      methods: await db
        .selectFrom('productMethods')
        .selectAll()
        .where('archivedAt', 'is', null)
        .orderBy('searchText')
        .execute(),
      areas: (await selectAreas(db, ownerFor(actor)).orderBy('searchText').execute()).map(describeArea),
    }),
  }),
];
