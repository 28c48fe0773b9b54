/** The route guards: who may be in an area, and who may open a screen. */
import { NonIdealState } from '@blueprintjs/core';
import { type ComponentType, type ReactElement, useEffect, useMemo, useState } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router-dom';
import {
  isRefusedAsAdmin,
  redirectFromForeignArea,
  redirectFromInsights,
  STATUS_PAGES,
} from '#shared/access/guards.ts';
import { unfinishedStep } from '#shared/access/landing.ts';
import { ROLES } from '#shared/access/roles.ts';
import type { User } from '#shared/auth/contract.ts';
import { newClinic } from '../features/clinics/screens.ts';
import { FrameShell, NotInFrame } from '../features/embedding/FrameShell.tsx';
import { LockCover } from '../features/locking/Unlock.tsx';
import { NeedsServer } from '../ui/Loaded.tsx';
import { Page as PageFrame } from '../ui/Page.tsx';
import { AddButton } from '../ui/ScreenLink.tsx';
import { isFramed } from './framing.ts';
import { homeOf, pageOfHold } from './home.ts';
import { useIsOnline } from './reach.ts';
import { type Area, isPermitted, type Screen } from './screen.ts';
import { useApp } from './session.ts';
import { Shell } from './shell/Shell.tsx';
import { STORAGE_KEYS } from './storage.ts';
import { hasUnsavedWork } from './unsaved.ts';
import { ScreenContext, useLinks, useWorkspace, WorkspaceContext } from './workspace.ts';

export function HomeRedirect(): ReactElement {
  const { user } = useApp();
  return <Navigate to={user ? homeOf(user) : '/login'} replace />;
}

/** Someone who arrives by a link returns to it after signing in. Someone who has just signed out does not. */
export function SignInRedirect({ keepsPlace }: { keepsPlace: boolean }): ReactElement {
  const { pathname, search, hash } = useLocation();
  const state = useMemo(
    () => (keepsPlace ? { from: pathname + search + hash } : null),
    [keepsPlace, pathname, search, hash],
  );
  return <Navigate to="/login" replace state={state} />;
}

/** For a path with no prefix, such as /drugbook, or one under /open: the same path in one's own area. */
export function OwnAreaRedirect(): ReactElement {
  const { user } = useApp();
  const { pathname, search } = useLocation();
  return user ? (
    <Navigate to={`/${ROLES[user.userType].area}${pathname.replace(/^\/open\b/, '')}${search}`} replace />
  ) : (
    <SignInRedirect keepsPlace />
  );
}

function OpenWorkspace({ user, area }: { user: User; area: Area }): ReactElement {
  const [clinicId, setClinicId] = useState(() => sessionStorage.getItem(STORAGE_KEYS.clinicId));
  // The default is kept like a choice, so that a new clinic which sorts first does not take its place.
  const [first] = user.clinics;
  if (first && !user.clinics.some(({ id }) => id === clinicId)) setClinicId(first.id);
  useEffect(() => {
    if (clinicId) sessionStorage.setItem(STORAGE_KEYS.clinicId, clinicId);
  }, [clinicId]);

  const workspace = useMemo(
    () => ({ user, area, clinic: user.clinics.find(({ id }) => id === clinicId), selectClinic: setClinicId }),
    [user, area, clinicId],
  );

  return (
    <WorkspaceContext value={workspace}>
      {isFramed ? <FrameShell /> : <Shell />}
      {user.hold === 'locked' && <LockCover user={user} />}
    </WorkspaceContext>
  );
}

export function AreaGate({ area }: { area: Area }): ReactElement {
  const { user } = useApp();
  const { pathname, search } = useLocation();
  const [arrivedSignedOut] = useState(user === null);
  const [workspaceId, setWorkspaceId] = useState(user?.workspaceId);
  const from = useMemo(() => ({ from: pathname + search }), [pathname, search]);
  // The lock takes the page off the screen and out of memory, unless that would lose something.
  const [lock, setLock] = useState({ hold: user?.hold, coversPage: false });
  if (lock.hold !== user?.hold)
    setLock({ hold: user?.hold, coversPage: user?.hold === 'locked' && hasUnsavedWork() });
  if (!user) return <SignInRedirect keepsPlace={arrivedSignedOut} />;
  if (user.hold && !lock.coversPage) return <Navigate to={pageOfHold(user.hold)} replace state={from} />;

  // After a switch of workspace, here or in another tab, the page that was open is someone else's.
  if (user.workspaceId !== workspaceId) {
    if (pathname !== homeOf(user)) return <HomeRedirect />;
    setWorkspaceId(user.workspaceId);
  }
  const elsewhere = redirectFromForeignArea(ROLES[user.userType].area, pathname);
  if (elsewhere) return <Navigate to={elsewhere + search} replace />;
  const first = unfinishedStep(area.name, user) ?? redirectFromInsights(pathname, user);
  if (first && first !== pathname) return <Navigate to={first} replace />;
  return <OpenWorkspace key={user.workspaceId} user={user} area={area} />;
}

function NoClinic(): ReactElement {
  const mayAdd = useLinks().canOpen(newClinic);
  return (
    <PageFrame>
      <NonIdealState
        icon="office"
        title="You have no clinic yet"
        description={mayAdd ? 'This page is about one.' : 'Ask your administrator to add you to one.'}
        action={mayAdd ? <AddButton screen={newClinic} /> : undefined}
      />
    </PageFrame>
  );
}

/** Follows a link to another clinic's page. One that is out of reach must not show the selected clinic in its place. */
function SelectClinic({ id }: { id: string }): ReactElement | null {
  const { user, clinic, selectClinic } = useWorkspace();
  const [search] = useSearchParams();
  const isReachable = user.clinics.some((each) => each.id === id);
  useEffect(() => (isReachable ? selectClinic(id) : undefined), [id, isReachable, selectClinic]);
  if (!isReachable) return <Navigate to={STATUS_PAGES.notFound} replace />;
  const rest = new URLSearchParams([...search].filter(([name]) => name !== 'clinic'));
  return clinic?.id === id ? <Navigate to={{ search: rest.toString() }} replace /> : null;
}

/** A page that was open when the server went stays open, with whatever was typed into it. */
function OnceOnline({ children }: { children: ReactElement }): ReactElement {
  const isOnline = useIsOnline();
  const [hasOpened, setHasOpened] = useState(isOnline);
  if (isOnline && !hasOpened) setHasOpened(true);
  return hasOpened ? (
    children
  ) : (
    <PageFrame>
      <NeedsServer />
    </PageFrame>
  );
}

export function ScreenGate({ screen, Page }: { screen: Screen; Page: ComponentType }): ReactElement {
  const { user, area, clinic } = useWorkspace();
  const { pathname } = useLocation();
  const [search] = useSearchParams();
  if (!isPermitted(screen, user)) {
    if (isFramed) return <NotInFrame />;
    if (isRefusedAsAdmin(area.name)) return <Navigate to={STATUS_PAGES.permissionDenied} replace />;
    return screen.isQuietlyRefused ? <HomeRedirect /> : <Navigate to={STATUS_PAGES.notAuthorized} replace />;
  }
  if (screen.isPartOfShop && !user.isShopOpen) return <Navigate to={`/${area.name}/coming-soon`} replace />;
  const linkedClinic = screen.isPerClinic && search.get('clinic');
  if (linkedClinic) return <SelectClinic id={linkedClinic} />;
  // The key starts the page afresh for another record or clinic, so nothing of the last one lingers.
  const key = screen.isPerClinic ? `${pathname} ${clinic?.id}` : pathname;
  const page = screen.worksOffline ? (
    <Page key={key} />
  ) : (
    <OnceOnline key={key}>
      <Page />
    </OnceOnline>
  );
  return <ScreenContext value={screen}> {screen.isPerClinic && !clinic ? <NoClinic /> : page}</ScreenContext>;
}
