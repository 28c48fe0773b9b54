import { SOURCE_NAMES } from '#shared/articles/article.ts';
import {
  listContentSources,
  refreshContentSource,
  removeContentSource,
  saveContentSource,
  type SourceInput,
  type SourceStatus,
  testContentSource,
} from '#shared/content-sources/contract.ts';
import type { Person, Services } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { countRows } from '../../db/lists.ts';
import { holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, invalid } from '../../refusal.ts';
import { refuseAsVendor } from '../../services/vendor-http.ts';
import { readSource, SOURCES } from './copying.ts';
import { accountOf, type SourceAccount } from './source.ts';

/** A source's articles carry outside links, so connecting one is for super admins. */
const connects = holding('Content', 'Admins');

async function readStatuses(db: Db, { secrets }: Services): Promise<{ sources: SourceStatus[] }> {
  const rows = await db
    .selectFrom('contentSources')
    .selectAll()
    .select((row) =>
      countRows(row.selectFrom('articles').whereRef('articles.source', '=', 'contentSources.source')).as(
        'articleCount',
      ),
    )
    .orderBy('source')
    .execute();
  const sources: SourceStatus[] = [];
  for (const row of rows) {
    const account = await accountOf(row.source).find(db, secrets);
    if (account) sources.push({ ...row, repository: account.repository, address: account.address });
  }
  return { sources };
}

/** The saved token goes only to the place that it was saved for. */
async function accountFrom(
  db: Db,
  { actor, services, input }: { actor: Person; services: Services; input: SourceInput },
): Promise<SourceAccount> {
  const { source, address } = input;
  const repository = source === 'prismic' ? input.repository : '';
  const saved = await accountOf(source).find(db, services.secrets);
  const isSamePlace = saved?.address === address && saved.repository === repository;
  const token = input.token || (isSamePlace ? saved.token : '');
  if (source === 'prismic' && repository === '') throw invalid({ repository: 'This is required.' });
  if (source === 'eventbrite' && token === '') throw invalid({ token: 'Enter the private token.' });
  return { repository, token, address, connectedBy: { id: actor.id, name: actor.name } };
}

export const contentSourceHandlers: Handler[] = [
  handleQuery(listContentSources, {
    access: holding('Content'),
    run: ({ db, services }) => readStatuses(db, services),
  }),

  handleCommand(saveContentSource, {
    access: connects,
    async run(context) {
      const { root, now, services, input } = context;
      await root
        .insertInto('contentSources')
        .values({ source: input.source, dueAt: now })
        .onConflict((clash) => clash.column('source').doUpdateSet({ dueAt: now, problem: '' }))
        .execute();
      await accountOf(input.source).keep(root, services.secrets, await accountFrom(root, context));
      return readStatuses(root, services);
    },
    audit: ({ input: { source, address } }) => ({
      summary: `Switched ${SOURCE_NAMES[source]} on${address && `, at ${address}`}`,
    }),
  }),

  handleCommand(testContentSource, {
    access: connects,
    prepare: async (context) =>
      SOURCES[context.input.source].list(await accountFrom(context.db, context)).catch(refuseAsVendor),
    run: (_, originals) => Promise.resolve({ count: originals.length }),
    audit: ({ input }) => ({ summary: `Tested the connection to ${SOURCE_NAMES[input.source]}` }),
  }),

  handleCommand(refreshContentSource, {
    access: holding('Content'),
    async prepare({ db, services, input: { source } }) {
      if (!(await accountOf(source).find(db, services.secrets)))
        throw conflict('switched_off', `${SOURCE_NAMES[source]} is not switched on.`);
      await readSource(services, source);
    },
    run: ({ root, services }) => readStatuses(root, services),
    audit: ({ input }) => ({ summary: `Read ${SOURCE_NAMES[input.source]} again` }),
  }),

  handleCommand(removeContentSource, {
    access: connects,
    async run({ root, services, input: { source } }) {
      await root.deleteFrom('contentSources').where('source', '=', source).execute();
      await root.updateTable('articles').set({ source: null }).where('source', '=', source).execute();
      await accountOf(source).remove(root);
      return readStatuses(root, services);
    },
    audit: ({ input }) => ({ summary: `Switched ${SOURCE_NAMES[input.source]} off` }),
  }),
];
