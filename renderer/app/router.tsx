import type { ComponentType, ReactElement } from 'react';
import { createBrowserRouter, Navigate, type RouteObject } from 'react-router-dom';
import { STATUS_PAGES } from '#shared/access/guards.ts';
import { LANDING_PAGES } from '#shared/access/landing.ts';
import { LAZY_CHUNK_TIMEOUT_MS } from '#shared/constants.ts';
import { AREAS } from '../areas/index.ts';
import { publicPages, SHARED_PATHS } from '../areas/public.ts';
import { Splash } from '../ui/Splash.tsx';
import { isFramed } from './framing.ts';
import { AreaGate, HomeRedirect, OwnAreaRedirect, ScreenGate } from './gates.tsx';
import { CrashPage, STATUSES, StatusPage } from './pages/StatusPage.tsx';
import { Root } from './Root.tsx';
import type { Area, PageLoader } from './screen.ts';

function lazily(load: PageLoader, wrap: (Page: ComponentType) => ReactElement): RouteObject['lazy'] {
  return async () => {
    const timeout = Promise.withResolvers<never>();
    const timer = setTimeout(
      () => timeout.reject(new Error('This page took too long to load.')),
      LAZY_CHUNK_TIMEOUT_MS,
    );
    const { default: Page } = await Promise.race([load(), timeout.promise]).finally(() =>
      clearTimeout(timer),
    );
    return { element: wrap(Page) };
  };
}

const notFound = <Navigate to={STATUS_PAGES.notFound} replace />;

function areaRoute(area: Area): RouteObject {
  const root = !isFramed && area.root && area.paths.get(area.root);
  const screens = area.routes.map(({ screen, path }) => ({
    path,
    lazy: lazily(screen.page, (Page) => <ScreenGate screen={screen} Page={Page} />),
  }));
  return {
    path: `/${area.name}`,
    element: <AreaGate area={area} />,
    children: [
      { index: true, element: root ? <Navigate to={root} replace /> : <HomeRedirect /> },
      ...screens,
      { path: '*', element: notFound },
    ],
  };
}

export const router = createBrowserRouter([
  {
    element: <Root />,
    errorElement: <CrashPage />,
    hydrateFallbackElement: <Splash />,
    children: [
      { path: '/', element: <HomeRedirect /> },
      { path: '/sub-admin/dashboard', element: <Navigate to={LANDING_PAGES.admin} replace /> },
      ...Object.entries(publicPages).map(([path, load]) => ({
        path,
        lazy: lazily(load, (Page) => <Page />),
      })),
      ...Object.entries(STATUSES).map(([path, status]) => ({ path, element: <StatusPage {...status} /> })),
      ...SHARED_PATHS.map((path) => ({ path, element: <OwnAreaRedirect /> })),
      ...Object.values(AREAS).map(areaRoute),
      { path: '*', element: notFound },
    ],
  },
]);
