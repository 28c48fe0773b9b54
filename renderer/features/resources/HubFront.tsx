/** The parts of the hub's front page that its editor also shows. */
import '../articles/articles.css';
import './resources.css';
import { Button, InputGroup } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { ArticleCard } from '#shared/articles/article.ts';
import type { HubSettings } from '#shared/resources/contract.ts';
import { useLinks } from '../../app/workspace.ts';
import { Cards } from '../articles/Cards.tsx';
import { resource, resourceSearch } from './screens.ts';

export function Banner({ header, subHeader, image }: HubSettings['main_banner']): ReactElement {
  const [search, setSearch] = useState('');
  const navigate = useNavigate();
  const links = useLinks();
  const find = (): void => void navigate(links.to(resourceSearch, { search: search.trim() || undefined }));
  return (
    <section className="hub-banner">
      <div>
        <h2>{header}</h2>
        <p>{subHeader}</p>
        <search>
          <InputGroup
            type="search"
            leftIcon="search"
            placeholder="Search resources"
            aria-label="Search resources"
            maxLength={200}
            value={search}
            onValueChange={setSearch}
            onKeyDown={({ key }) => key === 'Enter' && find()}
            rightElement={<Button variant="minimal" icon="arrow-right" aria-label="Find" onClick={find} />}
          />
        </search>
      </div>
      {image && <img src={image.url} alt="" />}
    </section>
  );
}

interface ShelfProps {
  heading: string;
  results: ArticleCard[];
  total: number;
  tag?: string;
}

export function Shelf({ heading, results, total, tag }: ShelfProps): ReactElement | null {
  const links = useLinks();
  if (total === 0) return null;
  return (
    <section aria-label={heading}>
      <div className="shelf-header">
        <h2>{heading}</h2>
        {total > results.length && <Link to={links.to(resourceSearch, { tag })}>See all {total}</Link>}
      </div>
      <Cards articles={results} opens={resource} />
    </section>
  );
}
