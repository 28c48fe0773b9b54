/** Someone who asks to join the network. No account exists until their application is approved. */
import { z } from 'zod';
import type { Role } from '../access/roles.ts';
import { command, query } from '../api/call.ts';
import { ById, Email, optionalText, Phone, PlainDate, Saved } from '../api/fields.ts';
import { csvOf, listInput, pageOf } from '../api/lists.ts';
import { ConfirmPassword, confirms, NewPassword } from '../auth/password.ts';
import { MaskedAccount } from '../banking/contract.ts';
import { ClinicDetails } from '../clinics/contract.ts';
import { Acknowledged } from '../links/contract.ts';
import { Identity } from '../people/person.ts';
import { ReferralCode } from '../referrals/code.ts';

export const ApplicationKind = z.enum(['business', 'franchise', 'clinic', 'doctorClinic', 'doctor', 'nurse']);
export type ApplicationKind = z.infer<typeof ApplicationKind>;

export interface KindProfile {
  label: string;
  role: Role;
  hasBusiness?: true;
  hasClinic?: true;
}

export const APPLICATION_KINDS: Record<ApplicationKind, KindProfile> = {
  business: { label: 'Business', role: 'orgOwner', hasBusiness: true, hasClinic: true },
  franchise: { label: 'Franchise', role: 'franchise', hasBusiness: true },
  clinic: { label: 'Clinic', role: 'clinic', hasBusiness: true, hasClinic: true },
  doctorClinic: { label: 'Doctor clinic', role: 'doctorClinic', hasBusiness: true, hasClinic: true },
  doctor: { label: 'Doctor', role: 'doctor' },
  nurse: { label: 'Nurse', role: 'nurse' },
};

export const ApplicationStatus = z.enum(['started', 'unverified', 'pending', 'approved', 'rejected']);
export type ApplicationStatus = z.infer<typeof ApplicationStatus>;

export const APPLICATION_STATUS_LABELS: Record<ApplicationStatus, string> = {
  started: 'Onboarding',
  unverified: 'Email not confirmed',
  pending: 'To decide',
  approved: 'Approved',
  rejected: 'Rejected',
};

export const ApplicationAction = z.enum(['approve', 'reject', 'resend']);
export type ApplicationAction = z.infer<typeof ApplicationAction>;

export const APPLICATION_ACTIONS: Record<ApplicationStatus, ApplicationAction[]> = {
  started: ['resend', 'reject'],
  unverified: ['approve', 'reject'],
  pending: ['approve', 'reject'],
  approved: [],
  rejected: [],
};

export const Application = z.object({
  id: z.uuid().describe("On approval, the new account's id too."),
  kind: ApplicationKind,
  status: ApplicationStatus,
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  phone: z.string(),
  businessName: z.string(),
  taxNumber: z.string(),
  registrationNumber: z.string(),
  registrationExpiresOn: z.iso.date().nullable(),
  clinic: ClinicDetails.nullable(),
  bankAccount: MaskedAccount.nullable(),
  stepsDone: z.int().describe("Of a business's three."),
  invitedByName: z.string(),
  decidedByName: z.string(),
  reason: z.string(),
  actions: z.array(ApplicationAction),
  createdAt: z.iso.datetime(),
});
export type Application = z.infer<typeof Application>;

const ofKind = (
  kind: ApplicationKind,
  path: string,
): { path: string; preset: { kind: ApplicationKind } } => ({
  path: `/api/v1/${path}`,
  preset: { kind },
});

export const apply = command({
  summary:
    'Apply to join, and be mailed a link to confirm the address. The answer is the same for any address',
  path: '/api/v1/applications',
  aliases: [
    ofKind('franchise', 'franchises/register'),
    ofKind('doctorClinic', 'franchises/register-doctor-clinic'),
    ofKind('clinic', 'clinics/register'),
    ofKind('doctor', 'doctors/register'),
    ofKind('nurse', 'nurses/nurse/register'),
  ],
  input: Identity.extend({
    kind: ApplicationKind.exclude(['business']),
    phone: Phone.default(''),
    password: NewPassword,
    confirmPassword: ConfirmPassword.describe('Not checked for a doctor clinic.'),
    businessName: optionalText(120).default(''),
    taxNumber: optionalText(20).default(''),
    registrationNumber: optionalText(60).default('').describe("A practitioner's Ahpra number or NPI."),
    registrationExpiresOn: PlainDate.nullable().default(null),
    clinic: ClinicDetails.nullable().default(null),
    referralCode: ReferralCode,
  }).superRefine((values, context) => {
    if (values.kind !== 'doctorClinic') confirms('password')(values, context);
  }),
  result: Acknowledged,
});

export const checkEmailAvailability = query({
  summary: 'Whether an address is free to register',
  method: 'POST',
  path: '/api/v1/franchises/check-email-availability',
  input: z.object({ email: Email }),
  result: z.object({ isAvailable: z.boolean() }),
});

export const listApplications = query({
  summary: 'List applications and businesses that are onboarding',
  path: '/api/v1/admins/applications',
  input: listInput(['createdAt', 'name'], 'desc').extend({ status: ApplicationStatus.optional() }),
  result: pageOf(Application),
});

export const applicationsCsv = csvOf(listApplications);

export const getApplication = query({
  summary: 'Read an application',
  path: '/api/v1/onboard/business/userDetail/:id',
  input: ById,
  result: Application.extend({ referrerName: z.string() }),
});

export const decideApplication = command({
  summary: 'Approve an application, which makes its account, business and clinic, or reject it',
  path: '/api/v1/admins/applications/:id/:action',
  input: ById.extend({
    action: ApplicationAction.exclude(['resend']),
    reason: optionalText(500).default('').describe('NA when empty.'),
  }),
  synonyms: { rejectReason: 'reason' },
  result: Saved,
});
