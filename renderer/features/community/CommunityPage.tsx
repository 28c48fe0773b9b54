import type { ReactElement } from 'react';
import { Page } from '../../ui/Page.tsx';
import { WithAside } from '../../ui/Panel.tsx';
import { Feed } from '../articles/Feed.tsx';
import { MyListingPanel } from './MyListingPanel.tsx';

export default function CommunityPage(): ReactElement {
  return (
    <Page lead="Stories and news from around the network.">
      <WithAside aside={<MyListingPanel />}>
        <Feed kind="community" title="Latest" empty="Nothing has been posted yet." />
      </WithAside>
    </Page>
  );
}
