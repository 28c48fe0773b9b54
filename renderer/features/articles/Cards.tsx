import './articles.css';
import { Icon, type IconName } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { type ArticleCard, RESOURCE_TYPES, type ResourceType } from '#shared/articles/article.ts';
import type { Screen } from '../../app/screen.ts';
import { useLinks } from '../../app/workspace.ts';

const ICONS: Record<ResourceType, IconName> = {
  guide: 'manual',
  protocol: 'numbered-list',
  video: 'video',
  form: 'form',
  marketing: 'lightbulb',
};

function formatOf({ attachment, type }: ArticleCard): string {
  if (!attachment || type === 'video') return '';
  return attachment.contentType === 'application/pdf' ? 'PDF' : 'Video';
}

export function Cards({
  articles,
  opens,
}: {
  articles: ArticleCard[];
  opens: Screen<`${string}/:id`>;
}): ReactElement {
  const links = useLinks();
  return (
    <ul className="cards">
      {articles.map((article) => {
        const { id, title, summary, picture, type, brand } = article;
        return (
          <li key={id} className="panel card">
            {picture ? (
              <img className="card-cover" src={picture.url} alt="" loading="lazy" />
            ) : (
              <span className="card-cover" data-type={type}>
                <Icon icon={type ? ICONS[type] : 'learning'} size={32} />
              </span>
            )}
            <div className="card-words">
              <small>
                {[type && RESOURCE_TYPES[type], formatOf(article), brand].filter(Boolean).join(' · ')}
              </small>
              <Link className="card-link" to={links.to(opens, { id })}>
                {title}
              </Link>
              <small>{summary}</small>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
