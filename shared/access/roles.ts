/** The one table of what each role is and may do. Handlers and pages never compare role names. */
import { z } from 'zod';
import { Permission } from './permissions.ts';

export const AreaName = z.enum([
  'super-admin',
  'admin',
  'org-owner',
  'franchise',
  'clinic',
  'doctor-clinic',
  'derma-specialist',
  'doctor',
  'nurse',
  'basic',
  'supplier',
]);
export type AreaName = z.infer<typeof AreaName>;

export const Role = z.enum([
  'superAdmin',
  'admin',
  'orgOwner',
  'franchise',
  'subFranchise',
  'clinic',
  'subClinic',
  'doctorClinic',
  'dermaSpecialist',
  'doctor',
  'nurse',
  'basic',
  'supplier',
]);
export type Role = z.infer<typeof Role>;

export interface RoleProfile {
  label: string;
  area: AreaName;
  /** Whose records the role can see: everyone's, its organisation's, its assigned clinics', or no clinic's. */
  reach: 'network' | 'organization' | 'clinics' | 'none';
  /** Held by everyone in the role. */
  inherent: readonly Permission[];
  /** Given and taken person by person. */
  grantable: readonly Permission[];
  /** What a new person in the role is granted. */
  initial: readonly Permission[];
}

const STAFF: Permission[] = [
  'Shop',
  'Drug',
  'CustomConsentForm',
  'CustomProduct',
  'Clinic',
  'Staff',
  'Insights',
];
const FIXED = { grantable: [], initial: [] };

const franchise = {
  area: 'franchise',
  reach: 'clinics',
  inherent: ['Clinic', 'Staff', 'Patients'],
  ...FIXED,
} as const;
const practice = { reach: 'clinics', inherent: [...STAFF, 'Patients', 'Treat'], ...FIXED } as const;
const practitioner = {
  reach: 'clinics',
  inherent: ['Patients', 'Treat'],
  grantable: STAFF,
  initial: ['Shop', 'Drug', 'Clinic'],
} as const;

export const ROLES: Record<Role, RoleProfile> = {
  superAdmin: {
    label: 'Super admin',
    area: 'super-admin',
    reach: 'network',
    inherent: Permission.options,
    ...FIXED,
  },
  admin: {
    label: 'Admin',
    area: 'admin',
    reach: 'network',
    inherent: [],
    grantable: ['Shop', 'Clinic', 'Staff', 'Catalogue', 'Network', 'Settings'],
    initial: [],
  },
  orgOwner: { ...practice, label: 'Owner', area: 'org-owner', reach: 'organization' },
  franchise: { ...franchise, label: 'Franchise' },
  subFranchise: { ...franchise, label: 'Franchise admin' },
  clinic: { ...practice, label: 'Clinic', area: 'clinic' },
  subClinic: { ...practice, label: 'Clinic admin', area: 'clinic' },
  doctorClinic: { ...practice, label: 'Doctor clinic', area: 'doctor-clinic' },
  dermaSpecialist: { ...practice, label: 'Derma specialist', area: 'derma-specialist' },
  doctor: { ...practitioner, label: 'Doctor', area: 'doctor' },
  nurse: { ...practitioner, label: 'Nurse', area: 'nurse' },
  basic: {
    label: 'Front desk',
    area: 'basic',
    reach: 'clinics',
    inherent: ['Patients'],
    grantable: STAFF,
    initial: ['Shop'],
  },
  supplier: { label: 'Supplier', area: 'supplier', reach: 'none', inherent: ['Insights'], ...FIXED },
};

/** Everything that a person in a role holds. A grant that the role cannot have counts for nothing. */
export function permissionsOf(role: Role, granted: readonly Permission[]): Permission[] {
  const { inherent, grantable } = ROLES[role];
  return [...inherent, ...grantable.filter((permission) => granted.includes(permission))];
}
