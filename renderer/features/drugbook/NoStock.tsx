import { NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useLinks } from '../../app/workspace.ts';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { orders } from '../orders/screens.ts';

export function NoStock(): ReactElement {
  const links = useLinks();
  return (
    <Page>
      <Panel>
        <NonIdealState
          icon="manual"
          title="The drug book is empty"
          description="Receive an order with its batch and expiry, and it appears here."
          action={
            links.canOpen(orders) ? (
              <LinkButton to={links.to(orders)} intent="primary" text="Go to orders" />
            ) : undefined
          }
        />
      </Panel>
    </Page>
  );
}
