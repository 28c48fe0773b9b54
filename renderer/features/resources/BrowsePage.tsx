/** Every list of resources: all of them, the protocols, a topic, and a brand within a topic. */
import './resources.css';
import { Button, Spinner } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { z } from 'zod';
import { slugOfLabel } from '#shared/articles/article.ts';
import { RESOURCE_HUB } from '#shared/constants.ts';
import { type Choice, getResourceFilters } from '#shared/resources/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks, useScreen } from '../../app/workspace.ts';
import { Filter } from '../../ui/list/Filter.tsx';
import { Empty } from '../../ui/list/ListFrame.tsx';
import { SearchBox } from '../../ui/list/SearchBox.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { type UrlChanges, useUrlState } from '../../ui/url-state.ts';
import { Cards } from '../articles/Cards.tsx';
import { Choices } from './Choices.tsx';
import { Filters, NO_RESOURCES, useResources } from './loading.ts';
import { protocols, resource, topic, topicBrand } from './screens.ts';

/** Cut to what the call takes, so that an edited address finds nothing and breaks nothing. */
const Slug = z.string().transform(slugOfLabel).optional();
const InPath = z.object({ topic: Slug, brand: Slug });

const optionsOf = (choices: Choice[]): Record<string, string> =>
  Object.fromEntries(choices.map(({ slug, name }) => [slug, name]));

function Results({
  filters,
  onChange,
}: {
  filters: Filters;
  onChange: (changes: UrlChanges) => void;
}): ReactElement {
  const { resources, total, isLoadingMore } = useResources(filters);
  if (!resources) return <Spinner className="pending" size={24} intent="primary" aria-label="Loading" />;
  if (resources.length === 0) {
    return (
      <Panel>
        <Empty state={NO_RESOURCES} />
      </Panel>
    );
  }
  const hasMore = resources.length < total;
  return (
    <>
      <Cards articles={resources} opens={resource} />
      <div className="load-more">
        <small aria-live="polite">
          {hasMore && `${resources.length} of `}
          {countOf(total, 'resource')}
        </small>
        {hasMore && filters.page < RESOURCE_HUB.mostLoads && (
          <Button
            text="Load more"
            loading={isLoadingMore}
            onClick={() => onChange({ page: filters.page + 1 })}
          />
        )}
      </div>
    </>
  );
}

export default function BrowsePage(): ReactElement {
  const inPath = InPath.parse(useParams());
  const isProtocols = useScreen() === protocols;
  const [filters, onChange] = useUrlState(Filters, isProtocols ? { type: 'protocol' } : inPath);
  const choices = useCall(getResourceFilters, { topic: inPath.topic }).data;
  const { categories = [], brands = [], types = [], tags = [] } = choices ?? {};
  const [topics, brandNames] = [optionsOf(categories), optionsOf(brands)];
  const links = useLinks();
  const navigate = useNavigate();
  const { search } = useLocation();

  /** Within a topic, a brand has an address of its own. */
  function chooseBrand({ brand = '' }: UrlChanges): void {
    if (!inPath.topic) return onChange({ brand });
    const values = { topic: inPath.topic, brand: String(brand) };
    const path = brand ? links.to(topicBrand, values) : links.to(topic, { topic: values.topic });
    return void navigate(path + search, { replace: true });
  }
  const topicSlug = inPath.topic;
  const topicName = topicSlug && topics[topicSlug];
  const trail = inPath.topic &&
    topicName &&
    inPath.brand && [{ title: topicName, to: links.to(topic, { topic: inPath.topic }) }];

  return (
    <Page
      title={inPath.brand ? brandNames[inPath.brand] : topicName}
      trail={trail || undefined}
      lead={isProtocols && 'What to do, step by step.'}
    >
      <div className="stack">
        <div className="wrapping">
          <SearchBox label="Search resources" value={filters.search} onChange={onChange} />
          {!inPath.topic && (
            <Filter
              name="topic"
              label="Topic"
              all="All topics"
              options={topics}
              value={filters.topic}
              onChange={onChange}
            />
          )}
          <Filter
            name="brand"
            label="Brand"
            all="All brands"
            options={brandNames}
            value={filters.brand}
            onChange={chooseBrand}
          />
          {!isProtocols && (
            <Filter
              name="type"
              label="Type"
              all="All types"
              options={optionsOf(types)}
              value={filters.type}
              onChange={onChange}
            />
          )}
          <Filter
            name="tag"
            label="Tag"
            all="All tags"
            options={optionsOf(tags)}
            value={filters.tag}
            onChange={onChange}
          />
        </div>
        {topicSlug && !inPath.brand && (
          <Choices
            heading="By brand"
            choices={brands}
            pathOf={(brand) => links.to(topicBrand, { topic: topicSlug, brand })}
          />
        )}
        <Results filters={filters} onChange={onChange} />
      </div>
    </Page>
  );
}
