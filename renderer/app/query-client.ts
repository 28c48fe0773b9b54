import { QueryClient } from '@tanstack/react-query';
import { ApiError } from './api-error.ts';

const RETRIES = 1;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The embedded server works with the network unplugged, so the browser's idea of "offline" is no guide.
      networkMode: 'always',
      // Nothing outlives the page that shows it: a form never opens on an old version, nor one patient under another.
      gcTime: 0,
      retry: (failures, error) => failures < RETRIES && !(error instanceof ApiError && error.isRefusal),
    },
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

/** Queries under this key are about the app itself. Every other query belongs to whoever is signed in. */
export const APP_KEY = 'app';
