import type { ReactElement } from 'react';
import { useWorkspace } from '../../app/workspace.ts';
import { Page } from '../../ui/Page.tsx';
import { WorkspaceList } from './WorkspaceList.tsx';

export default function WorkspacesPage(): ReactElement {
  return (
    <Page lead="Each of your roles has its own clinics and permissions.">
      <div className="narrow">
        <WorkspaceList user={useWorkspace().user} />
      </div>
    </Page>
  );
}
