import { z } from 'zod';
import { type Alias, command, type Method, NoInput, query } from '../api/call.ts';
import { ById, Saved, Version } from '../api/fields.ts';
import { listInput, pageOf, Paging } from '../api/lists.ts';
import { StoredFile } from '../files/contract.ts';
import {
  Article,
  ArticleCard,
  ArticleDetails,
  ArticleKind,
  ArticleStatus,
  Attachment,
  Manuscript,
} from './article.ts';

const ofKind = (kind: ArticleKind, path: string, method?: Method): Alias => ({
  path: `/api/v1/${path}`,
  method,
  preset: { kind },
});

export const listArticles = query({
  summary: 'What is published for my area, pinned and newest first. Those who write it see all',
  path: '/api/v1/articles',
  aliases: [
    ofKind('notice', 'prismic/noticeBoard'),
    ofKind('training', 'prismic/supplierTraining'),
    ofKind('safety', 'admins/getSafetyVideo'),
  ],
  input: Paging.extend({ kind: ArticleKind }),
  result: pageOf(Article),
});

export const listEvents = query({
  summary: 'The events for my area: those to come, soonest first, or those that are over, latest first',
  path: '/api/v1/eventbrite/getEvents',
  input: Paging.extend({ when: z.enum(['coming', 'past']).default('coming') }),
  result: pageOf(ArticleCard),
});

export const getArticle = query({
  summary: 'Read an article that is published for my area',
  path: '/api/v1/articles/:id',
  input: ById,
  result: Article,
});

export const listManuscripts = query({
  summary: 'List the articles of one kind, drafts included',
  path: '/api/v1/admins/articles',
  aliases: [ofKind('page', 'admins/page-management'), ofKind('event', 'eventbrite/list')],
  input: listInput(['updatedAt', 'title'], 'desc').extend({
    kind: ArticleKind,
    status: ArticleStatus.optional(),
  }),
  result: pageOf(Manuscript.omit({ body: true })),
});

const OfKind = ById.extend({
  kind: ArticleKind.optional().describe('An article of another kind is not found.'),
});

export const getManuscript = query({
  summary: 'Read an article to edit it, with its draft changes',
  path: '/api/v1/admins/articles/:id',
  aliases: [ofKind('page', 'admins/page-management/:id')],
  input: OfKind,
  result: Manuscript,
});

const Edit = ArticleDetails.extend({
  isDraft: z.boolean().default(false).describe('Saves without publishing. What is published stays as it is.'),
});

export const createArticle = command({
  summary: 'Write an article. Only a super admin can link to an outside address',
  path: '/api/v1/admins/articles',
  aliases: [ofKind('page', 'admins/page-management')],
  input: Edit.extend({ kind: ArticleKind }),
  result: Manuscript,
});

export const updateArticle = command({
  summary: 'Change an article. Only a super admin can add a link to an outside address',
  method: 'PUT',
  path: '/api/v1/admins/articles/:id',
  aliases: [
    ofKind('page', 'admins/page-management/:id'),
    ofKind('safety', 'admins/updateSafetyVideo', 'POST'),
  ],
  input: Edit.extend({ ...OfKind.shape, version: Version }),
  result: Manuscript,
});

export const ArticleAction = z.enum(['publish', 'withdraw', 'discardChanges']);
export type ArticleAction = z.infer<typeof ArticleAction>;

export const actOnArticle = command({
  summary: 'Publish an article, take it down, or drop its draft changes. Only an edit publishes those',
  path: '/api/v1/admins/articles/:id/:action',
  input: ById.extend({ action: ArticleAction, version: Version }),
  result: Manuscript,
});

export const deleteArticle = command({
  summary: 'Delete an article',
  method: 'DELETE',
  path: '/api/v1/admins/articles/:id',
  aliases: [ofKind('page', 'admins/page-management/:id'), ofKind('safety', 'admins/removeSafetyVideo/:id')],
  input: OfKind,
  result: Saved,
});

export const uploadArticlePicture = command({
  summary: 'Upload a picture. It is forgotten after a day unless an article names it',
  path: '/api/v1/admins/article-files/picture',
  upload: 'photo',
  input: NoInput,
  result: StoredFile,
});

export const uploadArticlePdf = command({
  summary: 'Upload a PDF. It is forgotten after a day unless an article names it',
  path: '/api/v1/admins/article-files/pdf',
  upload: 'pdf',
  input: NoInput,
  result: Attachment,
});

export const uploadArticleVideo = command({
  summary: 'Upload a video. It is forgotten after a day unless an article names it',
  path: '/api/v1/admins/article-files/video',
  aliases: ['/api/v1/admins/uploadSafetyVideo'],
  upload: 'video',
  input: NoInput,
  result: Attachment,
});
