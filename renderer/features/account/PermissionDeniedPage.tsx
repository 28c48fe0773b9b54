import { NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';

export default function PermissionDeniedPage(): ReactElement {
  return (
    <Page>
      <Panel>
        <NonIdealState
          icon="lock"
          title="Your admin role does not include that"
          description="A super admin can give you the permission."
          action={<LinkButton to="/" text="Go to my home page" />}
        />
      </Panel>
    </Page>
  );
}
