import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { useApp } from '../../app/session.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { WorkspaceList } from '../account/WorkspaceList.tsx';
import { SignedInLinks } from './entrance-links.tsx';

export default function SelectWorkspacePage(): ReactElement {
  const { user } = useApp();
  if (!user || user.hold === 'locked') return <Navigate to="/" replace />;
  return (
    <EntrancePage title="Choose a workspace" lead="Each of your roles has its own clinics and permissions.">
      <WorkspaceList user={user} />
      <SignedInLinks />
    </EntrancePage>
  );
}
