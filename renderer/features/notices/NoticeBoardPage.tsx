import type { ReactElement } from 'react';
import { ROLES } from '#shared/access/roles.ts';
import { useLinks, useWorkspace } from '../../app/workspace.ts';
import { Page } from '../../ui/Page.tsx';
import { ScreenButton } from '../../ui/ScreenLink.tsx';
import { MyManagerPanel } from '../account-managers/MyManagerPanel.tsx';
import { Feed } from '../articles/Feed.tsx';
import { shop } from '../shop/screens.ts';
import { drugBook } from '../drugbook/screens.ts';
import { FirstStepsPanel } from '../first-steps/FirstStepsPanel.tsx';
import { TasksPanel } from './TasksPanel.tsx';

export default function NoticeBoardPage(): ReactElement {
  const { user, clinic } = useWorkspace();
  const { canOpen } = useLinks();
  return (
    <Page
      lead={
        clinic || ROLES[user.userType].reach !== 'clinics'
          ? `Hello, ${user.firstName}.`
          : `Hello, ${user.firstName}. You have no open clinic. If you expected one, ask its owner: it may have closed, or not have invited you yet.`
      }
      actions={
        clinic &&
        (canOpen(drugBook) || canOpen(shop)) && (
          <>
            <ScreenButton screen={drugBook} icon="book" text="Check stock" />
            {user.isShopOpen && <ScreenButton screen={shop} icon="shop" text="Order stock" />}
          </>
        )
      }
    >
      <div className="halves">
        <div className="stack">
          <TasksPanel />
          <FirstStepsPanel />
          {user.organizations.length > 0 && <MyManagerPanel />}
        </div>
        <Feed kind="notice" title="Notices" empty="The network has posted no notices." />
      </div>
    </Page>
  );
}
