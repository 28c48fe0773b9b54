/** Every declared call by name. The server refuses to start unless each has exactly one handler. */
import * as auth from '../auth/contract.ts';
import * as cart from '../cart/contract.ts';
import * as catalogue from '../catalogue/contract.ts';
import * as clinics from '../clinics/contract.ts';
import * as drugbook from '../drugbook/contract.ts';
import * as installation from '../installation/contract.ts';
import * as invoices from '../invoices/contract.ts';
import * as mail from '../mail/contract.ts';
import * as nurses from '../nurses/contract.ts';
import * as orders from '../orders/contract.ts';
import * as organizations from '../organizations/contract.ts';
import * as patients from '../patients/contract.ts';
import * as stars from '../stars/contract.ts';
import * as suppliers from '../suppliers/contract.ts';
import type { Call } from './call.ts';

export interface DeclaredCall {
  feature: string;
  name: string;
  call: Call;
}

const contracts: Record<string, Record<string, unknown>> = {
  auth,
  cart,
  catalogue,
  clinics,
  drugbook,
  installation,
  invoices,
  mail,
  nurses,
  orders,
  organizations,
  patients,
  stars,
  suppliers,
};

function isCall(exported: unknown): exported is Call {
  return typeof exported === 'object' && exported !== null && 'kind' in exported && 'path' in exported;
}

export const declaredCalls: DeclaredCall[] = Object.entries(contracts).flatMap(([feature, exports]) =>
  Object.entries(exports).flatMap(([name, call]) => (isCall(call) ? [{ feature, name, call }] : [])),
);
