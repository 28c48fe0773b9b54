import './articles.css';
import { Button, Spinner } from '@blueprintjs/core';
import { lazy, type ReactElement, Suspense } from 'react';
import { type Article, type Attachment, RESOURCE_TYPES } from '#shared/articles/article.ts';
import { isOutsideLink } from '#shared/articles/links.ts';
import { useTimeZone } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Facts } from '../../ui/Panel.tsx';
import { Video } from '../../ui/Video.tsx';
import { describeEventTime } from './event-time.ts';
import { openOutside, RichText } from './RichText.tsx';

const PdfViewer = lazy(() => import('../../ui/pdf/PdfViewer.tsx'));

function AttachmentView({ file, label }: { file: Attachment; label: string }): ReactElement {
  if (file.contentType !== 'application/pdf') return <Video file={file} label={label} />;
  return (
    <Suspense fallback={<Spinner className="pending" size={24} intent="primary" aria-label="Loading" />}>
      <PdfViewer file={file} />
    </Suspense>
  );
}

export type Shown = Omit<Article, 'id' | 'authorName' | 'publishedAt' | 'updatedAt'>;

/** All of an article below its title. */
export function ArticleView({ article }: { article: Shown }): ReactElement {
  const { kind, title, body, picture, attachment, link, type, topic, brand, tags, place } = article;
  const when = describeEventTime(article, useTimeZone());
  const labels = new Set([type && RESOURCE_TYPES[type], topic, brand, ...tags].filter(Boolean));
  return (
    <article className="panel article-view">
      {picture && !attachment && <img src={picture.url} alt="" />}
      <div className="wrapping">
        {Array.from(labels, (label) => (
          <Badge key={label}>{label}</Badge>
        ))}
      </div>
      {kind === 'event' && (
        <div className="flush-facts">
          <Facts facts={{ When: when, Where: place }} />
        </div>
      )}
      {body && <RichText html={body} />}
      {isOutsideLink(link) && (
        <div className="wrapping">
          <Button
            intent="primary"
            endIcon="share"
            text={kind === 'event' ? 'Register' : 'Open'}
            onClick={() => openOutside(link)}
          />
          <small>On {new URL(link).host}</small>
        </div>
      )}
      {attachment && <AttachmentView key={attachment.id} file={attachment} label={title} />}
    </article>
  );
}
