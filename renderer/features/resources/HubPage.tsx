import type { ReactElement } from 'react';
import { slugOfLabel } from '#shared/articles/article.ts';
import { getHub, getResourceFilters } from '#shared/resources/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { Empty } from '../../ui/list/ListFrame.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Choices } from './Choices.tsx';
import { Banner, Shelf } from './HubFront.tsx';
import { NO_RESOURCES } from './loading.ts';
import { resourceSearch, topic } from './screens.ts';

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
