import { ROLES } from '#shared/access/roles.ts';
import { APPLICATION_KINDS } from '#shared/applications/contract.ts';
import { formatAddress } from '#shared/clinics/address.ts';
import { REGISTERS } from '#shared/credentials/rules.ts';
import { fullName } from '#shared/values/text.ts';
import type { Person, RootChange } from '../../context.ts';
import { newId } from '../../db/database.ts';
import { hasRows } from '../../db/lists.ts';
import { conflict } from '../../refusal.ts';
import { keepAccount } from '../banking/accounts.ts';
import { addClinic } from '../clinics/clinics.ts';
import { applyEdit, sendToReview } from '../credentials/changes.ts';
import { readInstallation } from '../installation/installation.ts';
import { mailLink, revokeLinks, spentLink } from '../links/links.ts';
import { publicLink, sendMail } from '../mail/outbox.ts';
import { notify } from '../notifications/notify.ts';
import { networkHoldersOf } from '../notifications/recipients.ts';
import { addOrganization } from '../organizations/organizations.ts';
import { addUser } from '../people/accounts.ts';
import { givePosts } from '../people/posts.ts';
import { recordAcceptance } from '../profile/agreement.ts';
import { readPreferences } from '../settings/settings.ts';
import {
  type ApplicationRecord,
  changeApplication,
  isAddressTaken,
  readApplication,
} from './applications.ts';
import { tellOfApplication } from '../hubspot/telling.ts';

/** A decided application keeps neither its password nor its bank account. */
const WITHOUT_SECRETS = { passwordHash: null, bankAccount: null };

interface Approval {
  byName: string;
  /** Whether the approver's word also settles the registration that the applicant declared. */
  checksRegistration: boolean;
}

async function foundBusiness(change: RootChange, application: ApplicationRecord): Promise<void> {
  const { id, businessName: name, taxNumber, phone, clinic, bankAccount } = application;
  const { role, hasBusiness } = APPLICATION_KINDS[application.kind];
  const { organizationKind: kind = 'business', reach, initial } = ROLES[role];
  if (!hasBusiness) return givePosts(change, id, { role, permissions: initial });

  const organizationId = await addOrganization(change, {
    kind,
    name,
    taxNumber,
    phone,
    address: clinic ? formatAddress(clinic) : '',
  });
  const clinicId = clinic && (await addClinic(change, { ...clinic, organizationId, salesTaxRate: 0 }));
  if (clinicId && bankAccount) await keepAccount(change.root, clinicId, bankAccount);
  return givePosts(change, id, {
    role,
    organizationId,
    clinicIds: clinicId && reach === 'clinics' ? [clinicId] : [],
  });
}

async function recordRegistration(
  change: RootChange,
  person: Person,
  application: ApplicationRecord,
  isChecked: boolean,
): Promise<void> {
  const { registrationNumber: number, registrationExpiresOn: expiresOn } = application;
  if (number === '') return;
  const { name } = REGISTERS[(await readInstallation(change.root)).region];
  const edit = {
    credentialId: newId(),
    proposed: { kind: 'registration', name, number, expiresOn, documentId: null },
  } as const;
  await (isChecked ? applyEdit(change, person.id, edit) : sendToReview(change, person, edit, person.name));
}

export async function approve(
  change: RootChange,
  application: ApplicationRecord,
  approval: Approval,
): Promise<void> {
  const { root } = change;
  const { id, email, firstName, agreementId } = application;
  await changeApplication(root, application, {
    ...WITHOUT_SECRETS,
    status: 'approved',
    decidedByName: approval.byName,
  });
  await revokeLinks(root, id);
  const person = await addUser(change, application, {
    role: APPLICATION_KINDS[application.kind].role,
    method: 'applied',
    createdByName: approval.byName,
  });
  await foundBusiness(change, application);
  await tellOfApplication(change, 'application.approved', application);
  await recordRegistration(change, person, application, approval.checksRegistration);
  if (agreementId) await recordAcceptance(change, { userId: id, agreementId, signedName: person.name });
  if (application.passwordHash)
    return sendMail(change, email, 'applicationApproved', {
      firstName,
      link: await publicLink(root, '/login'),
    });
  const addedBy = (await readInstallation(root)).seller.name;
  return mailLink(change, { purpose: 'setPassword', subjectId: id, email }, 'setPassword', (link) => ({
    ...link,
    firstName,
    addedBy,
  }));
}

export async function reject(
  change: RootChange,
  application: ApplicationRecord,
  decidedByName: string,
  reason: string,
): Promise<void> {
  const { id, email, firstName, status } = application;
  await changeApplication(change.root, application, {
    ...WITHOUT_SECRETS,
    status: 'rejected',
    decidedByName,
    reason,
  });
  await revokeLinks(change.root, id);
  // An address that was never confirmed may be a stranger's.
  if (status !== 'unverified') await sendMail(change, email, 'applicationRejected', { firstName, reason });
}

export async function tellNetwork(change: RootChange, application: ApplicationRecord): Promise<void> {
  await tellOfApplication(change, 'application.received', application);
  const applicant = application.businessName || fullName(application);
  const deciders = await networkHoldersOf(change.root, 'Network');
  await notify(change, deciders, 'applicationWaiting', { applicant }, `applications/${application.id}`);
}

/** For a finished application: approved at once if it needs no review, or else queued. */
export async function submit(
  change: RootChange,
  application: ApplicationRecord,
): Promise<{ awaitsApproval: boolean }> {
  const { root } = change;
  const { id, email, invitedByName } = application;
  if (await isAddressTaken(root, email))
    throw conflict('email_taken', 'This address already has an account or an application.');
  if (invitedByName || (await readPreferences(root)).registration === 'open') {
    await tellOfApplication(change, 'application.received', application);
    await approve(change, application, {
      byName: invitedByName,
      checksRegistration: false,
    });
    return { awaitsApproval: false };
  }
  await changeApplication(root, application, { status: 'pending' });
  await revokeLinks(root, id);
  await tellNetwork(change, application);
  return { awaitsApproval: true };
}

export async function confirmApplicant(change: RootChange, id: string): Promise<{ awaitsApproval: boolean }> {
  const application = await readApplication(change.root, id);
  if (application.status !== 'unverified') throw spentLink();
  // Anyone can apply with any address. Among several applications, its owner cannot tell whose link this is.
  const rivals = change.root
    .selectFrom('applications')
    .where('email', '=', application.email)
    .where('status', '=', 'unverified')
    .where('id', '!=', id);
  const passwordHash = (await hasRows(rivals)) ? null : application.passwordHash;
  return submit(
    change,
    await changeApplication(change.root, application, { isEmailVerified: true, passwordHash }),
  );
}
