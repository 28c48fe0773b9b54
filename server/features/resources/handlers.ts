import type { z } from 'zod';
import type { Page } from '#shared/api/lists.ts';
import { type ArticleCard, RESOURCE_TYPES, ResourceType, slugOfLabel } from '#shared/articles/article.ts';
import { RESOURCE_HUB } from '#shared/constants.ts';
import {
  type Choice,
  findResources,
  getHub,
  getResourceFilters,
  type HubSettings,
  saveHub,
} from '#shared/resources/contract.ts';
import type { Db } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import type { Label } from '../../db/tables/content.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { member } from '../articles/access.ts';
import { requireContentFiles } from '../articles/files.ts';
import { type Articles, describePage, selectLabelled, selectReadable } from '../articles/reading.ts';
import type { Actor } from '../auth/actor.ts';
import { describePicture } from '../catalogue/pictures.ts';
import type { Signer } from '../files/files.ts';
import { announce } from '../live/announce.ts';

type Reader = Signer & { db: Db; actor: Actor };
type Filters = Partial<z.output<typeof findResources.input>>;

function selectResources({ db, actor }: Reader, filters: Filters = {}): Articles {
  let resources = selectReadable(db, actor, 'resource').where(matches('searchText', filters.search ?? ''));
  if (filters.type) resources = resources.where('type', '=', filters.type);
  for (const label of ['topic', 'brand', 'tag'] as const) {
    const name = filters[label];
    if (name) resources = resources.where('id', 'in', selectLabelled(db, label, slugOfLabel(name)));
  }
  return resources;
}

async function readResources(reader: Reader, filters: Filters): Promise<Page<ArticleCard>> {
  const { page = 1, limit = RESOURCE_HUB.shelfSize } = filters;
  const rows = await readPage(selectResources(reader, filters), { page, limit, dir: 'desc' }, [
    'publishedAt',
    'id',
  ]);
  return describePage(reader, reader.db, rows);
}

function countLabels({ db }: Reader, resources: Articles, label: Label): Promise<Choice[]> {
  return db
    .selectFrom('articleLabels')
    .select(({ fn }) => ['slug', fn.min('name').as('name'), fn.countAll<number>().as('count')])
    .where('label', '=', label)
    .where('articleId', 'in', resources.clearSelect().select('id'))
    .groupBy('slug')
    .orderBy('slug')
    .execute();
}

async function countTypes(resources: Articles): Promise<Choice[]> {
  const counts = await resources
    .clearSelect()
    .select(({ fn }) => ['type', fn.countAll<number>().as('count')])
    .groupBy('type')
    .execute();
  return ResourceType.options.flatMap((slug) =>
    counts
      .filter(({ type }) => type === slug)
      .map(({ count }) => ({ slug, name: RESOURCE_TYPES[slug], count })),
  );
}

async function readSettings(signer: Signer, db: Db): Promise<HubSettings> {
  const hub = await db.selectFrom('resourceHub').selectAll().executeTakeFirstOrThrow();
  const { header, subHeader, imageId, version } = hub;
  return {
    main_banner: { header, subHeader, image: describePicture(signer, imageId, header) },
    first_section: { header: hub.sectionHeader, tag: hub.sectionTag },
    version,
  };
}

export const resourceHandlers: Handler[] = [
  handleQuery(findResources, { access: member, run: (context) => readResources(context, context.input) }),

  handleQuery(getResourceFilters, {
    access: member,
    async run(context) {
      const inTopic = selectResources(context, context.input);
      return {
        categories: await countLabels(context, selectResources(context), 'topic'),
        brands: await countLabels(context, inTopic, 'brand'),
        types: await countTypes(inTopic),
        tags: await countLabels(context, inTopic, 'tag'),
      };
    },
  }),

  handleQuery(getHub, {
    access: member,
    async run(context) {
      const settings = await readSettings(context, context.db);
      const tagged = await readResources(context, { tag: settings.first_section.tag });
      const recent = await readResources(context, {});
      return {
        settings,
        compliance: { ...tagged, results: tagged.items },
        recent: { ...recent, results: recent.items },
      };
    },
  }),

  handleCommand(saveHub, {
    access: holding('Content'),
    async run(context) {
      const { tx, input } = context;
      const { header, subHeader, image } = input.main_banner;
      const { header: sectionHeader, tag: sectionTag } = input.first_section;
      await claimVersion(tx, 'resourceHub', { id: 1, version: input.version });
      await requireContentFiles(tx, 'main_banner.image', 'picture', [image]);
      await tx
        .updateTable('resourceHub')
        .set({ header, subHeader, imageId: image?.id ?? null, sectionHeader, sectionTag })
        .execute();
      await announce(context, 'articles', 'everyone');
      return readSettings(context, tx);
    },
    audit: () => ({ summary: "Published the resource hub's front page" }),
  }),
];
