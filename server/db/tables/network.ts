import { type Generated, sql } from 'kysely';
import type { Permission } from '#shared/access/permissions.ts';
import type { LevelDetails } from '#shared/account-levels/contract.ts';
import type { Contact, ManagerDetails } from '#shared/account-managers/contract.ts';
import type { MaskedAccount } from '#shared/banking/contract.ts';
import type { OpeningDay } from '#shared/clinics/hours.ts';
import type { CredentialDetails, ReviewStatus } from '#shared/credentials/contract.ts';
import type { Duty } from '#shared/people/person.ts';
import {
  byClinic,
  byColleague,
  byOrganization,
  isAmong,
  networkWide,
  readOnly,
  type Tenancy,
} from '../tenancy.ts';
import type { Editable } from './columns.ts';

export interface NetworkTables {
  accountManagers: Editable & ManagerDetails & { deletedAt: string | null };
  managerContacts: Omit<Contact, 'managerName' | 'organizationName'> & {
    organizationId: string;
    searchText: string;
  };
  accountLevels: Editable & LevelDetails;
  /** One with no organisation is for the network's admins. */
  customRoles: Editable & { organizationId: string | null; name: string };
  customRolePermissions: { customRoleId: string; permission: Permission };
  duties: { membershipId: string; clinicId: string; duty: Duty };
  openingHours: OpeningDay & { clinicId: string };
  clinicPhotos: { fileId: string; clinicId: string };
  bankAccounts: MaskedAccount & { clinicId: string; encryptedNumbers: string };
  associationRequests: { id: string; franchiseId: string; email: string; createdAt: string };
  credentials: CredentialDetails & {
    id: string;
    userId: string;
    /** The last warning given, as days before the expiry. */
    warnedAtDays: number | null;
  };
  profileChanges: {
    id: string;
    userId: string;
    /** Null for a change of name. */
    credentialId: string | null;
    /** The new name or credential as JSON, or `null` to remove the credential. */
    proposed: string;
    documentId: string | null;
    status: ReviewStatus;
    reason: Generated<string>;
    proposedByName: string;
    decidedAt: string | null;
    createdAt: string;
  };
}

export const networkTenancy: Record<keyof NetworkTables, Tenancy> = {
  accountManagers: readOnly(networkWide),
  managerContacts: byOrganization(),
  accountLevels: readOnly(networkWide),
  customRoles: {
    writes: 'none',
    visible: (
      table,
      { organizationIds, clinicIds },
    ) => sql`(${isAmong(`${table}.organization_id`, organizationIds)}
      or ${sql.ref(`${table}.organization_id`)} in (
        select site.organization_id from clinics as site where ${isAmong('site.id', clinicIds)}))`,
  },
  customRolePermissions: readOnly(networkWide),
  duties: readOnly(byClinic()),
  openingHours: byClinic(),
  clinicPhotos: byClinic(),
  bankAccounts: byClinic(),
  associationRequests: byOrganization('franchise_id'),
  credentials: byColleague('user_id', 'user_id'),
  profileChanges: byColleague('user_id', 'user_id'),
};
