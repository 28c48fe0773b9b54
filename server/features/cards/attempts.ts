/** Our own record of each attempt to charge a saved method. It is committed before Stripe hears of it. */
import type { Selectable, SelectQueryBuilder } from 'kysely';
import { type MethodKind, NO_PAYMENT, type PaymentResult } from '#shared/cards/methods.ts';
import type { PaymentStatus } from '#shared/payments/states.ts';
import { REGIONS } from '#shared/values/regions.ts';
import type { RootChange } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { conflict } from '../../refusal.ts';
import { readInstallation } from '../installation/installation.ts';
import type { Receivable } from '../invoices/receivables.ts';
import { beginPayment, type Payment } from '../payments/payments.ts';
import type { Method } from './wallets.ts';

export const UNDER_WAY: PaymentStatus[] = ['processing', 'requiresAction'];

export interface Attempt extends Payment, Selectable<Tables['cardPayments']> {
  kind: MethodKind;
  customerId: string;
  stripeId: string;
  mandateId: string | null;
  account: string;
  number: string;
  owed: number;
}

type Joined = 'payments' | 'cardPayments' | 'savedMethods' | 'wallets' | 'invoices' | 'receivables';

function selectAttempts(db: Db): SelectQueryBuilder<Tables, Joined, Attempt> {
  return db
    .selectFrom('payments')
    .innerJoin('cardPayments', 'cardPayments.id', 'payments.id')
    .innerJoin('savedMethods', 'savedMethods.id', 'cardPayments.savedMethodId')
    .innerJoin('wallets', 'wallets.id', 'savedMethods.walletId')
    .innerJoin('invoices', 'invoices.id', 'payments.invoiceId')
    .innerJoin('receivables', 'receivables.id', 'payments.invoiceId')
    .selectAll('payments')
    .select(['savedMethodId', 'currency', 'returnUrl', 'intentId', 'confirmUrl'])
    .select(['savedMethods.kind', 'savedMethods.customerId', 'stripeId', 'mandateId'])
    .select(['wallets.account', 'invoices.number', 'receivables.owed'])
    .$narrowType<{ stripeId: string }>();
}

export function findAttempt(db: Db, id: string): Promise<Attempt | undefined> {
  return selectAttempts(db).where('payments.id', '=', id).executeTakeFirst();
}

export function latestAttempt(db: Db, invoiceId: string): Promise<Attempt | undefined> {
  return selectAttempts(db)
    .where('payments.invoiceId', '=', invoiceId)
    .orderBy('payments.id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export function resultOf(attempt: Attempt | undefined, canConfirm: boolean): PaymentResult {
  if (!attempt) return NO_PAYMENT;
  const { id, status, kind, amount, problem, reference: methodName } = attempt;
  const isUnconfirmed = status === 'requiresAction';
  const confirmUrl = isUnconfirmed && canConfirm ? attempt.confirmUrl : null;
  return {
    requires_action: isUnconfirmed,
    error: status === 'failed' ? problem : null,
    payment: { id, status, kind, methodName, amount, confirmUrl },
  };
}

/** For all that a claimed invoice owes. Call `updatePayment` once this has committed. */
export async function beginAttempt(
  { root, now }: RootChange,
  invoice: Receivable,
  method: Method,
  { byName, returnUrl }: { byName: string; returnUrl: string | null },
): Promise<string> {
  if (invoice.status === 'processing' || invoice.status === 'requiresAction')
    throw conflict('payment_under_way', `A payment for invoice ${invoice.number} is already under way.`);
  const details = { method: method.kind, amount: invoice.owed, reference: method.name, byName };
  const id = await beginPayment({ tx: root, now }, invoice, details);
  const currency = REGIONS[(await readInstallation(root)).region].currency.toLowerCase();
  await root
    .insertInto('cardPayments')
    .values({ id, clinicId: invoice.clinicId, savedMethodId: method.id, currency, returnUrl })
    .execute();
  return id;
}
