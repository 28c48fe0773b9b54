import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  ARTICLE_KINDS,
  type Manuscript,
  PAGE_SECTIONS,
  pathOfPage,
  RESOURCE_TYPES,
  SOURCE_NAMES,
} from '#shared/articles/article.ts';
import { actOnArticle, deleteArticle, listManuscripts } from '#shared/articles/contract.ts';
import { titleOf } from '../../app/screen.ts';
import { useRegion } from '../../app/session.ts';
import { useLinks, useScreen } from '../../app/workspace.ts';
import { CommandButton } from '../../ui/buttons.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { DeleteButton } from '../../ui/list/row-actions.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { AddButton } from '../../ui/ScreenLink.tsx';
import { nameAudience } from './audience.ts';
import { describeEventTime } from './event-time.ts';
import { DESKS, kindOfDesk } from './screens.ts';
import { StatusBadge } from './StatusBadge.tsx';

type Listed = Omit<Manuscript, 'body'>;

function particularsOf(article: Listed): string {
  const { isPinned, section, type, topic, brand } = article;
  return [
    isPinned && 'Pinned',
    describeEventTime(article),
    section && PAGE_SECTIONS[section],
    type && RESOURCE_TYPES[type],
    topic,
    brand,
  ]
    .filter(Boolean)
    .join(' · ');
}

function readersOf(article: Listed): ReactNode {
  if (article.kind !== 'page') return nameAudience(article.audience);
  return article.status === 'published' ? <Link to={pathOfPage(article)}>The public</Link> : 'The public';
}

function RowActions({ article: { id, title, status, source, version } }: { article: Listed }): ReactElement {
  const isPublished = status === 'published';
  const text = isPublished ? 'Take down' : 'Publish';
  return (
    <>
      <CommandButton
        size="small"
        text={text}
        aria-label={`${text} ${title}`}
        call={actOnArticle}
        input={{ id, version, action: isPublished ? 'withdraw' : 'publish' }}
        warning={isPublished ? `Nobody will see “${title}” until it is published again.` : undefined}
        done={isPublished ? 'Taken down' : 'Published'}
      />
      {!source && <DeleteButton call={deleteArticle} record={{ id, name: title }} />}
    </>
  );
}

export default function ManuscriptsPage(): ReactElement {
  const screen = useScreen();
  const kind = kindOfDesk(screen);
  const { add, edit, lead } = DESKS[kind];
  const links = useLinks();
  const list = useList(listManuscripts, { kind });
  return (
    <Page lead={lead} actions={<AddButton screen={add} />}>
      <ListFrame
        {...list}
        noun={titleOf(screen, useRegion()).toLowerCase()}
        filters={
          <Filter
            name="status"
            label="Status"
            all="Any status"
            options={{ published: 'Published', draft: 'Not published' }}
            value={list.input.status}
            onChange={list.onChange}
          />
        }
        columns={[
          {
            title: 'Title',
            sort: 'title',
            cell: (article) => (
              <TwoLines below={particularsOf(article)}>
                <Link to={links.to(edit, { id: article.id })}>{article.title}</Link>
              </TwoLines>
            ),
          },
          { title: 'Shown to', cell: readersOf },
          { title: 'Status', cell: (article) => <StatusBadge {...article} /> },
          {
            title: 'Updated',
            sort: 'updatedAt',
            cell: ({ updatedAt, source, authorName }) => (
              <TwoLines below={source ? `From ${SOURCE_NAMES[source]}` : authorName}>
                {formatLocalDate(updatedAt)}
              </TwoLines>
            ),
          },
        ]}
        actions={(article) => <RowActions article={article} />}
        empty={{
          icon: screen.icon ?? 'document',
          title: 'Nothing here yet',
          description: `Write the first ${ARTICLE_KINDS[kind].noun}. Nobody sees it until you publish it.`,
        }}
      />
    </Page>
  );
}
