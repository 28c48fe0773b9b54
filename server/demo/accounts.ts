import { type Role, ROLES } from '#shared/access/roles.ts';
import type { Installation } from '#shared/installation/contract.ts';

export interface DemoAccount {
  handle: string;
  role: Role;
  firstName: string;
  lastName: string;
  /** Suburbs of the clinics that they work at. An owner has the first one's whole organisation. */
  clinics: string[];
  label?: string;
}

export const DEMO_PASSWORD = 'Demo-Clinic-1!';

export const demoEmail = (handle: string): string => `${handle}@demo.test`;

export const DEMO_ACCOUNTS: DemoAccount[] = [
  {
    handle: 'nurse',
    role: 'nurse',
    firstName: 'Priya',
    lastName: 'Raman',
    clinics: ['Bondi Junction', 'Surry Hills'],
  },
  {
    handle: 'doctor',
    role: 'doctor',
    firstName: 'Elias',
    lastName: 'Whitlock',
    clinics: ['Bondi Junction', 'Surry Hills', 'South Yarra'],
  },
  { handle: 'basic', role: 'basic', firstName: 'Tess', lastName: 'Okafor', clinics: ['Bondi Junction'] },
  {
    handle: 'org-owner',
    role: 'orgOwner',
    firstName: 'Marguerite',
    lastName: 'Hale',
    clinics: ['Bondi Junction'],
  },
  { handle: 'super-admin', role: 'superAdmin', firstName: 'Imogen', lastName: 'Castell', clinics: [] },
  { handle: 'admin', role: 'admin', firstName: 'Rafael', lastName: 'Dunmore', clinics: [] },
  {
    handle: 'franchise',
    role: 'franchise',
    firstName: 'Callum',
    lastName: 'Devereux',
    clinics: ['Newcastle', 'Geelong', 'Glenelg'],
  },
  { handle: 'clinic', role: 'clinic', firstName: 'Noor', lastName: 'Haddad', clinics: ['Newcastle'] },
  {
    handle: 'doctor-clinic',
    role: 'doctorClinic',
    firstName: 'Anneke',
    lastName: 'Voss',
    clinics: ['New Farm'],
  },
  {
    handle: 'derma-specialist',
    role: 'dermaSpecialist',
    firstName: 'Kenji',
    lastName: 'Marlowe',
    clinics: ['Sandy Bay'],
  },
  { handle: 'supplier', role: 'supplier', firstName: 'Odette', lastName: 'Brandt', clinics: [] },
  {
    handle: 'franchise-admin',
    role: 'subFranchise',
    firstName: 'Sunita',
    lastName: 'Prakash',
    clinics: ['Newcastle'],
  },
  {
    handle: 'clinic-admin',
    role: 'subClinic',
    firstName: 'Owen',
    lastName: 'Tuckett',
    clinics: ['Newcastle'],
  },
  {
    handle: 'other-owner',
    role: 'orgOwner',
    firstName: 'Hamish',
    lastName: 'Torrance',
    clinics: ['Subiaco'],
    label: 'Other owner',
  },
  {
    handle: 'other-nurse',
    role: 'nurse',
    firstName: 'Lucia',
    lastName: 'Ferrante',
    clinics: ['Subiaco'],
    label: 'Other nurse',
  },
];

export const DEMO_SIGN_IN: Installation['demo'] = {
  password: DEMO_PASSWORD,
  accounts: DEMO_ACCOUNTS.map(({ handle, role, label }) => ({
    email: demoEmail(handle),
    label: label ?? ROLES[role].label,
  })),
};
