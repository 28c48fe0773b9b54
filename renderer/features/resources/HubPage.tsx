import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { slugOfLabel } from '#shared/articles/article.ts';
import { type Choice, getHub, getResourceFilters } from '#shared/resources/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { Empty } from '../../ui/list/ListFrame.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Banner, Shelf } from './HubFront.tsx';
import { NO_RESOURCES } from './loading.ts';
import { resourceSearch, topic } from './screens.ts';

interface ChoicesProps {
  heading: string;
  choices: Choice[];
  pathOf: (slug: string) => string;
}

function Choices({ heading, choices, pathOf }: ChoicesProps): ReactElement | null {
  if (choices.length === 0) return null;
  return (
    <section aria-label={heading}>
      <h2 className="shelf-header">{heading}</h2>
      <ul className="hub-choices">
        {choices.map(({ slug, name, count }) => (
          <li key={slug}>
            <Link className="panel" to={pathOf(slug)}>
              {name} <small>{count}</small>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function HubPage(): ReactElement {
  const links = useLinks();
  const { categories = [], brands = [] } = useCall(getResourceFilters, {}).data ?? {};
  return (
    <Page>
      <Loaded query={useCall(getHub, {})}>
        {({ settings: { main_banner: banner, first_section: first }, compliance, recent }) => (
          <div className="hub">
            <Banner {...banner} />
            <Shelf heading={first.header} tag={slugOfLabel(first.tag)} {...compliance} />
            <Choices
              heading="Topics"
              choices={categories}
              pathOf={(slug) => links.to(topic, { topic: slug })}
            />
            <Choices
              heading="Brands"
              choices={brands}
              pathOf={(brand) => links.to(resourceSearch, { brand })}
            />
            <Shelf heading="Recently added" {...recent} />
            {recent.total === 0 && (
              <Panel>
                <Empty state={NO_RESOURCES} />
              </Panel>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
