import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { myDetails, signOut, type User } from '#shared/auth/contract.ts';
import { getInstallation, type Installation } from '#shared/installation/contract.ts';
import { type RegionProfile, REGIONS } from '#shared/values/regions.ts';
import { toast } from '../ui/toast.ts';
import { hasStatus } from './api-error.ts';
import { api } from './api.ts';
import { requiredContext } from './context.ts';
import { forgetCurrentUser, noteCurrentUser, USER_KEY } from './current-user.ts';
import { platform } from './platform/index.ts';
import { APP_KEY } from './query-client.ts';

export interface AppState {
  installation: Installation;
  user: User | null;
}

export const [AppContext, useApp] = requiredContext<AppState>('App');

export function useRegion(): RegionProfile {
  return REGIONS[useApp().installation.region];
}

export function useInstallationQuery(): UseQueryResult<Installation> {
  return useQuery({ queryKey: [APP_KEY, 'installation'], queryFn: () => api(getInstallation, {}) });
}

async function loadUser(): Promise<User | null> {
  try {
    return noteCurrentUser(await api(myDetails, {}));
  } catch (error) {
    if (hasStatus(error, 401, 422)) return null;
    throw error;
  }
}

export function useUserQuery(): UseQueryResult<User | null> {
  // While nobody is signed in, a refused refresh could cross a sign-in on its way and undo it.
  return useQuery({
    queryKey: USER_KEY,
    queryFn: loadUser,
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
