import type { PageLoader } from '../app/screen.ts';

const login: PageLoader = () => import('../features/auth/LoginPage.tsx');

/** Pages that need no sign-in. */
export const publicPages: Record<string, PageLoader> = {
  '/login': login,
  '/admin/login': login,
  '/sign-out': () => import('../features/auth/SignOutPage.tsx'),
  '/recover-account': () => import('../features/auth/RecoverAccountPage.tsx'),
  '/setup': () => import('../features/installation/SetupPage.tsx'),
};

/** Paths with no area's prefix, which open in the area of whoever follows them. */
export const SHARED_PATHS: string[] = ['/drugbook', '/drugbook/entries'];
