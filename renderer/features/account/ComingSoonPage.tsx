import { NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { useLinks, useWorkspace } from '../../app/workspace.ts';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { ScreenButton } from '../../ui/ScreenLink.tsx';
import { drugBook } from '../drugbook/screens.ts';
import { shop } from '../shop/screens.ts';
import { orders } from '../orders/screens.ts';
import { featureFlags } from '../settings/screens.ts';

export default function ComingSoonPage(): ReactElement {
  const links = useLinks();
  if (useWorkspace().user.isShopOpen)
    return <Navigate to={links.canOpen(shop) ? links.to(shop) : '/'} replace />;
  return (
    <Page>
      <Panel>
        <NonIdealState
          icon="shop"
          title="The shop is not taking orders just now"
          description="Any cart is kept, and orders already placed are on their way. Stock that you buy elsewhere is received in the drug book."
          action={
            <div className="actions">
              <ScreenButton screen={orders} text="See my orders" />
              <ScreenButton screen={drugBook} />
              <ScreenButton screen={featureFlags} text="Open the shop" />
            </div>
          }
        />
      </Panel>
    </Page>
  );
}
