import { type AreaName, type Role, ROLES } from '../access/roles.ts';

/** The first part of a path below the area's prefix, and the areas in which its pages have no support widget. */
const WITHOUT_SUPPORT = new Map<string, readonly AreaName[]>([
  ['compliance', ['nurse', 'org-owner', 'basic']],
  ['product', ['nurse', 'org-owner', 'basic', 'doctor']],
]);

/** For those who work at or own clinics. The network's own people and suppliers have no account manager. */
export function offersSupport(role: Role, path: string): boolean {
  const { area, reach } = ROLES[role];
  const [, , page = ''] = path.toLowerCase().split('/');
  return (reach === 'organization' || reach === 'clinics') && !WITHOUT_SUPPORT.get(page)?.includes(area);
}
