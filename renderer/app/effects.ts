/** What the app does by itself, whichever page is showing. */
import { useEffect, useRef } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { STATUS_PAGES } from '#shared/access/guards.ts';
import type { User } from '#shared/auth/contract.ts';
import type { Device } from '#shared/devices/device.ts';
import { toast } from '../ui/toast.ts';
import { ApiError } from './api-error.ts';
import { USER_KEY } from './current-user.ts';
import { isFramed } from './framing.ts';
import { useLiveEvents } from './live.ts';
import { platform } from './platform/index.ts';
import { queryClient } from './query-client.ts';
import { useScrolling } from './scrolling.ts';
import { endSignIn } from './session.ts';
import { STORAGE_KEYS } from './storage.ts';
import { useVersionCheck } from './version.ts';

function usePermissionDeniedPage(): void {
  const navigate = useNavigate();
  useEffect(() => {
    const watch = ({ action }: { type: string; action?: { type: string; error?: unknown } }): void => {
      const error = action?.type === 'error' ? action.error : undefined;
      if (error instanceof ApiError && error.code === 'permission_denied')
        void navigate(STATUS_PAGES.permissionDenied);
    };
    const stops = [
      queryClient.getQueryCache().subscribe(watch),
      queryClient.getMutationCache().subscribe(watch),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [navigate]);
}

function useServerNews(): void {
  useEffect(
    () =>
      platform.listen(({ kind }) => {
        if (kind === 'server-stopped')
          return toast.notice("This computer's server stopped. Viridian is restarting it.", 'server');
        if (kind !== 'server-restarted') return undefined;
        void queryClient.invalidateQueries();
        return toast.notice(
          "This computer's server stopped and has been restarted. Everything that you saved is safe.",
          'server',
        );
      }),
    [],
  );
}

function followOtherTab({ key }: StorageEvent): void {
  // A frame can share storage with an ordinary tab, but never its sign-in.
  if (key === STORAGE_KEYS.user && !isFramed) void queryClient.invalidateQueries({ queryKey: USER_KEY });
}

/** Tabs share their cookies, so when one signs in or out, the others must follow. */
function useOtherTabs(): void {
  useEffect(() => {
    addEventListener('storage', followOtherTab);
    return () => removeEventListener('storage', followOtherTab);
  }, []);
}

/** A link's `userId` names the person that it was made for. Anyone else is signed out. */
function useLinkedUser(user: User | null | undefined): void {
  const [search] = useSearchParams();
  const linkedUserId = search.get('userId');
  // The way in to a frame does this itself, before it signs the right person in.
  const isSomeoneElse = Boolean(!isFramed && user && linkedUserId && linkedUserId !== user.id);
  useEffect(() => {
    if (isSomeoneElse) void endSignIn();
  }, [isSomeoneElse]);
}

/** A viridian:// link, the native menu, or a click on one of the operating system's notifications. */
function useAppLinks(): void {
  const navigate = useNavigate();
  useEffect(() => {
    async function open(path: string | null | undefined): Promise<void> {
      // Not from under the lock, where unsaved work is waiting, nor from a form that is in a patient's hands.
      if (path && !document.querySelector('.lock-cover, .signing-dialog')) await navigate(path);
    }
    const followLink = (): void => void platform.installed?.takeLink().then(open);
    followLink();
    return platform.listen((event) => {
      if (event.kind === 'link') followLink();
      if (event.kind === 'notification') void open(event.path);
    });
  }, [navigate]);
}

function useUnpairingNews(device: Device | null | undefined): void {
  const name = device?.name;
  const before = useRef(name);
  useEffect(() => {
    if (before.current && !name) toast.notice(`${before.current} has been unpaired.`, 'pairing');
    if (name) toast.dismiss('pairing');
    before.current = name;
  }, [name]);
}

export function useAppEffects(user: User | null | undefined, device: Device | null | undefined): void {
  useAppLinks();
  useUnpairingNews(device);
  useVersionCheck();
  useScrolling();
  usePermissionDeniedPage();
  useServerNews();
  useLiveEvents(user?.id);
  useOtherTabs();
  useLinkedUser(user);
}
