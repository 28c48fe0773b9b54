/** A business's application in three steps. One link opens it until it is submitted, so it can be resumed. */
import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { ById, Email, Id, Name, optionalText, Phone, Saved } from '../api/fields.ts';
import { Application } from '../applications/contract.ts';
import { ConfirmPassword, confirms, NewPassword } from '../auth/password.ts';
import { BankDetails } from '../banking/contract.ts';
import { ClinicDetails } from '../clinics/contract.ts';
import { Acknowledged } from '../links/contract.ts';
import { HandOver, Token } from '../links/links.ts';
import { Identity } from '../people/person.ts';
import { Agreement } from '../profile/contract.ts';
import { ReferralCode } from '../referrals/code.ts';

const Start = Identity.extend({ businessName: Name });
const ByLink = z.object({ token: Token });

export const Onboarding = Application.omit({ actions: true, decidedByName: true, reason: true }).extend({
  agreement: Agreement.nullable(),
});
export type Onboarding = z.infer<typeof Onboarding>;

export const startOnboarding = command({
  summary: 'Be mailed a link that sets up a business. The answer is the same for any address',
  path: '/api/v1/onboard/business',
  input: Start.extend({ referralCode: ReferralCode }),
  result: Acknowledged,
});

export const resendOnboardingMail = command({
  summary: 'Be mailed a new link to an unfinished application. The answer is the same for any address',
  path: '/api/v1/onboardBusiness/resendEmail',
  input: z.object({ email: Email }),
  result: Acknowledged,
});

export const inviteBusiness = command({
  summary: 'Invite a business to onboard. It needs no approval afterwards',
  path: '/api/v1/onboard/business/invite',
  input: Start,
  result: HandOver.extend(Saved.shape),
});

export const renewOnboardingLink = command({
  summary: 'Send a business a new link. What it has entered stays',
  path: '/api/v1/onboard/business/:id/link',
  input: ById,
  result: HandOver,
});

export const getOnboarding = query({
  summary: 'What has been entered so far',
  path: '/api/v1/onboard/business',
  input: ByLink,
  result: Onboarding,
});

export const saveBusinessStep = command({
  summary: 'Step one: the owner and the business',
  path: '/api/v1/onboard/business/step-one',
  input: ByLink.extend({
    firstName: Name,
    lastName: Name,
    phone: Phone.min(1),
    businessName: Name,
    taxNumber: optionalText(20).default(''),
  }),
  result: Onboarding,
});

export const saveClinicStep = command({
  summary: 'Step two: the first clinic',
  path: '/api/v1/onboard/business/step-two',
  input: ClinicDetails.extend(ByLink.shape),
  result: Onboarding,
});

export const saveSignInStep = command({
  summary: "Step three: the owner's password, and the network's agreement where it has one",
  path: '/api/v1/onboard/business/step-three',
  input: ByLink.extend({
    password: NewPassword,
    confirmPassword: ConfirmPassword,
    agreementId: Id.nullable().default(null).describe('The agreement that is accepted.'),
  }).superRefine(confirms('password')),
  result: Onboarding,
});

export const saveOnboardingBank = command({
  summary: "The first clinic's bank account, which can also wait until later",
  path: '/api/v1/onboard/business/bankDetails',
  input: BankDetails.extend(ByLink.shape),
  result: Onboarding,
});

export const submitOnboarding = command({
  summary: 'Finish onboarding, which spends the link',
  path: '/api/v1/onboard/business/:userId/submit',
  input: ByLink.extend({ userId: Id }),
  result: Saved.extend({ awaitsApproval: z.boolean() }),
});
