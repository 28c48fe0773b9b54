import type { Insertable, Updateable } from 'kysely';
import {
  type ArticleDetails,
  type ArticleKind,
  type ArticleStatus,
  slugOfLabel,
  whatStopsPublishing,
} from '#shared/articles/article.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { RootChange } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import { hasRows } from '../../db/lists.ts';
import type { Label } from '../../db/tables/content.ts';
import type { Tables } from '../../db/tables/index.ts';
import { conflict, refuseIfAny } from '../../refusal.ts';
import { announce } from '../live/announce.ts';
import type { StoredArticle } from './reading.ts';
import { picturesIn, wordsOf } from './rich-text.ts';

type Table = Tables['articles'];
type Own = Omit<Insertable<Table>, 'id' | 'kind' | 'status' | 'authorName' | 'updatedAt' | 'createdAt'>;

function columnsOf(details: ArticleDetails): Own {
  const { picture, attachment, audience: _, topic, brand, tags, ...columns } = details;
  const { title, summary, place, body } = columns;
  return {
    ...columns,
    pictureId: picture?.id ?? null,
    attachmentId: attachment?.id ?? null,
    searchText: searchTextOf(title, summary, place, topic, brand, ...tags, wordsOf(body)),
  };
}

async function keepLabels(root: Db, articleId: string, details: ArticleDetails): Promise<void> {
  const { audience, topic, brand, tags } = details;
  const labels: [Label, string[]][] = [
    ['audience', audience],
    ['topic', [topic]],
    ['brand', [brand]],
    ['tag', tags],
  ];
  await root.deleteFrom('articleLabels').where('articleId', '=', articleId).execute();
  for (const [label, names] of labels) {
    for (const [slug, name] of new Map(names.filter(Boolean).map((each) => [slugOfLabel(each), each])))
      await root.insertInto('articleLabels').values({ articleId, label, slug, name }).execute();
  }
}

async function keepFiles(root: Db, articleId: string, editions: ArticleDetails[]): Promise<void> {
  const ids = editions.flatMap(({ body, picture, attachment }) => [
    ...picturesIn(body),
    picture?.id,
    attachment?.id,
  ]);
  await root.deleteFrom('articleFiles').where('articleId', '=', articleId).execute();
  for (const fileId of new Set(ids))
    if (fileId) await root.insertInto('articleFiles').values({ articleId, fileId }).execute();
}

async function requirePublishable(
  root: Db,
  id: string,
  kind: ArticleKind,
  details: ArticleDetails,
): Promise<void> {
  refuseIfAny(whatStopsPublishing(kind, details));
  if (kind !== 'page') return;
  const rivals = root
    .selectFrom('articles')
    .where((row) => row.and({ kind, status: 'published', slug: details.slug }))
    .where('id', '!=', id);
  if (await hasRows(rivals)) throw conflict('slug_taken', 'Another page has this address.', 'slug');
}

/** Replaces what readers would see, and drops any draft changes. The details are already clean. */
export async function rewriteArticle(
  change: RootChange,
  id: string,
  details: ArticleDetails,
  columns: Updateable<Table> = {},
): Promise<void> {
  const { root, now } = change;
  await root
    .updateTable('articles')
    .set({ ...columnsOf(details), changes: null, updatedAt: now, ...columns })
    .where('id', '=', id)
    .execute();
  await keepLabels(root, id, details);
  await keepFiles(root, id, [details]);
  await announce(change, 'articles', 'everyone');
}

export async function publishArticle(
  change: RootChange,
  { id, kind, publishedAt }: Pick<StoredArticle['row'], 'id' | 'kind' | 'publishedAt'>,
  details: ArticleDetails,
): Promise<void> {
  await requirePublishable(change.root, id, kind, details);
  await rewriteArticle(change, id, details, { status: 'published', publishedAt: publishedAt ?? change.now });
}

/** Shows or hides the wording that was last published, and leaves any draft of it alone. */
export async function setStatus(
  change: RootChange,
  { row, details }: StoredArticle,
  status: ArticleStatus,
): Promise<void> {
  if (status === 'published') await requirePublishable(change.root, row.id, row.kind, details);
  await change.root.updateTable('articles').set({ status }).where('id', '=', row.id).execute();
  await announce(change, 'articles', 'everyone');
}

/** Readers go on seeing what was published. With null, the draft changes are dropped. */
export async function keepChanges(
  change: RootChange,
  { row, details }: StoredArticle,
  changes: ArticleDetails | null,
): Promise<void> {
  const { root } = change;
  await root
    .updateTable('articles')
    .set({ changes: changes && JSON.stringify(changes) })
    .where('id', '=', row.id)
    .execute();
  await keepFiles(root, row.id, changes ? [details, changes] : [details]);
  await announce(change, 'articles', 'everyone');
}

interface NewArticle {
  kind: ArticleKind;
  authorName: string;
  isDraft?: boolean;
}

export async function addArticle(
  change: RootChange,
  { kind, authorName, isDraft }: NewArticle,
  details: ArticleDetails,
): Promise<string> {
  const { root, now } = change;
  const id = newId();
  await root
    .insertInto('articles')
    .values({ id, kind, status: 'draft', ...columnsOf(details), authorName, updatedAt: now, createdAt: now })
    .execute();
  await (isDraft
    ? rewriteArticle(change, id, details)
    : publishArticle(change, { id, kind, publishedAt: null }, details));
  return id;
}
