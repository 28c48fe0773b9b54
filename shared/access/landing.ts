import { type AreaName, Role, ROLES } from './roles.ts';

export const LANDING_PAGES: Record<AreaName, string> = {
  'super-admin': '/super-admin/dashboard',
  admin: '/admin/dashboard',
  'org-owner': '/org-owner/home',
  franchise: '/franchise/notice-board',
  clinic: '/clinic/notice-board',
  'doctor-clinic': '/doctor-clinic/shop',
  'derma-specialist': '/derma-specialist/shop',
  doctor: '/doctor/notice-board',
  nurse: '/nurse/notice-board',
  basic: '/basic/notice-board',
  supplier: '/supplier/insights',
};

export interface LandingFacts {
  userType: string;
  organizations: { role: string }[];
  isProfileCompleted?: boolean;
  hasBankAccount?: boolean;
  hasAgreementToSign?: boolean;
  /** The address of the external doctors app, where there is one. */
  doctorsAppUrl?: string;
}

/** Reads a role however it was stored: `orgOwner`, `Org Owner` and `org-owner` are one role. */
function readRole(stored: string): Role | undefined {
  const letters = stored.replace(/[^a-z]/gi, '').toLowerCase();
  return Role.options.find((role) => role.toLowerCase() === letters);
}

/** The page that someone must finish before their area opens, if there is one. */
export function unfinishedStep(area: AreaName, facts: LandingFacts): string | undefined {
  if ((area === 'franchise' || area === 'clinic') && facts.isProfileCompleted === false)
    return '/clinic-complete-profile';
  if (area === 'clinic' && facts.hasBankAccount === false) return '/clinic/setup-bank-detail';
  return facts.hasAgreementToSign ? `/${area}/contract-agreement` : undefined;
}

/** Where someone goes after signing in. The first organisation's role decides; without one, the user type. */
export function landingPage(facts: LandingFacts): string {
  const role = readRole(facts.organizations[0]?.role ?? facts.userType);
  // Staff, and any role without an area, choose for themselves.
  if (!role) return '/select-workspace';

  const { area } = ROLES[role];
  if (area === 'doctor' && facts.doctorsAppUrl)
    return new URL('/doctors/check-auth', facts.doctorsAppUrl).href;
  return unfinishedStep(area, facts) ?? LANDING_PAGES[area];
}
