/** Which tables are an organisation's own. A test fails when a table with a clinic's rows is in neither list. */
import { type Expression, sql, type SqlBool } from 'kysely';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';

export interface Exported {
  table: keyof Tables;
  by: 'id' | 'clinic' | 'all';
  /** For a table that tenancy does not narrow. */
  where?: (db: Db) => Expression<SqlBool>;
  fileOf?: (row: Record<string, unknown>) => unknown;
}

const each = (by: Exported['by'], ...tables: (keyof Tables)[]): Exported[] =>
  tables.map((table) => ({ table, by }));

function partOf(
  owner: 'consentForms' | 'aftercareTemplates' | 'customRoles',
  column: string,
  table: keyof Tables,
): Exported {
  return {
    table,
    by: 'all',
    where: (db) => sql`${sql.ref(column)} in ${db.selectFrom(owner).select(`${owner}.id`)}`,
  };
}

export const EXPORTED: Exported[] = [
  ...each('id', 'organizations', 'clinics', 'memberships', 'customRoles', 'auditLog'),
  ...each('clinic', 'membershipClinics', 'duties', 'openingHours', 'bankAccounts'),
  ...each('all', 'membershipPermissions'),
  { table: 'users', by: 'id', fileOf: (row) => row.photoId },
  { table: 'credentials', by: 'id', fileOf: (row) => row.documentId },
  { table: 'clinicPhotos', by: 'clinic', fileOf: (row) => row.fileId },

  ...each('id', 'patients', 'patientEvents', 'signedForms', 'visits', 'visitNotes', 'visitOutcomes'),
  ...each('id', 'visitAmendments', 'visitPostings', 'chartPoints', 'chartWastage'),
  ...each('id', 'scripts', 'scriptItems', 'scriptLimits', 'scriptUses', 'doctorFees'),
  ...each('id', 'dispenseRequests', 'dispenseLines', 'dispenseEvents'),
  ...each('id', 'clinicalProducts', 'treatmentTypes', 'treatmentAreas', 'consentForms', 'aftercareTemplates'),
  { table: 'patientFiles', by: 'id', fileOf: (row) => row.removedAt === null && row.id },
  partOf('consentForms', 'formId', 'consentQuestions'),
  partOf('consentForms', 'formId', 'consentFormTypes'),
  partOf('aftercareTemplates', 'templateId', 'aftercareProducts'),
  partOf('customRoles', 'customRoleId', 'customRolePermissions'),

  ...each('id', 'drugEntries', 'batches', 'waitingDiscards', 'mixedVials', 'prescribers', 'transfers'),
  ...each('id', 'recalls', 'checks', 'checkEvents', 'stocktakes'),
  ...each('clinic', 'registerHeads', 'vialDraws', 'barcodes', 'stockMinimums', 'recallClinics'),
  ...each('clinic', 'checkItems', 'missedChecks', 'stocktakeLines'),
  { table: 'evidence', by: 'clinic', fileOf: (row) => row.fileId },

  ...each('id', 'orders', 'orderParts', 'orderLines', 'orderEvents', 'approvals', 'approvalLines'),
  ...each('id', 'orderFeedback', 'enquiries', 'managerContacts'),
  ...each('id', 'invoices', 'receivables', 'payments', 'refunds', 'transactions'),
  ...each('id', 'tillItems', 'tillStockChanges', 'receipts', 'cashUps'),
  ...each('clinic', 'tills', 'receiptLines', 'settledVisits'),
];

/** The network's own terms and drafts, secrets, and what lasts only while something is under way. */
export const NOT_EXPORTED: (keyof Tables)[] = [
  'productClinics',
  'adjustmentClinics',
  'voucherClinics',
  'doctorRates',
  'fees',
  'bills',
  'charges',
  'addressTaxRates',
  'clinicFrequencies',
  'checkReminders',
  'bookSetups',
  'switchedOff',
  'wallets',
  'savedMethods',
  'cardPayments',
  'devices',
  'pairingCodes',
  'embedSites',
  'cartLines',
  'cartVouchers',
  'paperwork',
  'paperworkSteps',
  'invitations',
  'invitationClinics',
];

export const LEFT_OUT_COLUMNS = [
  'passwordHash',
  'recoveryCodeHash',
  'isPasswordGiven',
  'encryptedNumbers',
  'searchText',
  'version',
  'figuresRevision',
];
