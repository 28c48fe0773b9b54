import { type Generated, sql } from 'kysely';
import type { MailServer, OutboxStatus } from '#shared/mail/contract.ts';
import type { Region } from '#shared/values/regions.ts';
import { byUser, isAmong, networkWide, serverOnly, type Tenancy } from '../tenancy.ts';

export interface PlatformTables {
  /** One row, written at set-up. */
  installation: {
    id: 1;
    region: Region;
    isDemo: boolean;
    sellerName: string;
    sellerTaxNumber: string;
    sellerAddress: string;
    sellerEmail: string;
    paymentTermsDays: number;
    paymentInstructions: string;
    version: Generated<number>;
    createdAt: string;
  };
  /** Recognises the key that the stored secrets were encrypted with. */
  dataKey: { id: 1; fingerprint: string };
  /** Random values that the first node picks, and the others adopt. */
  agreedValues: { name: 'setupSeed' | 'fileMarker'; value: string };
  setupCodes: { hash: string };
  guessCounts: { subject: string; guesses: number; expiresAt: string };
  auditLog: {
    id: string;
    at: string;
    actorId: string | null;
    actorName: string;
    action: string;
    summary: string;
    recordId: string | null;
    organizationId: string | null;
    clinicId: string | null;
    address: string;
    searchText: string;
  };
  idempotencyKeys: {
    userId: string;
    key: string;
    fingerprint: string;
    answer: string | null;
    createdAt: string;
  };
  mailServer: MailServer & { id: 1; encryptedPassword: string };
  outbox: {
    id: string;
    recipient: string;
    subject: string;
    body: string;
    /** The part of the body that is blanked once the message is sent. */
    secret: string;
    /** The invoice or adjustment note to attach. */
    invoiceId: string | null;
    /** The visit whose aftercare to attach. */
    aftercareVisitId: string | null;
    /** The doctor's report to attach. */
    reportId: string | null;
    /** The till's receipt or refund to attach. */
    receiptId: string | null;
    status: OutboxStatus;
    attempts: Generated<number>;
    lastError: Generated<string>;
    dueAt: string;
    searchText: string;
    createdAt: string;
  };
}

export const platformTenancy: Record<keyof PlatformTables, Tenancy> = {
  installation: networkWide,
  dataKey: serverOnly,
  agreedValues: serverOnly,
  setupCodes: serverOnly,
  guessCounts: serverOnly,
  // What happened at a clinic follows the clinic, to whichever organisation it is transferred.
  auditLog: {
    writes: 'none',
    visible: (table, { organizationIds, clinicIds }) => sql`(${isAmong(`${table}.clinic_id`, clinicIds)} or (
      ${sql.ref(`${table}.clinic_id`)} is null and ${isAmong(`${table}.organization_id`, organizationIds)}))`,
  },
  idempotencyKeys: byUser(),
  mailServer: serverOnly,
  outbox: { ...serverOnly, writes: 'any' },
};
