import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { lockSession, myDetails, signOut, type User } from '#shared/auth/contract.ts';
import { DURATION } from '#shared/constants.ts';
import type { Connection } from '#shared/desktop/ipc.ts';
import { getThisDevice } from '#shared/devices/contract.ts';
import type { Device } from '#shared/devices/device.ts';
import { getInstallation, type Installation } from '#shared/installation/contract.ts';
import { type RegionProfile, REGIONS } from '#shared/values/regions.ts';
import { toast } from '../ui/toast.ts';
import { hasStatus } from './api-error.ts';
import { api } from './api.ts';
import { requiredContext } from './context.ts';
import { forgetCurrentUser, noteCurrentUser, USER_KEY } from './current-user.ts';
import { isFramed } from './framing.ts';
import { platform } from './platform/index.ts';
import { APP_KEY } from './query-client.ts';
import { STORAGE_KEYS } from './storage.ts';

export interface AppState {
  installation: Installation;
  user: User | null;
  /** What this screen is paired as. */
  device: Device | null;
}

export const [AppContext, useApp] = requiredContext<AppState>('App');

export function useRegion(): RegionProfile {
  return REGIONS[useApp().installation.region];
}

export function useInstallationQuery(): UseQueryResult<Installation> {
  return useQuery({ queryKey: [APP_KEY, 'installation'], queryFn: () => api(getInstallation, {}) });
}

/** Null where no server has been chosen, or there is no choice. */
export function useConnection(): UseQueryResult<Connection | null> {
  return useQuery({
    queryKey: [APP_KEY, 'connection'],
    queryFn: async () => platform.servers?.current() ?? null,
  });
}

/** A paired device keeps asking, which is how it is seen to be there and finds that it has been unpaired. */
export function useDeviceQuery(): UseQueryResult<Device | null> {
  return useQuery({
    queryKey: [APP_KEY, 'device'],
    queryFn: async () => (await api(getThisDevice, {})).device,
    refetchInterval: ({ state }) => (state.data ? 30 * DURATION.second : false),
    refetchIntervalInBackground: true,
  });
}

async function sendOwedLock(): Promise<void> {
  if (isFramed || !localStorage.getItem(STORAGE_KEYS.owesLock)) return;
  // 403 says that it is locked already.
  await api(lockSession, {}).catch((error: unknown) =>
    hasStatus(error, 403) ? undefined : Promise.reject(error),
  );
  localStorage.removeItem(STORAGE_KEYS.owesLock);
}

async function loadUser(): Promise<User | null> {
  try {
    await sendOwedLock();
    return noteCurrentUser(await api(myDetails, {}));
  } catch (error) {
    if (hasStatus(error, 401, 422)) return null;
    throw error;
  }
}

/** A kiosk does not ask: finding nobody signed in clears the page, with a patient's answers on it. */
export function useUserQuery(isKiosk: boolean): UseQueryResult<User | null> {
  // While nobody is signed in, a refused refresh could cross a sign-in on its way and undo it.
  return useQuery({
    queryKey: USER_KEY,
    queryFn: loadUser,
    enabled: !isKiosk,
    refetchOnWindowFocus: ({ state }) => state.data !== null,
  });
}

export async function endSignIn(): Promise<void> {
  try {
    await api(signOut, {});
  } catch (error) {
    if (!hasStatus(error, 401) && platform.needsServerToSignOut) return toast.error(error);
  }
  return forgetCurrentUser();
}
