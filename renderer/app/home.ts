import { STATUS_PAGES } from '#shared/access/guards.ts';
import { landingPage } from '#shared/access/landing.ts';
import { ROLES } from '#shared/access/roles.ts';
import type { User } from '#shared/auth/contract.ts';
import { AREAS } from '../areas/index.ts';
import { isPermitted } from './screen.ts';

/** The landing page, or where the area has no such screen open to this person, the first that is. */
export function homeOf(user: User): string {
  const { paths } = AREAS[ROLES[user.userType].area];
  const open = [...paths].filter(([screen]) => isPermitted(screen, user.permissions)).map(([, path]) => path);
  const landing = landingPage(user);
  return open.includes(landing) ? landing : (open[0] ?? STATUS_PAGES.notAuthorized);
}
