import type { ReactElement } from 'react';
import { getArticle } from '#shared/articles/contract.ts';
import { hasStatus } from '../../app/api-error.ts';
import { useCall } from '../../app/calls.ts';
import { useParameter } from '../../app/workspace.ts';
import { Pending } from '../../ui/Loaded.tsx';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { ArticleView } from './ArticleView.tsx';

export default function ArticlePage(): ReactElement {
  const query = useCall(getArticle, { id: useParameter('id') });
  // A protocol that is taken down must leave the screens that have it open.
  const article = hasStatus(query.error, 404) ? undefined : query.data;
  return (
    <Page
      title={article?.title}
      lead={article?.summary}
      actions={article && <small>Updated {formatLocalDate(article.updatedAt)}</small>}
    >
      {article ? <ArticleView article={article} /> : <Pending query={query} />}
    </Page>
  );
}
