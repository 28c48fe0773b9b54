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
  // What comes with holding a business.
  'Business',
  'Organization',
  'Audit',
  // What runs the network.
  'Catalogue',
  'Fulfilment',
  'Billing',
  'Network',
  'Review',
  'Compliance',
  'Content',
  'Settings',
  'Mail',
  'Admins',
]);
export type Permission = z.infer<typeof Permission>;

export const Permissions = z.array(Permission).max(Permission.options.length);

/** `name` heads a column of the matrix, and `label` finishes "This person may". */
export const PERMISSIONS: Record<Permission, { name: string; label: string }> = {
  Shop: { name: 'Shop', label: 'Order from the shop' },
  Drug: { name: 'Drug book', label: 'Keep the drug book' },
  CustomConsentForm: { name: 'Consent forms', label: 'Edit consent forms' },
  CustomProduct: { name: 'Custom products', label: 'Add custom products' },
  Clinic: { name: 'Clinic', label: 'Edit clinic details' },
  Staff: { name: 'Staff', label: 'Manage staff' },
  Insights: { name: 'Insights', label: 'See insights' },
  Patients: { name: 'Medical records', label: 'See medical records, and register patients' },
  Treat: { name: 'Treat', label: 'Record doses' },
  Business: { name: 'Business', label: 'Act for the business' },
  Organization: { name: 'Organisation', label: 'Add clinics and run the organisation' },
  Audit: { name: 'Audit log', label: 'Read the audit log' },
  Catalogue: { name: 'Catalogue', label: 'Manage products, prices and suppliers' },
  Fulfilment: { name: 'Fulfilment', label: "Place, ship and cancel clinics' orders" },
  Billing: { name: 'Billing', label: "Run the network's invoices, payments and payouts" },
  Network: { name: 'Network', label: 'Manage every organisation, clinic and their people' },
  Review: { name: 'Reviews', label: "Review practitioners' profile changes" },
  Compliance: { name: 'Compliance', label: "Review clinics' compliance, and run recalls" },
  Content: { name: 'Content', label: 'Write notices, pages, resources and messages' },
  Settings: { name: 'Settings', label: "Change the installation's settings" },
  Mail: { name: 'Mail', label: 'Read the outbox and choose the mail server' },
  Admins: { name: 'Admins', label: 'Manage admins' },
};

/** What a permission would be useless without. */
const IMPLIED: Partial<Record<Permission, readonly Permission[]>> = {
  Network: ['Organization', 'Business', 'Clinic', 'Staff'],
  Review: ['Staff'],
  Fulfilment: ['Shop'],
};

export function impliedBy(permissions: readonly Permission[]): Permission[] {
  return permissions.flatMap((permission) => IMPLIED[permission] ?? []);
}

/** An admin holds these only while marked as a medical person. */
export const MEDICAL: readonly Permission[] = ['Patients', 'Drug'];
