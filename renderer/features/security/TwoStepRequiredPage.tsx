import { type ReactElement, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { useApp } from '../../app/session.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { SignedInLinks } from '../auth/entrance-links.tsx';
import { TwoStepSetup } from './TwoStepSetup.tsx';

export default function TwoStepRequiredPage(): ReactElement {
  const { user, installation } = useApp();
  // The hold ends with the first right code, while the recovery codes are still to be shown.
  const [isSettingUp, setIsSettingUp] = useState(user?.hold === 'twoStepSetup');
  if (!user || !isSettingUp) return <Navigate to="/" replace />;
  return (
    <EntrancePage
      title="Set up two-step sign-in"
      lead={`${user.organizations[0]?.name ?? installation.name} asks for a code from your phone at each sign-in.`}
    >
      <TwoStepSetup onDone={() => setIsSettingUp(false)} />
      <SignedInLinks maySwitch={user.workspaces.length > 1} />
    </EntrancePage>
  );
}
