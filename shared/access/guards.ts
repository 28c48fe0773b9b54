/** Route guards shape the screens. The server makes the decisions that matter. */
import { AreaName } from './roles.ts';

export const STATUS_PAGES = {
  forbidden: '/pages/error-403',
  notFound: '/pages/error-404',
  expired: '/pages/error-419',
  crashed: '/pages/error-500',
  notAuthorized: '/pages/not-authorized',
  permissionDenied: '/admin/permission-denied',
} as const;

const REWRITTEN_TO_OWN_AREA: readonly AreaName[] = ['basic', 'nurse', 'doctor'];

/** Where to send someone who opens a path in another role's area. Undefined lets them through. */
export function redirectFromForeignArea(own: AreaName, path: string): string | undefined {
  const [, prefix = '', ...rest] = path.split('/');
  const { data: entered } = AreaName.safeParse(prefix.toLowerCase());
  if (entered === undefined || entered === own) return undefined;
  if (entered === 'super-admin') return STATUS_PAGES.forbidden;
  return REWRITTEN_TO_OWN_AREA.includes(own) ? ['', own, ...rest].join('/') : STATUS_PAGES.notFound;
}

/** Admins have their own page, and their own answer from the server, for a permission that they lack. */
export function isRefusedAsAdmin(area: AreaName): boolean {
  return area === 'admin';
}
