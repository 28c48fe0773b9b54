import { z } from 'zod';

export const Permission = z.enum([
  // What an owner grants to clinic staff.
  'Shop',
  'Drug',
  'CustomConsentForm',
  'CustomProduct',
  'Clinic',
  'Staff',
  'Insights',
  // What comes with a clinical role.
  'Patients',
  'Treat',
  // What runs the network.
  'Catalogue',
  'Network',
  'Settings',
  'Mail',
]);
export type Permission = z.infer<typeof Permission>;

export const PERMISSION_LABELS: Record<Permission, string> = {
  Shop: 'Order from the shop',
  Drug: 'Keep the drug book',
  CustomConsentForm: 'Edit consent forms',
  CustomProduct: 'Add custom products',
  Clinic: 'Edit clinic details',
  Staff: 'Manage staff',
  Insights: 'See insights',
  Patients: 'See and register patients',
  Treat: 'Record doses',
  Catalogue: 'Manage products and suppliers',
  Network: 'Manage organisations and clinics',
  Settings: "Change the installation's settings",
  Mail: 'Read the outbox and choose the mail server',
};
