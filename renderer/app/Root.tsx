/** What must be known before any page can show: which server, whether it is set up, and who is signed in. */
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useMemo } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { WelcomePage } from '../features/installation/WelcomePage.tsx';
import { Splash } from '../ui/Splash.tsx';
import { useAppEffects } from './effects.ts';
import { UnreachablePage } from './pages/UnreachablePage.tsx';
import { platform } from './platform/index.ts';
import { APP_KEY } from './query-client.ts';
import { AppContext, useInstallationQuery, useUserQuery } from './session.ts';

function Connected({ isDemo }: { isDemo: boolean }): ReactElement {
  const installationQuery = useInstallationQuery();
  const userQuery = useUserQuery();
  const { pathname } = useLocation();
  const [installation, user] = [installationQuery.data, userQuery.data];
  const app = useMemo(
    () => installation && user !== undefined && { installation, user },
    [installation, user],
  );
  useAppEffects(user);

  if (!app) {
    const error = installationQuery.error ?? userQuery.error;
    const retry = (): void => void Promise.all([installationQuery.refetch(), userQuery.refetch()]);
    return error ? (
      <UnreachablePage error={error} onRetry={retry} />
    ) : (
      <Splash message={isDemo ? 'Preparing the demo' : undefined} />
    );
  }
  if (!app.installation.isSetUp && pathname !== '/setup') return <Navigate to="/setup" replace />;
  return (
    <AppContext value={app}>
      <Outlet />
    </AppContext>
  );
}

export function Root(): ReactElement {
  const { servers } = platform;
  const { pathname } = useLocation();
  const connection = useQuery({
    queryKey: [APP_KEY, 'connection'],
    queryFn: async () => servers?.current() ?? null,
  });

  if (connection.isPending) return <Splash />;
  if (servers && (!connection.data || pathname === '/welcome'))
    return <WelcomePage servers={servers} current={connection.data ?? null} />;
  return <Connected isDemo={connection.data?.kind === 'demo'} />;
}
