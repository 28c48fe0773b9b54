import { z } from 'zod';
import { optionalText, PlainDate, text } from '../api/fields.ts';
import { isSafeAddress } from '../desktop/server-address.ts';

export const Vendor = z.enum(['xero', 'sage']);
export type Vendor = z.infer<typeof Vendor>;

export const VENDORS: Record<Vendor, { name: string; companyNoun: string; needsSecret: boolean }> = {
  xero: { name: 'Xero', companyNoun: 'Organisation', needsSecret: false },
  sage: { name: 'Sage', companyNoun: 'Business', needsSecret: true },
};

export const VendorAddress = optionalText(300)
  .refine(isSafeAddress, 'Enter an address that starts with https://.')
  .describe("Stands in for the vendor's own. Empty for the real service. Changing it needs Admins.");

/** It travels in a header, so it is printable ASCII. */
export const Credential = optionalText(500).regex(/^[!-~]*$/, 'Paste it with no spaces or accents.');

export const SalesAccounts = z.object({
  goodsAccount: text(64),
  feesAccount: text(64),
  deliveryAccount: text(64),
});
export type SalesAccounts = z.infer<typeof SalesAccounts>;

/** Where things go in a company's books. Each is the `id` of one of its chart's choices. */
export const Mapping = SalesAccounts.extend({
  startsOn: PlainDate.describe('Invoices from this day are sent, with all that later happens to them.'),
  bankAccount: text(64),
  cardAccount: text(64),
  taxedRate: text(64),
  untaxedRate: text(64),
});
export type Mapping = z.infer<typeof Mapping>;

export const Choice = z.object({ id: z.string(), name: z.string() });
export type Choice = z.infer<typeof Choice>;

export const Chart = z.object({
  salesAccounts: z.array(Choice),
  bankAccounts: z.array(Choice),
  taxRates: z.array(Choice),
});
export type Chart = z.infer<typeof Chart>;

export const MappedField = Mapping.omit({ startsOn: true }).keyof();

export const CHOSEN_FROM: Record<z.infer<typeof MappedField>, keyof Chart> = {
  goodsAccount: 'salesAccounts',
  feesAccount: 'salesAccounts',
  deliveryAccount: 'salesAccounts',
  bankAccount: 'bankAccounts',
  cardAccount: 'bankAccounts',
  taxedRate: 'taxRates',
  untaxedRate: 'taxRates',
};

export const PushedKind = z.enum(['invoice', 'adjustment', 'payment', 'reversal', 'refund']);
export type PushedKind = z.infer<typeof PushedKind>;

export const PushStatus = z.enum(['waiting', 'sent', 'failed', 'byHand']);
export type PushStatus = z.infer<typeof PushStatus>;

export const PUSH_LABELS: Record<PushStatus, string> = {
  waiting: 'Waiting',
  sent: 'Sent',
  failed: 'Failed',
  byHand: 'Entered by hand',
};

export const isFinished = ({ status }: { status: PushStatus }): boolean =>
  status === 'sent' || status === 'byHand';
