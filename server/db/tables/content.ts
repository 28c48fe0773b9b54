import type { Generated } from 'kysely';
import type { ArticleDetails, ArticleKind, ArticleStatus, ContentSource } from '#shared/articles/article.ts';
import type { Listing } from '#shared/community/contract.ts';
import { byUser, networkWide, readOnly, serverOnly, type Tenancy } from '../tenancy.ts';
import type { Editable } from './columns.ts';

export type Label = 'audience' | 'topic' | 'brand' | 'tag';

export interface ContentTables {
  /** The uploads that may be published. */
  contentFiles: { id: string };
  articles: Editable &
    Omit<ArticleDetails, 'picture' | 'attachment' | 'audience' | 'topic' | 'brand' | 'tags'> & {
      kind: ArticleKind;
      status: ArticleStatus;
      pictureId: string | null;
      attachmentId: string | null;
      /** The draft of a published article, as `ArticleDetails` in JSON. */
      changes: string | null;
      source: ContentSource | null;
      /** It outlasts `source`, so that connecting again makes no second copy. */
      sourceId: string | null;
      /** What the source said of the version that was copied. */
      sourceStamp: Generated<string>;
      authorName: string;
      publishedAt: string | null;
      updatedAt: string;
    };
  articleLabels: { articleId: string; label: Label; slug: string; name: string };
  /** Every file that an article or its draft shows. */
  articleFiles: { articleId: string; fileId: string };
  resourceHub: {
    id: 1;
    header: string;
    subHeader: string;
    imageId: string | null;
    sectionHeader: string;
    sectionTag: string;
    version: Generated<number>;
  };
  contentSources: {
    source: ContentSource;
    dueAt: string;
    lastReadAt: string | null;
    problem: Generated<string>;
  };
  communityMembers: Listing & { id: string; userId: string; createdAt: string };
  referralCodes: { userId: string; code: string };
}

export const contentTenancy: Record<keyof ContentTables, Tenancy> = {
  contentFiles: readOnly(networkWide),
  articles: readOnly(networkWide),
  articleLabels: readOnly(networkWide),
  articleFiles: readOnly(networkWide),
  resourceHub: readOnly(networkWide),
  contentSources: serverOnly,
  communityMembers: byUser(),
  referralCodes: byUser(),
};
