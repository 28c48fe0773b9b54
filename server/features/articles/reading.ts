import type { Selectable, SelectQueryBuilder } from 'kysely';
import { z } from 'zod';
import { AreaName, ROLES } from '#shared/access/roles.ts';
import type { Page } from '#shared/api/lists.ts';
import { ArticleDetails, type ArticleKind, detailsOf, type Manuscript } from '#shared/articles/article.ts';
import type { Db } from '../../db/database.ts';
import { among, idsOf } from '../../db/lists.ts';
import type { Label } from '../../db/tables/content.ts';
import type { Tables } from '../../db/tables/index.ts';
import { holds } from '../../http/access.ts';
import { found } from '../../refusal.ts';
import type { Actor } from '../auth/actor.ts';
import { describeFile, type Signer } from '../files/files.ts';
import { isMember } from './access.ts';
import { signPictures } from './rich-text.ts';

export type ArticleRow = Selectable<Tables['articles']>;
export type Articles = SelectQueryBuilder<Tables, 'articles', ArticleRow>;

/** Cleaning escapes characters, so a stored body may be longer than one that can be sent. */
const Changes = ArticleDetails.extend({ body: z.string() });

export interface StoredArticle {
  row: ArticleRow;
  /** What readers see, once it is published. */
  details: ArticleDetails;
  changes: ArticleDetails | null;
}

export function selectLabelled(
  db: Db,
  label: Label,
  slug?: string,
): SelectQueryBuilder<Tables, 'articleLabels', { articleId: string }> {
  const labelled = db.selectFrom('articleLabels').select('articleId').where('label', '=', label);
  return slug === undefined ? labelled : labelled.where('articleLabels.slug', '=', slug);
}

/** What is published for this person. */
export function selectReadable(db: Db, actor: Actor, kind?: ArticleKind): Articles {
  let articles = db.selectFrom('articles').selectAll().where('status', '=', 'published');
  if (kind) articles = articles.where('kind', '=', kind);
  if (holds(actor, 'Content')) return articles;
  if (!isMember(actor)) articles = articles.where('kind', '=', 'notice');
  return articles.where((article) =>
    article('id', 'not in', selectLabelled(db, 'audience')).or(
      'id',
      'in',
      selectLabelled(db, 'audience', ROLES[actor.role].area),
    ),
  );
}

async function withDetails(db: Db, rows: ArticleRow[]): Promise<StoredArticle[]> {
  const labels = await db
    .selectFrom('articleLabels')
    .selectAll()
    .where(among('articleId', idsOf(rows)))
    .orderBy('slug')
    .execute();
  const labelsById = Map.groupBy(labels, ({ articleId }) => articleId);
  return rows.map((row) => {
    const names = (label: Label): string[] =>
      (labelsById.get(row.id) ?? []).filter((each) => each.label === label).map(({ name }) => name);
    const details = detailsOf(row.kind, {
      ...row,
      picture: row.pictureId === null ? null : { id: row.pictureId },
      attachment: row.attachmentId === null ? null : { id: row.attachmentId },
      audience: AreaName.options.filter((area) => names('audience').includes(area)),
      topic: names('topic')[0] ?? '',
      brand: names('brand')[0] ?? '',
      tags: names('tag'),
    });
    return { row, details, changes: row.changes === null ? null : Changes.parse(JSON.parse(row.changes)) };
  });
}

export async function readStored(
  db: Db,
  { id, kind }: { id: string; kind?: ArticleKind },
): Promise<StoredArticle> {
  const rows = await db.selectFrom('articles').selectAll().where('id', '=', id).execute();
  const ofKind = rows.filter((row) => row.kind === (kind ?? row.kind));
  return found((await withDetails(db, ofKind))[0], 'article');
}

/** `published` is what readers see. `latest` has the draft changes, for those who write. */
type Edition = 'published' | 'latest';

export async function describeArticles(
  signer: Signer,
  db: Db,
  rows: ArticleRow[],
  edition: Edition = 'published',
): Promise<Manuscript[]> {
  const articles = (await withDetails(db, rows)).map(({ row, details, changes }) => ({
    ...row,
    ...(edition === 'latest' && changes ? changes : details),
    hasChanges: changes !== null,
  }));
  const named = idsOf(
    articles.flatMap(({ picture, attachment }) => [picture ?? [], attachment ?? []].flat()),
  );
  const files = await db.selectFrom('files').selectAll().where(among('id', named)).execute();
  const described = new Map(
    files.map((file) => [file.id, { ...describeFile(signer, file), contentType: file.contentType }]),
  );
  return articles.map((article) => ({
    ...article,
    body: signPictures(signer, article.body),
    picture: described.get(article.picture?.id ?? '') ?? null,
    attachment: described.get(article.attachment?.id ?? '') ?? null,
  }));
}

export async function describePage(
  signer: Signer,
  db: Db,
  page: Page<ArticleRow>,
): Promise<Page<Manuscript>> {
  return { ...page, items: await describeArticles(signer, db, page.items) };
}

export async function readManuscript(
  signer: Signer,
  db: Db,
  key: { id: string; kind?: ArticleKind },
): Promise<Manuscript> {
  const { row } = await readStored(db, key);
  return found((await describeArticles(signer, db, [row], 'latest'))[0], 'article');
}
