/** Brings our copies up to date with a source. Whatever cannot be read stays as it was last copied. */
import { z } from 'zod';
import { describeFields, fieldErrorsOf, plainWords } from '#shared/api/errors.ts';
import {
  ArticleDetails,
  type ContentSource,
  detailsOf,
  hasField,
  LONGEST,
  SOURCE_NAMES,
  whatStopsPublishing,
} from '#shared/articles/article.ts';
import { DURATION } from '#shared/constants.ts';
import { addMilliseconds } from '#shared/values/dates.ts';
import { countOf } from '#shared/values/text.ts';
import type { RootChange, Services } from '../../context.ts';
import { inBatches } from '../../db/lists.ts';
import { Refusal, refuseIfAny } from '../../refusal.ts';
import { asVendorFailure, VendorFailure } from '../../services/vendor-http.ts';
import { requireContentFiles } from '../articles/files.ts';
import { readStored } from '../articles/reading.ts';
import { cleanRichText, picturesIn } from '../articles/rich-text.ts';
import { addArticle, rewriteArticle } from '../articles/writing.ts';
import { announce } from '../live/announce.ts';
import { copierFor } from './copier.ts';
import { eventbrite } from './eventbrite.ts';
import { prismic } from './prismic.ts';
import { accountOf, type Copier, lineOf, type Original, type Source } from './source.ts';

export const SOURCES: Record<ContentSource, Source> = { prismic, eventbrite };

const READ_EVERY_MS = 10 * DURATION.minute;

const keyOf = (source: ContentSource, { id }: Original): string => `${source} ${id}`;

/** Runs only while the source is still switched on, and one at a time. */
async function whileConnected(
  { database, clock }: Services,
  source: ContentSource,
  work: (change: RootChange) => Promise<unknown>,
): Promise<void> {
  await database.transact(async (root) => {
    const locking = root.updateTable('contentSources').set({ source }).where('source', '=', source);
    if (await locking.returning('source').executeTakeFirst()) await work({ root, now: clock() });
  });
}

/** A cover that cannot be fetched holds nothing back: `lack` says why it is missing. */
async function readOriginal(
  { kind, audience, read }: Original,
  copier: Copier,
): Promise<{ details: ArticleDetails; lack: string }> {
  const { pictureUrl, attachmentUrl, ...fields } = await read(copier);
  const given = ArticleDetails.parse({ ...fields, audience }, { error: plainWords });
  const details = detailsOf(kind, { ...given, body: await cleanRichText(given.body) });
  if (attachmentUrl && hasField(kind, 'attachment'))
    details.attachment = { id: await copier.attachment(attachmentUrl) };
  refuseIfAny(whatStopsPublishing(kind, details));
  if (!pictureUrl || !hasField(kind, 'picture')) return { details, lack: '' };
  return copier.picture(pictureUrl).then(
    (id) => ({ details: { ...details, picture: { id } }, lack: '' }),
    (error: unknown) => ({ details, lack: asVendorFailure(error).message }),
  );
}

/** The last good copy goes on showing, but not to people from whom the original has since been hidden. */
async function readdress(change: RootChange, source: ContentSource, original: Original): Promise<void> {
  const { data: audience } = ArticleDetails.shape.audience.safeParse(original.audience);
  const copy = await change.root
    .selectFrom('articles')
    .select('id')
    .where('sourceId', '=', keyOf(source, original))
    .executeTakeFirst();
  if (!copy || !audience?.length) return;
  const { row, details } = await readStored(change.root, copy);
  await rewriteArticle(change, row.id, { ...details, audience }, { updatedAt: row.updatedAt });
}

/** One that was taken down here stays down. */
async function keepCopy(
  change: RootChange,
  source: ContentSource,
  original: Original,
  details: ArticleDetails,
): Promise<void> {
  const { root } = change;
  const { kind, stamp: sourceStamp, publishedAt } = original;
  const sourceId = keyOf(source, original);
  await requireContentFiles(
    root,
    'body',
    'picture',
    picturesIn(details.body).map((id) => ({ id })),
  );
  const earlier = await root
    .updateTable('articles')
    .set((row) => ({ version: row('version', '+', 1) }))
    .where('sourceId', '=', sourceId)
    .returning('id')
    .executeTakeFirst();
  const id = earlier?.id ?? (await addArticle(change, { kind, authorName: '' }, details));
  await rewriteArticle(change, id, details, { source, sourceId, sourceStamp, publishedAt });
}

function reasonOf(error: unknown): string {
  if (error instanceof z.ZodError) return describeFields(fieldErrorsOf(error));
  return error instanceof Refusal ? error.message : asVendorFailure(error).message;
}

async function removeMissing(
  change: RootChange,
  source: ContentSource,
  originals: Original[],
): Promise<void> {
  const { root } = change;
  const listed = new Set(originals.map((original) => keyOf(source, original)));
  const copies = await root
    .selectFrom('articles')
    .select(['id', 'sourceId'])
    .where('source', '=', source)
    .execute();
  const gone = copies.filter(({ sourceId }) => !listed.has(sourceId ?? '')).map(({ id }) => id);
  for (const ids of inBatches(gone)) await root.deleteFrom('articles').where('id', 'in', ids).execute();
  if (gone.length > 0) await announce(change, 'articles', 'everyone');
}

/** Answers what was wrong with each one that it left. */
async function copyChanged(
  services: Services,
  source: ContentSource,
  originals: Original[],
  copier: Copier,
  stopping?: AbortSignal,
): Promise<string[]> {
  const copies = await services.database.read
    .selectFrom('articles')
    .select(['sourceId', 'sourceStamp'])
    .where('source', '=', source)
    .execute();
  const stamps = new Map(copies.map(({ sourceId, sourceStamp }) => [sourceId, sourceStamp]));
  const problems: string[] = [];
  for (const original of originals) {
    if (stopping?.aborted || stamps.get(keyOf(source, original)) === original.stamp) continue;
    const title = `“${lineOf(original.title, LONGEST.title)}”`;
    try {
      const { details, lack } = await readOriginal(original, copier);
      // With no stamp, it is tried again at the next reading.
      const copied = lack ? { ...original, stamp: '' } : original;
      await whileConnected(services, source, (change) => keepCopy(change, source, copied, details));
      if (lack) problems.push(`${title} has no cover. ${lack}`);
    } catch (error) {
      problems.push(`${title} was not copied. ${reasonOf(error)}`);
      await whileConnected(services, source, (change) => readdress(change, source, original));
    }
  }
  return problems;
}

export async function readSource(
  services: Services,
  source: ContentSource,
  stopping?: AbortSignal,
): Promise<void> {
  const account = await accountOf(source).find(services.database.read, services.secrets);
  if (!account) return;
  const note = ({ root, now }: RootChange, outcome: object, waitMs = 0): Promise<unknown> =>
    root
      .updateTable('contentSources')
      .set({ ...outcome, dueAt: addMilliseconds(now, Math.max(waitMs, READ_EVERY_MS)) })
      .where('source', '=', source)
      .execute();

  const originals = await SOURCES[source].list(account).catch(asVendorFailure);
  if (originals instanceof VendorFailure) {
    const { message: problem, waitMs } = originals;
    return whileConnected(services, source, (change) => note(change, { problem }, waitMs));
  }
  const copier = copierFor(services, SOURCES[source], account);
  const [first = '', ...others] = await copyChanged(services, source, originals, copier, stopping);
  if (stopping?.aborted) return;
  const more = `${countOf(others.length, 'other')} in ${SOURCE_NAMES[source]} could not be copied in full.`;
  const problem = others.length > 0 ? `${first} ${more}` : first;
  await whileConnected(services, source, async (change) => {
    await removeMissing(change, source, originals);
    await note(change, { problem, lastReadAt: change.now });
  });
}

export async function readDueSources(services: Services, stopping?: AbortSignal): Promise<void> {
  const due = services.database.read.selectFrom('contentSources').where('dueAt', '<=', services.clock());
  for (const { source } of await due.select('source').execute()) await readSource(services, source, stopping);
}
