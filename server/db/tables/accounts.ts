import type { Permission } from '#shared/access/permissions.ts';
import type { Role } from '#shared/access/roles.ts';
import type { ClinicDetails } from '#shared/clinics/contract.ts';
import type { StarredPage } from '#shared/stars/contract.ts';
import { byClinic, byColleague, byOrganization, byUser, serverOnly, type Tenancy } from '../tenancy.ts';
import type { Editable } from './columns.ts';

export interface AccountTables {
  organizations: Editable & { name: string };
  clinics: Editable & ClinicDetails & { organizationId: string };
  users: Editable & {
    email: string;
    firstName: string;
    lastName: string;
    passwordHash: string;
    recoveryCodeHash: string | null;
  };
  /** One role that a person holds. A sign-in works in one membership at a time. */
  memberships: { id: string; userId: string; role: Role; organizationId: string | null; createdAt: string };
  membershipClinics: { membershipId: string; clinicId: string };
  membershipPermissions: { membershipId: string; permission: Permission };
  sessions: {
    id: string;
    userId: string;
    membershipId: string;
    isRemembered: boolean;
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
}

export const accountTenancy: Record<keyof AccountTables, Tenancy> = {
  organizations: byOrganization('id'),
  clinics: byClinic('id'),
  users: { ...byColleague('id', 'user_id'), writes: byUser('id').writes },
  memberships: byColleague('id', 'id'),
  membershipClinics: { ...byClinic(), writes: 'none' },
  membershipPermissions: byColleague('membership_id', 'id'),
  sessions: byUser(),
  sessionTokens: serverOnly,
  starredPages: byUser(),
};
