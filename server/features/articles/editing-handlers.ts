import {
  ARTICLE_KINDS,
  type ArticleDetails,
  type ArticleKind,
  detailsOf,
  type Manuscript,
  SOURCE_NAMES,
} from '#shared/articles/article.ts';
import {
  actOnArticle,
  type ArticleAction,
  createArticle,
  deleteArticle,
  getManuscript,
  listManuscripts,
  updateArticle,
  uploadArticlePdf,
  uploadArticlePicture,
  uploadArticleVideo,
} from '#shared/articles/contract.ts';
import type { RootChange } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { matches, readPage } from '../../db/lists.ts';
import { claimVersion } from '../../db/versions.ts';
import { holding, holds } from '../../http/access.ts';
import { handleCommand, handleQuery, type Handler } from '../../http/handler.ts';
import { conflict, refuseIfAny } from '../../refusal.ts';
import type { AuditNote } from '../audit/audit.ts';
import type { Actor } from '../auth/actor.ts';
import { describeFile, receiveFile } from '../files/files.ts';
import { receiveVideo } from '../files/receiving-video.ts';
import { announce } from '../live/announce.ts';
import { markAsContent, requireContentFiles } from './files.ts';
import { describePage, readManuscript, readStored, type StoredArticle } from './reading.ts';
import { cleanRichText, outsideLinksIn, picturesIn } from './rich-text.ts';
import { addArticle, keepChanges, publishArticle, rewriteArticle, setStatus } from './writing.ts';

const access = holding('Content');
const SORTS = { updatedAt: 'updatedAt', title: 'searchText' } as const;
const ONLY_SUPER_ADMINS = 'Only a super admin can link to an outside address.';

/** An admin may keep the outside links that an article has, and add none. */
function requireOwnLinks(actor: Actor, { body, link }: ArticleDetails, stored?: StoredArticle): void {
  if (holds(actor, 'Admins')) return;
  const editions = [stored?.details ?? [], stored?.changes ?? []].flat();
  const known = new Set(['', ...editions.flatMap((each) => [each.link, ...outsideLinksIn(each.body)])]);
  const added = outsideLinksIn(body).find((address) => !known.has(address));
  refuseIfAny({
    ...(added && { body: `${ONLY_SUPER_ADMINS} Remove the link to ${added}` }),
    ...(!known.has(link) && { link: ONLY_SUPER_ADMINS }),
  });
}

async function checked(
  { root, actor }: { root: Db; actor: Actor },
  kind: ArticleKind,
  given: ArticleDetails,
  stored?: StoredArticle,
): Promise<ArticleDetails> {
  const details = detailsOf(kind, given);
  requireOwnLinks(actor, details, stored);
  const inBody = picturesIn(details.body).map((id) => ({ id }));
  await requireContentFiles(root, 'body', 'picture', inBody);
  await requireContentFiles(root, 'picture', 'picture', [details.picture]);
  await requireContentFiles(root, 'attachment', kind === 'safety' ? 'video' : 'attachment', [
    details.attachment,
  ]);
  return details;
}

function requireWrittenHere({ row: { source } }: StoredArticle): void {
  if (source)
    throw conflict('copied', `This comes from ${SOURCE_NAMES[source]}. Change it there, or take it down.`);
}

const ACTIONS: Record<
  ArticleAction,
  { verb: string; run: (change: RootChange, stored: StoredArticle) => Promise<void> }
> = {
  publish: {
    verb: 'Published',
    run: (change, stored) =>
      stored.row.publishedAt
        ? setStatus(change, stored, 'published')
        : publishArticle(change, stored.row, stored.details),
  },
  withdraw: {
    verb: 'Took down',
    run: (change, stored) => setStatus(change, stored, 'draft'),
  },
  discardChanges: {
    verb: 'Dropped the draft changes of',
    run: (change, stored) => keepChanges(change, stored, null),
  },
};

function noteOf(verb: string, { id, kind, title }: Pick<Manuscript, 'id' | 'kind' | 'title'>): AuditNote {
  return { summary: `${verb} the ${ARTICLE_KINDS[kind].noun} ${title}`, recordId: id };
}

const noteSaving = ({ input }: { input: { isDraft: boolean } }, saved: Manuscript): AuditNote =>
  noteOf(input.isDraft ? 'Saved a draft of' : 'Published', saved);

export const articleEditingHandlers: Handler[] = [
  handleQuery(listManuscripts, {
    access,
    async run(context) {
      const { db, input } = context;
      let articles = db
        .selectFrom('articles')
        .selectAll()
        .where('kind', '=', input.kind)
        .where(matches('searchText', input.search));
      if (input.status) articles = articles.where('status', '=', input.status);
      return describePage(context, db, await readPage(articles, input, [SORTS[input.sort], 'id']));
    },
  }),

  handleQuery(getManuscript, {
    access,
    run: (context) => readManuscript(context, context.db, context.input),
  }),

  handleCommand(createArticle, {
    access,
    prepare: ({ input }) => cleanRichText(input.body),
    async run(context, body) {
      const { tx, actor, input } = context;
      const details = await checked(context, input.kind, { ...input, body });
      const id = await addArticle(context, { ...input, authorName: actor.name }, details);
      return readManuscript(context, tx, { id });
    },
    audit: noteSaving,
  }),

  handleCommand(updateArticle, {
    access,
    prepare: ({ input }) => cleanRichText(input.body),
    async run(context, body) {
      const { tx, input } = context;
      await claimVersion(tx, 'articles', input);
      const stored = await readStored(tx, input);
      const { row } = stored;
      requireWrittenHere(stored);
      const details = await checked(context, row.kind, { ...input, body }, stored);
      if (!input.isDraft) await publishArticle(context, row, details);
      else if (row.publishedAt) await keepChanges(context, stored, details);
      else await rewriteArticle(context, row.id, details);
      return readManuscript(context, tx, input);
    },
    audit: noteSaving,
  }),

  handleCommand(actOnArticle, {
    access,
    async run(context) {
      const { tx, input } = context;
      await claimVersion(tx, 'articles', input);
      await ACTIONS[input.action].run(context, await readStored(tx, input));
      return readManuscript(context, tx, input);
    },
    audit: ({ input }, article) => noteOf(ACTIONS[input.action].verb, article),
  }),

  handleCommand(deleteArticle, {
    access,
    async run(context) {
      const stored = await readStored(context.tx, context.input);
      requireWrittenHere(stored);
      await context.tx.deleteFrom('articles').where('id', '=', stored.row.id).execute();
      await announce(context, 'articles', 'everyone');
      return stored.row;
    },
    audit: (_, row) => noteOf('Deleted', row),
  }),

  handleCommand(uploadArticlePicture, {
    access,
    prepare: (context) => receiveFile(context, 'photo'),
    async run(context, file) {
      await markAsContent(context.root, file.id);
      return describeFile(context, file);
    },
    audit: (_, { id }) => ({ summary: 'Uploaded a picture for an article', recordId: id }),
  }),

  handleCommand(uploadArticlePdf, {
    access,
    prepare: (context) => receiveFile(context, 'pdf'),
    async run(context, file) {
      await markAsContent(context.root, file.id);
      return { ...describeFile(context, file), contentType: 'application/pdf' };
    },
    audit: (_, { id }) => ({ summary: 'Uploaded a PDF for an article', recordId: id }),
  }),

  handleCommand(uploadArticleVideo, {
    access,
    prepare: async (context) => receiveVideo(context, await context.openUpload()),
    async run(context, file) {
      await markAsContent(context.root, file.id);
      return { ...describeFile(context, file), contentType: file.contentType };
    },
    audit: (_, { id }) => ({ summary: 'Uploaded a video for an article', recordId: id }),
  }),
];
