import type { SelectQueryBuilder } from 'kysely';
import {
  createOrganization,
  getOrganization,
  listOrganizations,
  type Organization,
  updateOrganization,
} from '#shared/organizations/contract.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { Db } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding, signedIn } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { found } from '../../refusal.ts';
import { addOrganization } from './organizations.ts';

function selectOrganizations(db: Db): SelectQueryBuilder<Tables, 'organizations', Organization> {
  return db.selectFrom('organizations').select((row) => [
    'id',
    'name',
    'version',
    row
      .selectFrom('clinics')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .whereRef('clinics.organizationId', '=', 'organizations.id')
      .$asScalar()
      .$notNull()
      .as('clinicCount'),
  ]);
}

export const organizationHandlers: Handler[] = [
  handleQuery(listOrganizations, {
    access: holding('Network'),
    run: ({ db, input }) =>
      readPage(selectOrganizations(db).where(matches('searchText', input.search)), input, [
        'searchText',
        'id',
      ]),
  }),

  handleQuery(getOrganization, {
    access: signedIn,
    run: async ({ db, input }) =>
      found(await selectOrganizations(db).where('id', '=', input.id).executeTakeFirst(), 'organisation'),
  }),

  handleCommand(createOrganization, {
    access: holding('Network'),
    run: async ({ tx, input, now }) => ({ id: await addOrganization(tx, input.name, now) }),
    audit: ({ input }, { id }) => ({ summary: `Added the organisation ${input.name}`, recordId: id }),
  }),

  handleCommand(updateOrganization, {
    access: holding('Network'),
    async run({ tx, input: { id, version, name } }) {
      await claimVersion(tx, 'organizations', { id, version });
      await tx
        .updateTable('organizations')
        .set({ name, searchText: searchTextOf(name) })
        .where('id', '=', id)
        .execute();
      return { id };
    },
    audit: ({ input }) => ({ summary: `Renamed an organisation to ${input.name}`, recordId: input.id }),
  }),
];
