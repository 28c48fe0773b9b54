import { z } from 'zod';
import { command, NoInput, query } from '../api/call.ts';
import { Email, Name, Saved } from '../api/fields.ts';
import { ConfirmPassword, confirms, NewPassword } from '../auth/password.ts';
import { addressProblems } from '../clinics/address.ts';
import { ClinicDetails } from '../clinics/contract.ts';
import { OrganizationDetails } from '../organizations/contract.ts';
import { Region } from '../values/regions.ts';
import { Seller, sellerProblems } from './seller.ts';

export const health = query({
  summary: 'Answers once the server is ready',
  path: '/api/health',
  input: NoInput,
  result: z.object({ product: z.literal('viridian'), version: z.string() }),
});

export const getVersion = query({
  summary: "The server's version. An app with another clears its caches and reloads",
  path: '/api/v1/version',
  input: NoInput,
  result: z.object({ version: z.string() }),
});

export const Installation = z.object({
  isSetUp: z.boolean(),
  region: Region,
  name: z.string().describe("The operator's."),
  acceptsApplications: z.boolean(),
  demo: z
    .object({ password: z.string(), accounts: z.array(z.object({ email: z.string(), label: z.string() })) })
    .nullable(),
});
export type Installation = z.infer<typeof Installation>;

export const getInstallation = query({
  summary: 'What the sign-in page needs to know',
  path: '/api/v1/installation',
  input: NoInput,
  result: Installation,
});

const FirstAdmin = z
  .object({
    firstName: Name,
    lastName: Name,
    email: Email,
    password: NewPassword,
    confirmPassword: ConfirmPassword,
  })
  .superRefine(confirms('password'));

/** A check of one section against the region. It runs whatever else is wrong, so that a form shows everything at once. */
function regional<Section>(
  section: string,
  schema: z.ZodType<Section>,
  problemsOf: (region: Region, value: Section) => Record<string, string>,
): z.core.$ZodCheck<Record<string, unknown>> {
  return z.superRefine(
    (values: Record<string, unknown>, context) => {
      const [region, value] = [Region.safeParse(values.region), schema.safeParse(values[section])];
      if (!region.success || !value.success) return;
      for (const [field, message] of Object.entries(problemsOf(region.data, value.data))) {
        context.addIssue({ code: 'custom', path: [section, field], message });
      }
    },
    { when: ({ value }) => typeof value === 'object' && value !== null },
  );
}

export const setUp = command({
  summary: 'Set up an empty installation, with the code from its set-up link',
  path: '/api/v1/installation/setup',
  input: z
    .object({
      setupCode: z.string().min(1).max(200),
      admin: FirstAdmin,
      alsoTreats: z.boolean().default(false).describe("Gives the super admin a doctor's workspace too."),
      isSinglePractice: z.boolean().default(false).describe('Starts with the shop and monthly billing off.'),
      region: Region,
      seller: Seller,
      organization: OrganizationDetails.optional().describe(
        "The clinic's owner. Left out, it is the seller.",
      ),
      clinic: ClinicDetails,
    })
    .check(
      regional('seller', z.object({ taxNumber: z.string() }), sellerProblems),
      regional(
        'clinic',
        z.object({ state: z.string().trim(), postcode: z.string().trim() }),
        addressProblems,
      ),
    ),
  result: Saved.extend({ recoveryCode: z.string() }),
});
