/** The business events that a CRM can hear of, and every field that each carries. None is about a patient. */
import { z } from 'zod';

export const CrmEvent = z.enum([
  'application.received',
  'application.approved',
  'organization.added',
  'clinic.added',
  'person.added',
  'order.placed',
  'manager.contacted',
]);
export type CrmEvent = z.infer<typeof CrmEvent>;

export const CRM_EVENT_LABELS: Record<CrmEvent, string> = {
  'application.received': 'Application received',
  'application.approved': 'Application approved',
  'organization.added': 'Organisation added',
  'clinic.added': 'Clinic added',
  'person.added': 'Person added',
  'order.placed': 'Order placed',
  'manager.contacted': 'Account manager contacted',
};

const SAMPLE_ID = '00000000-0000-4000-8000-000000000000';
const email = 'sam.sample@example.com';
const person = { email, first_name: 'Sam', last_name: 'Sample', phone: '0491 570 156' };
const company = { organization_id: SAMPLE_ID, company: 'Sample Aesthetics' };
const clinic = { ...company, clinic_id: SAMPLE_ID, clinic: 'Sample Clinic' };
const application = { ...person, company: company.company, kind: 'Business' };

/** What a test sends. HubSpot learns a webhook's fields from it, so a real event has exactly the same ones. */
export const SAMPLE_FIELDS = {
  'application.received': application,
  'application.approved': application,
  'organization.added': { ...company, kind: 'business', phone: person.phone },
  'clinic.added': { ...clinic, suburb: 'Manly', state: 'NSW', postcode: '2095' },
  'person.added': { ...person, person_id: SAMPLE_ID, role: 'Nurse' },
  'order.placed': { ...clinic, email, order_number: 'ORD-000000', total: 424.16, currency: 'AUD' },
  'manager.contacted': { ...company, email, manager_email: 'manager@example.com' },
} satisfies Record<CrmEvent, Record<string, string | number>>;

export type CrmFields<Event extends CrmEvent> = (typeof SAMPLE_FIELDS)[Event];
