/** A network with something of every kind in it, and someone signed in for every role. */
import { tmpdir } from 'node:os';
import { ADMIN_PERMISSIONS, STAFF_PERMISSIONS } from '#shared/access/roles.ts';
import { createLevel } from '#shared/account-levels/contract.ts';
import { createManager } from '#shared/account-managers/contract.ts';
import { apply } from '#shared/applications/contract.ts';
import { associateClinic, listSentRequests, requestAssociation } from '#shared/associations/contract.ts';
import { switchWorkspace } from '#shared/auth/contract.ts';
import { saveBackupPlan } from '#shared/backups/contract.ts';
import { closeClinic, updateClinic, getClinic, uploadClinicPhoto } from '#shared/clinics/contract.ts';
import { listCredentials, saveCredential } from '#shared/credentials/contract.ts';
import { addEmrDoctors, assignDirector, setDoctorRoles, setOversight } from '#shared/doctors/contract.ts';
import { discardStock, mixVial } from '#shared/drugbook/contract.ts';
import { uploadDocument } from '#shared/files/contract.ts';
import { sendInvitation } from '#shared/invitations/contract.ts';
import { forgotPassword } from '#shared/links/contract.ts';
import { listOutbox, saveMailServer } from '#shared/mail/contract.ts';
import { listNotifications } from '#shared/notifications/contract.ts';
import {
  inviteBusiness,
  saveBusinessStep,
  saveClinicStep,
  saveSignInStep,
} from '#shared/onboarding/contract.ts';
import { createOrganization, updateOrganization } from '#shared/organizations/contract.ts';
import { addPerson, getPerson, setSupplier, updatePerson } from '#shared/people/contract.ts';
import { createRole } from '#shared/permissions/contract.ts';
import { getAgreement } from '#shared/profile/contract.ts';
import { getSecurity } from '#shared/security/contract.ts';
import { saveSettings } from '#shared/settings/contract.ts';
import { starPage } from '#shared/stars/contract.ts';
import { deliverDueMail } from '#server/features/mail/delivery.ts';
import {
  addClinic,
  addMember,
  addStockedPractice,
  identity,
  placeOrder,
  register,
  TOXIN,
} from '../../support/builders.ts';
import { pdf, photo } from '../../support/files.ts';
import { mailedToken, tokenOf } from '../../support/links.ts';
import { CLINIC, PASSWORD } from '../../support/world.ts';
import { addAccountingRecords } from './accounting-fixture.ts';
import { addBilling, addEarning } from './billing-fixture.ts';
import { addCardRecords } from './card-fixture.ts';
import { addContent } from './content-fixture.ts';
import { addDevices } from './device-fixture.ts';
import { addClinicalCatalogue, addOwnRecords, addTreating } from './patient-fixture.ts';
import { addCatalogue, addOrdering } from './shop-fixture.ts';
import { addBookkeeping, addExport } from './stock-fixture.ts';
import { addTillRecords } from './till-fixture.ts';
import { addIntegrations } from './integration-fixture.ts';

export const TRAINING = { kind: 'training', name: 'First aid' };
export const BACKUP_PLAN = { folder: tmpdir(), keep: 1, hasPassphrase: false };

export const APPLICANT = {
  password: PASSWORD,
  businessName: 'Reef Skin',
  registrationNumber: 'MED0001234567',
  registrationExpiresOn: '2027-01-01',
  clinic: CLINIC,
};

async function addShared(world) {
  const { admin, nobody } = world;
  const idOf = async (call, input) => (await admin.call(call, input)).id;
  await admin.call(saveSettings, { version: 1, agreement: 'Terms.' });
  const agreementId = (await admin.call(getAgreement)).agreement.id;

  const applicant = identity();
  await nobody.call(apply, { ...applicant, ...APPLICANT, kind: 'doctor' });
  const onboarding = await admin.call(inviteBusiness, { ...identity(), businessName: 'Reef Skin' });
  const token = tokenOf(onboarding.link);
  await nobody.call(saveBusinessStep, { ...identity(), token, phone: '1', businessName: 'Reef Skin' });
  await nobody.call(saveClinicStep, { ...CLINIC, token });
  await nobody.call(saveSignInStep, { token, password: PASSWORD, agreementId });
  const invitee = identity();
  const invitation = await admin.call(sendInvitation, { ...invitee, userType: 'admin' });
  await nobody.call(forgotPassword, { email: admin.user.email });

  return {
    agreementId,
    ...(await addCatalogue(world)),
    ...(await addClinicalCatalogue(world)),
    levelId: await idOf(createLevel, { name: 'Gold' }),
    unusedLevelId: await idOf(createLevel, { name: 'Silver' }),
    managerId: await idOf(createManager, { name: 'Mae Tran', email: 'mae@clinic.test' }),
    content: await addContent(world),
    adminId: await idOf(addPerson, { ...identity(), userType: 'admin' }),
    outsideFranchiseId: await idOf(createOrganization, { name: 'Far Franchise', kind: 'franchise' }),
    emptyFranchiseId: await idOf(createOrganization, { name: 'Empty', kind: 'franchise' }),
    onboarding: { id: onboarding.id, token },
    invitation: { ref: tokenOf(invitation.link), email: invitee.email },
    verifyToken: await mailedToken(world, applicant.email),
    resetToken: await mailedToken(world, admin.user.email),
  };
}

async function addStock(world, organizationId) {
  const practice = await addStockedPractice(world, {
    batches: { A1: 3 },
    drugBook: { ...TOXIN, mixedLifeHours: 24 },
    clinic: { organizationId },
  });
  const { nurse, clinicId } = practice;
  const batch = { clinicId, batchId: practice.batchIds.A1 };
  const [entry] = await practice.give({ A1: 1000 });
  return {
    ...practice,
    batch,
    entry,
    waitingId: (await nurse.call(discardStock, { ...batch, quantity: 1000, reason: 'Dropped' })).waitingId,

    awaited: await placeOrder(practice, { [practice.storeProductId]: 1 }),
  };
}

/** The people that examples act on: one in each role that a tenant can manage. */
async function addSubjects(world, { organizationId, clinicId, nurse }, kind) {
  const { admin } = world;
  const subjects = { nurse: nurse.user.id };
  for (const userType of ['doctor', 'basic', 'subClinic', 'clinic'])
    subjects[userType] = (await admin.call(addPerson, { ...identity(), userType, clinicIds: [clinicId] })).id;
  if (kind === 'franchise')
    subjects.subFranchise = (
      await admin.call(addPerson, { ...identity(), userType: 'subFranchise', organizationId })
    ).id;

  const doctorId = subjects.doctor;
  await admin.call(setDoctorRoles, { doctorId, isMedicalDirector: true, isEmrDoctor: true });
  await admin.call(assignDirector, { doctorId, clinicIds: [clinicId] });
  await admin.call(addEmrDoctors, { clinicId, userIds: [doctorId] });
  const userId = nurse.user.id;
  const credentialId = (await admin.call(saveCredential, { ...TRAINING, userId })).id;
  await nurse.call(saveCredential, { ...TRAINING, userId });
  return { subjects, credentialId, changeId: (await nurse.call(listCredentials, { userId })).pending[0].id };
}

async function addTenant(world, shared, kind) {
  const { admin } = world;
  const idOf = async (call, input) => (await admin.call(call, input)).id;
  const organizationId = await idOf(createOrganization, { name: 'Tidewater', kind });
  await admin.call(updateOrganization, {
    id: organizationId,
    version: 1,
    accountManagerId: shared.managerId,
  });
  const stock = await addStock(world, organizationId);
  const { clinicId } = stock;
  await admin.call(updateClinic, {
    ...(await admin.call(getClinic, { id: clinicId })),
    accountLevelId: shared.levelId,
  });

  const [spare, closed] = [
    await addClinic(world, { organizationId }),
    await addClinic(world, { organizationId }),
  ];
  await admin.call(closeClinic, { id: closed.clinicId });
  const franchiseId = kind === 'franchise' ? organizationId : shared.outsideFranchiseId;
  const associated = await addClinic(world, kind === 'franchise' ? {} : { organizationId });
  await admin.call(associateClinic, { clinicId: associated.clinicId, franchiseId });
  await admin.call(requestAssociation, { franchiseId, email: identity().email });

  const people = await addSubjects(world, stock, kind);
  const ordering = await addOrdering(world, shared, stock, people.subjects.doctor);
  const bookkeeping = await addBookkeeping(world, stock, associated.clinicId);
  const { care } = await addTreating(world, stock, kind);
  return {
    ...stock,
    ...people,
    ...ordering,
    ...bookkeeping,
    care,
    ...(await addDevices(world, clinicId, care)),
    billing: await addBilling(world, stock, people.subjects.doctor),
    cards: await addCardRecords(world, stock),
    till: await addTillRecords(world, { ...stock, care }),
    accounting: await addAccountingRecords(world, stock),
    // After the treatments, which would draw from it.
    vialId: (await stock.nurse.call(mixVial, { ...stock.batch, quantity: 100_000 })).id,
    kind,
    franchiseId,
    spareClinicId: spare.clinicId,
    closedClinicId: closed.clinicId,
    associatedClinicId: associated.clinicId,
    sentRequestId: (await admin.call(listSentRequests, { franchiseId })).requests.at(-1).id,
    roleId: await idOf(createRole, { name: 'Senior', organizationId }),
    invitationId: await idOf(sendInvitation, {
      ...identity(),
      userType: 'basic',
      clinicIds: [clinicId],
      permissions: [],
    }),
    photoUrl: (await admin.call(uploadClinicPhoto, { key: clinicId }, { file: photo() })).url,
  };
}

/** What each caller has of their own. */
async function equip(world, shared, client, tenant) {
  const { admin } = world;
  const { email } = client.user;
  const franchiseId = shared.outsideFranchiseId;
  const { id: joinRequestId } = await admin.call(sendInvitation, {
    ...identity({ email }),
    userType: 'doctor',
  });
  await admin.call(requestAssociation, { franchiseId, email });
  await client.call(starPage, { path: '/starred', title: 'Starred' });
  return Object.assign(client, {
    tenant,
    joinRequestId,
    requestId: (await admin.call(listSentRequests, { franchiseId })).requests.at(-1).id,
    notificationId: (await client.call(listNotifications)).items[0].id,
    ...(await addOwnRecords(client, tenant)),
    exportId: await addExport(world, client, tenant),
    upload: await client.call(uploadDocument, {}, { file: pdf() }),
    sessionId: (await client.call(getSecurity)).devices[0].id,
  });
}

async function addCallers(world, shared, business, franchise) {
  const { admin } = world;
  const atClinics = (role, details) =>
    addMember(world, role, { clinicIds: [business.clinicId, business.associatedClinicId], ...details });
  const fullAdmin = await addMember(world, 'admin', { permissions: ADMIN_PERMISSIONS });
  await admin.call(updatePerson, {
    ...(await admin.call(getPerson, { id: fullAdmin.user.id })),
    isMedicalPerson: true,
  });
  const supplier = await addMember(world, 'basic');
  await admin.call(setSupplier, { id: supplier.user.id, isSupplier: true, supplierId: shared.supplierId });
  await supplier.call(switchWorkspace, { workspaceId: (await supplier.signIn()).user.workspaces.at(-1).id });
  await supplier.signIn();

  const callers = {
    'Super admin': await addMember(world, 'superAdmin'),
    'Admin+': await fullAdmin.signIn(),
    Admin: await addMember(world, 'admin'),
    Owner: await business.care.owner.signIn(),
    Franchise: await franchise.care.owner.signIn(),
    'Franchise admin': await addMember(world, 'subFranchise', { organizationId: franchise.organizationId }),
    Clinic: await atClinics('clinic'),
    'Clinic admin': await atClinics('subClinic'),
    'Doctor clinic': await atClinics('doctorClinic'),
    'Derma specialist': await atClinics('dermaSpecialist'),
    Doctor: await atClinics('doctor'),
    Nurse: await atClinics('nurse'),
    'Nurse+': await atClinics('nurse', { permissions: STAFF_PERMISSIONS }),
    'Front desk': await atClinics('basic'),
    Supplier: supplier,
  };
  for (const label of ['Doctor', 'Doctor clinic']) await register(world, callers[label].user.id);
  await admin.call(setOversight, { clinicId: business.clinicId, doctorId: callers.Doctor.user.id });
  callers.Doctor.reportId = (await addEarning(world, business.clinicId, callers.Doctor.user.id)).id;
  for (const [label, client] of Object.entries(callers))
    await equip(world, shared, client, label.startsWith('Franchise') ? franchise : business);
  return callers;
}

export async function buildFixture(world, mailServer) {
  const shared = await addShared(world);
  const callers = await addCallers(
    world,
    shared,
    await addTenant(world, shared, 'business'),
    await addTenant(world, shared, 'franchise'),
  );

  const strangers = {};
  for (const kind of ['business', 'franchise']) {
    const tenant = await addTenant(world, shared, kind);
    strangers[kind] = await equip(world, shared, await tenant.care.owner.signIn(), tenant);
  }

  shared.integrations = await addIntegrations(world);
  await deliverDueMail(world.server.services);
  shared.keptMessageId = (await world.admin.call(listOutbox, { status: 'kept' })).items[0].id;
  await world.admin.call(saveMailServer, mailServer);
  await world.admin.call(saveBackupPlan, BACKUP_PLAN);
  return { shared: { ...shared, mailServer, franchise: callers.Franchise.tenant }, callers, strangers };
}
