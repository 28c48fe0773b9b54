import { queryString } from '#shared/api/request.ts';
import {
  addEmbedSite,
  EMBED_PATH,
  listEmbedSites,
  mintEmbedSecret,
  removeEmbedSite,
  replaceEmbedKey,
} from '#shared/embedding/contract.ts';
import type { RootChange } from '../../context.ts';
import { newId } from '../../db/database.ts';
import { readPage, requireAll } from '../../db/lists.ts';
import { anyone, holding } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { found } from '../../refusal.ts';
import { randomToken, sha256 } from '../../services/secrets.ts';
import { announce } from '../live/announce.ts';
import { publicLink } from '../mail/outbox.ts';
import { mintSecret } from './secrets.ts';

const access = holding('Admins');

async function endSignIns(change: RootChange, siteId: string): Promise<void> {
  const { root } = change;
  await root.deleteFrom('embedSecrets').where('siteId', '=', siteId).execute();
  const ended = await root
    .deleteFrom('sessions')
    .where('embedSiteId', '=', siteId)
    .returning('userId')
    .execute();
  if (ended.length > 0) await announce(change, 'access', [...new Set(ended.map(({ userId }) => userId))]);
}

export const embeddingHandlers: Handler[] = [
  handleQuery(listEmbedSites, {
    access,
    async run({ db, input }) {
      const sites = db
        .selectFrom('embedSites as site')
        .leftJoin('organizations', 'organizations.id', 'site.organizationId')
        .selectAll('site')
        .select('organizations.name as organizationName');
      const page = await readPage(sites, input, ['site.name', 'site.id']);
      const items = page.items.map(({ organizationId: id, organizationName: name, ...site }) => ({
        ...site,
        organization: id && name ? { id, name } : null,
      }));
      return { ...page, items };
    },
  }),

  handleCommand(addEmbedSite, {
    access,
    async run({ tx, input: { name, origin, organization }, now }) {
      await requireAll(tx, 'organizations', [organization]);
      const [id, siteKey] = [newId(), randomToken()];
      await tx
        .insertInto('embedSites')
        .values({
          id,
          name,
          origin,
          organizationId: organization?.id,
          keyHash: sha256(siteKey),
          createdAt: now,
        })
        .execute();
      return { id, name, siteKey };
    },
    audit: ({ input }, { id }) => ({
      summary: `Let ${input.origin} embed the shop`,
      recordId: id,
      organizationId: input.organization?.id,
    }),
  }),

  handleCommand(replaceEmbedKey, {
    access,
    async run(context) {
      const { tx, input } = context;
      const siteKey = randomToken();
      const site = await tx
        .updateTable('embedSites')
        .set({ keyHash: sha256(siteKey) })
        .where('id', '=', input.id)
        .returningAll()
        .executeTakeFirst();
      await endSignIns(context, input.id);
      return { ...found(site, 'site'), siteKey };
    },
    audit: (_, { id, origin }) => ({ summary: `Replaced the key of ${origin}`, recordId: id }),
  }),

  handleCommand(removeEmbedSite, {
    access,
    async run(context) {
      const { tx, input } = context;
      await endSignIns(context, input.id);
      const removing = tx.deleteFrom('embedSites').where('id', '=', input.id);
      return found(await removing.returningAll().executeTakeFirst(), 'site');
    },
    audit: (_, { id, origin }) => ({ summary: `Stopped ${origin} embedding the shop`, recordId: id }),
  }),

  handleCommand(mintEmbedSecret, {
    access: { ...anyone, description: "A listed site's key" },
    async run(context) {
      const minted = await mintSecret(context, context.input);
      const path = EMBED_PATH + queryString({ userId: minted.userId, secret: minted.secret });
      return { ...minted, url: (await publicLink(context.root, path)) || path };
    },
    audit: ({ input }, { site, userId }) => ({
      summary: `${site.origin} asked to sign ${input.email} in`,
      recordId: userId,
    }),
  }),
];
