/** What must be known before any page can show: which server, whether it is set up, and who is signed in. */
import { lazy, type ReactElement, Suspense, useMemo } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { FrameClosed, isOpenInFrame } from '../features/embedding/FrameClosed.tsx';
import { WelcomePage } from '../features/installation/WelcomePage.tsx';
import { Splash } from '../ui/Splash.tsx';
import { useAppEffects } from './effects.ts';
import { isFramed } from './framing.ts';
import { UnreachablePage } from './pages/UnreachablePage.tsx';
import { platform } from './platform/index.ts';
import { AppContext, useConnection, useDeviceQuery, useInstallationQuery, useUserQuery } from './session.ts';

const KioskApp = lazy(() => import('../features/kiosk/KioskApp.tsx'));

function Connected({ isDemo }: { isDemo: boolean }): ReactElement {
  const deviceQuery = useDeviceQuery();
  const isKiosk = deviceQuery.data?.kind === 'kiosk';
  const queries = [useInstallationQuery(), deviceQuery, useUserQuery(isKiosk)] as const;
  const [{ data: installation }, { data: device }, { data: signedIn }] = queries;
  const { pathname } = useLocation();
  const user = isKiosk ? null : signedIn;
  const app = useMemo(
    () => installation && user !== undefined && device !== undefined && { installation, user, device },
    [installation, user, device],
  );
  useAppEffects(user, device);

  if (!app) {
    const error = queries.map((query) => query.error).find(Boolean);
    const retry = (): void => void Promise.all(queries.map((query) => query.refetch()));
    return error ? (
      <UnreachablePage error={error} onRetry={retry} />
    ) : (
      <Splash message={isDemo ? 'Preparing the demo' : undefined} />
    );
  }
  if (isFramed && !isOpenInFrame(app.user, pathname)) return <FrameClosed />;
  if (!app.installation.isSetUp && pathname !== '/setup') return <Navigate to="/setup" replace />;
  return (
    <AppContext value={app}>
      {app.device?.kind === 'kiosk' ? (
        <Suspense fallback={<Splash />}>
          <KioskApp device={app.device} />
        </Suspense>
      ) : (
        <Outlet />
      )}
    </AppContext>
  );
}

export function Root(): ReactElement {
  const { servers } = platform;
  const { pathname } = useLocation();
  const connection = useConnection();

  if (connection.isPending) return <Splash />;
  if (servers && (!connection.data || pathname === '/welcome'))
    return <WelcomePage servers={servers} current={connection.data ?? null} />;
  return <Connected isDemo={connection.data?.kind === 'demo'} />;
}
