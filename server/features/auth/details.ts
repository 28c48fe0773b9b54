import { ROLES } from '#shared/access/roles.ts';
import type { User } from '#shared/auth/contract.ts';
import { confine } from '../../db/confine.ts';
import type { Db } from '../../db/database.ts';
import { fileUrl, type Signer } from '../files/files.ts';
import { hasMailServer } from '../mail/mail-server.ts';
import { hasAgreementToSign } from '../profile/agreement.ts';
import { readPreferences } from '../settings/settings.ts';
import type { Actor } from './actor.ts';

/** Everything that the app needs to know about whoever is signed in. */
export async function describeActor(signer: Signer, root: Db, actor: Actor): Promise<User> {
  const { reach, signsAgreement } = ROLES[actor.role];
  const { photoId, isMedicalPerson } = await root
    .selectFrom('users')
    .select(['photoId', 'isMedicalPerson'])
    .where('id', '=', actor.id)
    .executeTakeFirstOrThrow();
  const workspaces = await root
    .selectFrom('memberships')
    .leftJoin('organizations', 'organizations.id', 'memberships.organizationId')
    .select(['memberships.id', 'memberships.role', 'organizations.name as organizationName'])
    .where('memberships.userId', '=', actor.id)
    .orderBy('memberships.id')
    .execute();
  const organization = await root
    .selectFrom('organizations')
    .selectAll()
    .where('id', '=', actor.organizationId)
    .executeTakeFirst();
  const clinics = await confine(root, actor.reach)
    .selectFrom('clinics')
    .leftJoin('bankAccounts', 'bankAccounts.clinicId', 'clinics.id')
    .select(['id', 'name', 'timeZone', 'requiresWitness', 'doctorApprovalFlowEnabled', 'street', 'ending'])
    .where('closedAt', 'is', null)
    .orderBy('searchText')
    .execute();
  const ledgers = await confine(root, actor.reach)
    .selectFrom('ledgerConnections')
    .select('vendor')
    .where('problem', '=', '')
    .execute();

  const holdsAccount = reach !== 'network' && actor.permissions.includes('Business');
  const hasDetails =
    reach === 'organization' ? organization?.address !== '' : clinics.every(({ street }) => street !== '');
  return {
    ...actor,
    ...(await readPreferences(root)),
    hasMailServer: await hasMailServer(root),
    userType: actor.role,
    profileImage: photoId && fileUrl(signer, photoId),
    isMedicalPerson,
    organizations: organization ? [{ _id: organization.id, name: organization.name, role: actor.role }] : [],
    clinics,
    workspaces,
    isAnalyticsEnabled: organization?.isAnalyticsEnabled ?? true,
    isProfileCompleted: !holdsAccount || hasDetails,
    hasBankAccount: !holdsAccount || clinics.every(({ ending }) => ending !== null),
    xeroConnectionStatus: ledgers.some(({ vendor }) => vendor === 'xero'),
    sageConnectionStatus: ledgers.some(({ vendor }) => vendor === 'sage'),
    hasAgreementToSign: signsAgreement === true && (await hasAgreementToSign(root, actor.id)),
  };
}
