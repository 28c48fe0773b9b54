import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { platform } from '../../app/platform/index.ts';
import { APP_KEY } from '../../app/query-client.ts';
import { useApp } from '../../app/session.ts';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { NoticePage } from '../../ui/NoticePage.tsx';
import { Splash } from '../../ui/Splash.tsx';
import { type NewRecoveryCode, RecoveryCodePage } from '../auth/RecoveryCodePage.tsx';
import { SetupWizard } from './SetupWizard.tsx';

export default function SetupPage(): ReactElement {
  const { isSetUp } = useApp().installation;
  const [wasSetUp] = useState(isSetUp);
  const [done, setDone] = useState<NewRecoveryCode>();
  const [search] = useSearchParams();
  const ownCode = useQuery({ queryKey: [APP_KEY, 'setup code'], queryFn: () => platform.setupCode() });

  if (wasSetUp) return <Navigate to="/" replace />;
  if (done) return <RecoveryCodePage {...done} />;
  if (ownCode.isPending) return <Splash />;

  const setupCode = search.get('code') ?? ownCode.data;
  if (setupCode) return <SetupWizard setupCode={setupCode} onDone={setDone} />;
  return (
    <NoticePage
      title="This server is not set up yet"
      text="When it started, it printed a set-up link for its first super admin. Open that link in a browser, then come back."
    >
      <LinkButton to="/" intent="primary" text="Check again" onClick={() => location.replace('/')} />
      {platform.servers && <LinkButton to="/welcome" text="Change server" />}
    </NoticePage>
  );
}
