import './articles.css';
import type { ReactElement } from 'react';
import { Paging } from '#shared/api/lists.ts';
import type { Article, ArticleKind } from '#shared/articles/article.ts';
import { listArticles } from '#shared/articles/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Pager } from '../../ui/list/Pager.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Panel } from '../../ui/Panel.tsx';
import { ScreenButton } from '../../ui/ScreenLink.tsx';
import { useUrlState } from '../../ui/url-state.ts';
import { nameAudience } from './audience.ts';
import { RichText } from './RichText.tsx';
import { DESKS } from './screens.ts';

export function FeedArticle({ article }: { article: Article }): ReactElement {
  const { id, kind, title, body, isPinned, authorName, publishedAt, audience } = article;
  const { edit } = DESKS[kind];
  const mayWrite = useLinks().canOpen(edit);
  return (
    <article className="feed-article">
      <div className="wrapping">
        <h3 className="feed-title">{title}</h3>
        {isPinned && <Badge tone="good">Pinned</Badge>}
        <span className="spacer" />
        <ScreenButton size="small" text="Edit" screen={edit} values={{ id }} />
      </div>
      <RichText html={body} />
      <small>
        {[authorName, publishedAt && formatLocal(publishedAt)].filter(Boolean).join(', ')}
        {mayWrite && audience.length > 0 && `. Shown to: ${nameAudience(audience)}`}
      </small>
    </article>
  );
}

/** Articles that are read whole, one under another. */
export function Feed({
  kind,
  title,
  empty,
}: {
  kind: ArticleKind;
  title: string;
  empty: string;
}): ReactElement {
  const [paging, onChange] = useUrlState(Paging);
  return (
    <Panel title={title} aside={<ScreenButton size="small" icon="plus" screen={DESKS[kind].add} />}>
      <Loaded query={useCall(listArticles, { ...paging, kind }, { keepPrevious: true })}>
        {(list) => (
          <>
            {list.total === 0 && <p className="panel-body quiet">{empty}</p>}
            {list.items.map((article) => (
              <FeedArticle key={article.id} article={article} />
            ))}
            <Pager list={list} onChange={onChange} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
