/** An outside site holds the key to these sign-ins, so they reach no patient, person or setting. */
import type { Call } from '#shared/api/call.ts';
import { declaredCalls } from '#shared/api/calls.ts';
import { getArticle } from '#shared/articles/contract.ts';
import { myDetails, signOut } from '#shared/auth/contract.ts';
import { getCardPayment, listPaymentMethods, payInvoice } from '#shared/cards/contract.ts';
import { searchDrugProducts } from '#shared/drug-products/contract.ts';
import { reportFault } from '#shared/faults/contract.ts';
import { getInvoice, invoicePdf } from '#shared/invoices/contract.ts';
import { refuse } from '../../refusal.ts';

const FEATURES = new Set([
  'alerts',
  'approvals',
  'brands',
  'cart',
  'categories',
  'compliance',
  'feedback',
  'live',
  'orders',
  'resources',
  'shop',
  'shopPages',
  'stocktakes',
  'suggestions',
  'vouchers',
]);

/** The owner's own permissions still apply to each. */
const OPEN = new Set<Call>([
  ...declaredCalls.filter(({ feature }) => FEATURES.has(feature)).map(({ call }) => call),
  myDetails,
  signOut,
  reportFault,
  listPaymentMethods,
  payInvoice,
  getCardPayment,
  searchDrugProducts,
  getArticle,
  getInvoice,
  invoicePdf,
]);

export function requireOpenToFrames(call: Call): void {
  if (!OPEN.has(call))
    throw refuse(403, 'not_embedded', 'This cannot be done from inside another site. Open Viridian itself.');
}
