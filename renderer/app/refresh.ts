import { hasStatus } from './api-error.ts';

export type Retrying = <Result>(attempt: () => Promise<Result>) => Promise<Result>;

/**
 * Answers a 401 with one refresh and one retry. Calls that fail together share the refresh.
 * Only the server's refusal ends the sign-in: a refresh that cannot get through leaves it alone.
 */
export function retryingAfterRefresh(
  refresh: () => Promise<unknown>,
  onRefused: () => Promise<void>,
): Retrying {
  let pending: Promise<void> | undefined;
  let completed = 0;

  async function refreshOnce(): Promise<void> {
    try {
      await refresh();
      completed += 1;
    } catch (error) {
      if (hasStatus(error, 401, 422)) await onRefused();
      throw error;
    } finally {
      pending = undefined;
    }
  }

  return async (attempt) => {
    const completedBefore = completed;
    try {
      return await attempt();
    } catch (error) {
      if (!hasStatus(error, 401)) throw error;
      // A slow call may report the old token after another has already replaced it.
      if (completed === completedBefore) await (pending ??= refreshOnce());
      return attempt();
    }
  };
}
