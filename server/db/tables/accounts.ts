import { type Generated, sql } from 'kysely';
import type { Permission } from '#shared/access/permissions.ts';
import type { OrganizationKind, Role } from '#shared/access/roles.ts';
import type { ClinicDetails } from '#shared/clinics/contract.ts';
import type { FirstStep } from '#shared/first-steps/contract.ts';
import type { OrganizationDetails } from '#shared/organizations/contract.ts';
import type { StarredPage } from '#shared/stars/contract.ts';
import {
  byClinic,
  byColleague,
  byOrganization,
  byUser,
  isAmong,
  serverOnly,
  type Tenancy,
} from '../tenancy.ts';
import type { Editable } from './columns.ts';

export interface AccountTables {
  organizations: Editable &
    OrganizationDetails & {
      kind: OrganizationKind;
      isAnalyticsEnabled: Generated<boolean>;
      requiresTwoStep: Generated<boolean>;
      allowsMinors: Generated<boolean>;
      accountManagerId: string | null;
      closedAt: string | null;
    };
  clinics: Editable &
    ClinicDetails & {
      organizationId: string;
      /** The franchise that an independent clinic is associated with. */
      franchiseId: string | null;
      accountLevelId: string | null;
      /** When its level was last changed, so that no earlier month is charged that level's fee. */
      levelSince: string | null;
      /** Typed for this clinic. `salesTaxRate` is the one in force, kept by `restateSalesTax`. */
      ownSalesTaxRate: number | null;
      /** Moves on whenever something that insights count has changed. */
      figuresRevision: Generated<number>;
      closedAt: string | null;
    };
  users: Editable & {
    email: string;
    firstName: string;
    lastName: string;
    phone: Generated<string>;
    photoId: string | null;
    /** Null until the person has chosen one. */
    passwordHash: string | null;
    /** Someone other than the person or a super admin chose it. */
    isPasswordGiven: Generated<boolean>;
    recoveryCodeHash: string | null;
    isEmailVerified: Generated<boolean>;
    isMedicalPerson: Generated<boolean>;
    isMedicalDirector: Generated<boolean>;
    isEmrDoctor: Generated<boolean>;
    wantsSystemNotifications: Generated<boolean>;
  };
  /** A post: one role that a person holds in one organisation. A sign-in works in one at a time. */
  memberships: {
    id: string;
    userId: string;
    role: Role;
    organizationId: string | null;
    customRoleId: string | null;
    supplierId: string | null;
    lastUsedAt: string | null;
    createdAt: string;
  };
  membershipClinics: {
    membershipId: string;
    clinicId: string;
    /** The access came with a duty, and goes with the last one. */
    isForDuty: Generated<boolean>;
    /** An associated franchise gave the access, which ends with the association. */
    isByFranchise: Generated<boolean>;
  };
  membershipPermissions: { membershipId: string; permission: Permission };
  sessions: {
    id: string;
    userId: string;
    membershipId: string;
    isRemembered: boolean;
    isLocked: Generated<boolean>;
    /** The paired device that it is used on. */
    deviceId: string | null;
    /** The outside site that it was made for, and is limited to. */
    embedSiteId: string | null;
    device: string;
    address: string;
    lastSeenAt: string;
    createdAt: string;
    expiresAt: string;
  };
  sessionTokens: {
    hash: string;
    sessionId: string;
    kind: 'access' | 'refresh';
    expiresAt: string;
    rotatedAt: string | null;
  };
  starredPages: StarredPage & { userId: string; createdAt: string };
  firstStepTicks: { userId: string; name: FirstStep };
}

export const accountTenancy: Record<keyof AccountTables, Tenancy> = {
  organizations: {
    writes: byOrganization('id').writes,
    visible: (
      table,
      { organizationIds, clinicIds },
    ) => sql`(${isAmong(`${table}.id`, organizationIds)} or exists (
      select 1 from clinics as site
      where ${isAmong('site.id', clinicIds)} and ${sql.ref(`${table}.id`)} in (site.organization_id, site.franchise_id)))`,
  },
  clinics: byClinic('id'),
  users: { ...byColleague('id', 'user_id'), writes: byUser('id').writes },
  memberships: byColleague('id', 'id'),
  membershipClinics: { ...byClinic(), writes: 'none' },
  membershipPermissions: byColleague('membership_id', 'id'),
  sessions: byUser(),
  sessionTokens: serverOnly,
  starredPages: byUser(),
  firstStepTicks: byUser(),
};
