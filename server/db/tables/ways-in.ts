import { type Generated, sql } from 'kysely';
import type { ApplicationKind, ApplicationStatus } from '#shared/applications/contract.ts';
import type { Invitation } from '#shared/invitations/contract.ts';
import type { LinkPurpose } from '#shared/links/links.ts';
import type { Creation } from '#shared/people/contract.ts';
import type { Identity } from '#shared/people/person.ts';
import type { Agreement } from '#shared/profile/contract.ts';
import {
  byClinic,
  byColleague,
  byUser,
  isAmong,
  networkWide,
  readOnly,
  serverOnly,
  type Tenancy,
} from '../tenancy.ts';

export interface WayInTables {
  links: {
    hash: string;
    purpose: LinkPurpose;
    /** The person, invitation or application that it opens. */
    subjectId: string;
    email: string;
    /** Whoever has it reads that address's mail, or was handed it by a super admin. */
    provesAddress: boolean;
    expiresAt: string;
  };
  twoStepKeys: {
    userId: string;
    encryptedKey: string;
    isConfirmed: boolean;
    /** The 30-second step of the last code used. No code works twice. */
    lastStep: Generated<number>;
  };
  twoStepCodes: { userId: string; hash: string };
  invitations: Omit<Invitation, 'clinics'> & {
    organizationId: string | null;
    /** A list, as JSON. */
    permissions: string;
    invitedById: string;
    searchText: string;
  };
  invitationClinics: { invitationId: string; clinicId: string };
  /** Every wording that there has been. The newest applies. */
  agreements: Agreement;
  agreementAcceptances: { userId: string; agreementId: string; signedName: string; createdAt: string };
  applications: Identity & {
    id: string;
    kind: ApplicationKind;
    status: ApplicationStatus;
    phone: Generated<string>;
    passwordHash: string | null;
    isEmailVerified: Generated<boolean>;
    businessName: string;
    taxNumber: Generated<string>;
    registrationNumber: Generated<string>;
    registrationExpiresOn: string | null;
    /** `ClinicDetails` as JSON. */
    clinic: string | null;
    /** A `SealedAccount` as JSON. */
    bankAccount: string | null;
    agreementId: string | null;
    referrerId: string | null;
    stepsDone: Generated<number>;
    invitedByName: Generated<string>;
    decidedByName: Generated<string>;
    reason: Generated<string>;
    searchText: string;
    createdAt: string;
  };
  accountCreations: Omit<Creation, 'hasAccess'> & { searchText: string };
}

const invitedTo = (table: string): ReturnType<typeof sql> =>
  sql`select 1 from invitation_clinics as site where site.invitation_id = ${sql.ref(`${table}.id`)}`;

export const wayInTenancy: Record<keyof WayInTables, Tenancy> = {
  links: serverOnly,
  twoStepKeys: byColleague('user_id', 'user_id'),
  twoStepCodes: readOnly(byUser()),
  // Only an invitation that lies wholly within reach: its link opens every clinic that it names.
  invitations: {
    writes: 'none',
    visible: (table, { organizationIds, clinicIds }) => sql`(
      (${isAmong(`${table}.organization_id`, organizationIds)} or exists (${invitedTo(table)}))
      and not exists (${invitedTo(table)} and not ${isAmong('site.clinic_id', clinicIds)}))`,
  },
  invitationClinics: readOnly(byClinic()),
  agreements: readOnly(networkWide),
  agreementAcceptances: byUser(),
  applications: serverOnly,
  accountCreations: serverOnly,
};
