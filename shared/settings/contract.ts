import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { Cents, Id, optionalText, paragraph, Version } from '../api/fields.ts';
import { PrescriberRule } from '../approvals/rules.ts';
import { isSafeAddress } from '../desktop/server-address.ts';
import { Seller } from '../installation/seller.ts';
import { ScriptRule } from '../scripts/script.ts';
import { Region } from '../values/regions.ts';

const WebAddress = optionalText(500).refine(isSafeAddress, 'Enter an address that starts with https://.');

export const Registration = z.enum(['reviewed', 'open', 'closed']);
export type Registration = z.infer<typeof Registration>;

export const Preferences = z.object({
  publicUrl: WebAddress.describe('Where links in mail lead.'),
  doctorsAppUrl: WebAddress.describe('Where doctors go after signing in, if anywhere.'),
  registration: Registration,
  isShopOpen: z.boolean(),
  partnerBrandId: Id.nullable().describe('The brand of the partner collection.'),
  prescriberRules: z
    .array(PrescriberRule)
    .max(60)
    .describe('Where only a prescriber orders prescription stock.'),
  scriptRules: z.array(ScriptRule).max(60).describe('Where a script does not last 12 months.'),
  scriptFee: Cents.nullable().describe(
    'What a script earns its doctor where no other rate is set, in whole cents.',
  ),
  dispenseFee: Cents.describe('What a clinic pays for a dispense request, in whole cents before tax.'),
  isMonthlyBillingOn: z.boolean(),
  adminsNeedTwoStep: z.boolean(),
  missedCallMinutes: z.int().min(1).max(240).describe('How long a doctor has to answer a request.'),
  missedCallGoesToDirector: z.boolean().describe('Whether the medical director is asked last.'),
});
export type Preferences = z.infer<typeof Preferences>;

export const DEFAULT_PREFERENCES: Preferences = {
  publicUrl: '',
  doctorsAppUrl: '',
  registration: 'reviewed',
  isShopOpen: true,
  partnerBrandId: null,
  prescriberRules: [{ state: 'QLD', from: '2025-01-01' }],
  scriptRules: [{ state: 'NSW', from: '2021-09-01', months: 6 }],
  scriptFee: null,
  dispenseFee: 0,
  isMonthlyBillingOn: true,
  adminsNeedTwoStep: false,
  missedCallMinutes: 5,
  missedCallGoesToDirector: true,
};

export const Flags = z.object({
  'web-session-replay-heatmap': z.boolean(),
  'drugbook-batch-optional': z.boolean(),
  'web-patient-documents': z.boolean(),
  'fresh-health-form-url': WebAddress,
});
export type Flags = z.infer<typeof Flags>;

export const DEFAULT_FLAGS: Flags = {
  'web-session-replay-heatmap': false,
  'drugbook-batch-optional': false,
  'web-patient-documents': true,
  'fresh-health-form-url': '',
};

const AgreementText = paragraph(50_000).describe('What owners and nurses accept. Empty asks nobody.');

export const Settings = Preferences.extend({
  region: Region,
  seller: Seller,
  flags: Flags,
  agreement: AgreementText,
  version: z.int(),
});
export type Settings = z.infer<typeof Settings>;

export const getSettings = query({
  summary: "Read the installation's settings",
  path: '/api/v1/admins/getSettings',
  aliases: ['/api/v1/admins/settings'],
  input: NoInput,
  result: Settings,
});

export const saveSettings = command({
  summary: 'Change settings. What is left out stays, and issued invoices keep the old seller',
  path: '/api/v1/admins/saveSettings',
  input: Preferences.partial().extend({
    version: Version,
    seller: Seller.optional(),
    flags: Flags.partial().optional(),
    agreement: AgreementText.optional(),
  }),
  result: Settings,
});

export const getFlag = query({
  summary: 'Read one feature flag',
  path: '/api/v1/admins/getSettingsByKey',
  input: z.object({ key: Flags.keyof() }),
  result: z.object({ key: Flags.keyof(), value: z.union([z.boolean(), z.string()]) }),
});

export const Job = z.object({
  name: z.string(),
  description: z.string(),
  lastRunAt: z.iso.datetime().nullable(),
  lastError: z.string(),
  dueAt: z.iso.datetime(),
});
export type Job = z.infer<typeof Job>;

export const listJobs = query({
  summary: 'The scheduled jobs, and how each last went',
  path: '/api/v1/admins/jobs',
  input: NoInput,
  result: z.object({ jobs: z.array(Job) }),
});
