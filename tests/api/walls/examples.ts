/**
 * A valid input for every call, by the call's name. An example is given the caller (`me`), their tenant
 * (`own`), what the whole network shares, and the alias being tried. It gives every id that its call can take.
 */
import { getClinic } from '#shared/clinics/contract.ts';
import { getOrganization } from '#shared/organizations/contract.ts';
import { getPerson } from '#shared/people/contract.ts';
import { getSettings } from '#shared/settings/contract.ts';
import { identity, newEmail } from '../../support/builders.ts';
import { codeFor } from '../../support/authenticator.ts';
import { CLINIC, PASSWORD, SETUP } from '../../support/world.ts';
import { ACCOUNTING_EXAMPLES } from './accounting-examples.ts';
import { BILLING_EXAMPLES } from './billing-examples.ts';
import { CARD_EXAMPLES } from './card-examples.ts';
import { CONTENT_EXAMPLES } from './content-examples.ts';
import { DEVICE_EXAMPLES } from './device-examples.ts';
import { APPLICANT, BACKUP_PLAN, TRAINING } from './fixture.ts';
import { INSIGHT_EXAMPLES } from './insight-examples.ts';
import { MESSAGE_EXAMPLES } from './message-examples.ts';
import { INTEGRATION_EXAMPLES } from './integration-examples.ts';
import { PATIENT_EXAMPLES } from './patient-examples.ts';
import { SHOP_EXAMPLES } from './shop-examples.ts';
import { STOCK_EXAMPLES } from './stock-examples.ts';
import { TILL_EXAMPLES } from './till-examples.ts';

const KEY = 'JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP';
const BANK = { accountName: 'Tidewater', bankCode: '062-000', accountNumber: '12345678' };

const nothing = () => ({});
const atClinic = ({ own }) => ({ clinicId: own.clinicId });
const byOrganization = ({ own, shared, preset }) => ({
  id: (preset.kind ? shared.franchise : own).organizationId,
});

/** The person that an example acts on, in the role that its alias stands for. */
function subjectOf({ own, shared, preset: { userType = 'nurse' } }) {
  if (userType === 'admin') return { id: shared.adminId };
  const tenant = userType === 'subFranchise' ? shared.franchise : own;
  return { id: tenant.subjects[userType], organizationId: tenant.organizationId };
}

function newPerson({ own, shared, preset: { userType = 'basic' } }) {
  const placement = {
    admin: {},
    subFranchise: { organizationId: shared.franchise.organizationId },
  }[userType] ?? { organizationId: own.organizationId, clinicIds: [own.clinicId] };
  return { ...identity(), userType, ...placement };
}

/** Gives the caller a two-step key, or none. The example that needs it then finds it so. */
async function withTwoStep({ world, me }, state, input) {
  const userId = me.user.id;
  await world.database.transact(async (tx) => {
    await tx.deleteFrom('twoStepKeys').where('userId', '=', userId).execute();
    const encryptedKey = world.server.services.secrets.encrypt(KEY);
    if (state !== 'off')
      await tx
        .insertInto('twoStepKeys')
        .values({ userId, encryptedKey, isConfirmed: state === 'on' })
        .execute();
  });
  return input;
}

const signingIn = {
  health: nothing,
  getInstallation: nothing,
  setUp: ({ world }) => ({ ...SETUP, setupCode: world.server.setupCode }),
  signIn: ({ world }) => world.admin.credentials,
  refreshSession: ({ me }) => ({ refreshToken: me.refreshToken }),
  signOut: nothing,
  myDetails: nothing,
  switchWorkspace: ({ me }) => ({ workspaceId: me.user.workspaceId }),
  lockSession: nothing,
  unlockSession: () => ({ password: PASSWORD }),
  changePassword: () => ({ currentPassword: PASSWORD, newPassword: PASSWORD }),
  recoverAccount: ({ world }) => ({ ...world.admin.credentials, recoveryCode: world.recoveryCode }),
  checkToken: ({ shared }) => ({ token: shared.resetToken }),
  forgotPassword: ({ me }) => ({ email: me.user.email }),
  choosePassword: ({ shared }) => ({ token: shared.resetToken, password: PASSWORD }),
  verifyEmail: ({ shared }) => ({ token: shared.verifyToken }),
  getSecurity: nothing,
  signOutDevice: ({ me }) => ({ id: me.sessionId }),
  beginTwoStep: (given) => withTwoStep(given, 'off', { password: PASSWORD }),
  confirmTwoStep: (given) => withTwoStep(given, 'begun', { code: codeFor(KEY, given.world.now) }),
  replaceRecoveryCodes: (given) => withTwoStep(given, 'on', { password: PASSWORD }),
  stopTwoStep: (given) => withTwoStep(given, 'on', { password: PASSWORD }),
};

const joining = {
  apply: () => ({ ...identity(), ...APPLICANT, kind: 'clinic' }),
  checkEmailAvailability: () => ({ email: newEmail() }),
  listApplications: nothing,
  getApplication: ({ shared }) => ({ id: shared.onboarding.id }),
  decideApplication: ({ shared }) => ({ id: shared.onboarding.id, action: 'reject' }),
  startOnboarding: () => ({ ...identity(), businessName: 'Reef' }),
  resendOnboardingMail: () => ({ email: newEmail() }),
  inviteBusiness: () => ({ ...identity(), businessName: 'Reef' }),
  renewOnboardingLink: ({ shared }) => ({ id: shared.onboarding.id }),
  getOnboarding: ({ shared }) => ({ token: shared.onboarding.token }),
  saveBusinessStep: ({ shared }) => ({
    ...identity(),
    token: shared.onboarding.token,
    phone: '1',
    businessName: 'Reef',
  }),
  saveClinicStep: ({ shared }) => ({ ...CLINIC, token: shared.onboarding.token }),
  saveSignInStep: ({ shared }) => ({
    token: shared.onboarding.token,
    password: PASSWORD,
    agreementId: shared.agreementId,
  }),
  saveOnboardingBank: ({ shared }) => ({ ...BANK, token: shared.onboarding.token }),
  submitOnboarding: ({ shared }) => ({ token: shared.onboarding.token, userId: shared.onboarding.id }),
  sendInvitation: newPerson,
  listInvitations: nothing,
  resendInvitation: ({ own }) => ({ id: own.invitationId }),
  withdrawInvitation: ({ own }) => ({ id: own.invitationId }),
  getInvitationByLink: ({ shared }) => ({ ref: shared.invitation.ref }),
  register: () => ({ displayName: 'New Admin', email: newEmail(), password: PASSWORD }),
  getJoinRequest: ({ me }) => ({ requestId: me.joinRequestId }),
  answerJoinRequest: ({ me }) => ({ requestId: me.joinRequestId, action: 'accept' }),
};

const personal = {
  getProfile: nothing,
  updateProfile: ({ world, me }) =>
    world.admin
      .call(getPerson, { id: me.user.id })
      .then(({ firstName, version }) => ({ firstName, lastName: 'New', version })),
  uploadProfilePhoto: nothing,
  claimEmail: () => ({ email: newEmail(), password: PASSWORD }),
  getAgreement: nothing,
  acceptAgreement: ({ shared }) => ({ agreementId: shared.agreementId, signedName: 'Nina Okoye' }),
  uploadDocument: nothing,
  deleteUpload: ({ me }) => ({ id: me.upload.id }),
  readFile: ({ me }) => ({
    id: me.upload.id,
    ...Object.fromEntries(new URLSearchParams(me.upload.url.split('?')[1])),
  }),
  liveEvents: nothing,
  listNotifications: nothing,
  getBadge: nothing,
  clearBadge: nothing,
  markRead: ({ me }) => ({ id: me.notificationId }),
  listTasks: nothing,
  listFirstSteps: nothing,
  tickFirstStep: () => ({ name: 'mail', isTicked: true }),
  listStars: nothing,
  starPage: () => ({ path: '/another', title: 'Another' }),
  unstarPage: () => ({ path: '/starred' }),
  getMyManager: nothing,
  contactManager: () => ({ subject: 'Hello', message: 'A question.' }),
};

const people = {
  listPeople: ({ own: { organizationId, clinicId } }) => ({
    organizationId,
    franchiseId: organizationId,
    clinicId,
    activeClinicId: clinicId,
  }),
  countPeople: nothing,
  getPerson: subjectOf,
  listPosts: subjectOf,
  addPerson: newPerson,
  async updatePerson(given) {
    const { id, firstName, version } = await given.world.admin.call(getPerson, subjectOf(given));
    return { id, firstName, lastName: 'New', version };
  },
  assignClinics: ({ own }) => ({
    userId: own.subjects.nurse,
    userType: 'nurse',
    organizationId: own.organizationId,
    clinicIds: [own.clinicId],
  }),
  removePerson: subjectOf,
  setSupplier: ({ own, shared }) => ({
    id: own.subjects.basic,
    isSupplier: true,
    supplierId: shared.supplierId,
  }),
  resetPersonPassword: (given) => ({ id: subjectOf(given).id }),
  resetPersonTwoStep: ({ own }) => ({ id: own.subjects.nurse }),
  markEmailVerified: ({ own }) => ({ id: own.subjects.basic }),
  checkEmailForEdit: ({ own }) => ({ email: newEmail(), userId: own.subjects.nurse }),
  listCreations: nothing,
  listRoles: ({ own }) => ({ organizationId: own.organizationId }),
  getRole: ({ own }) => ({ roleId: own.roleId }),
  createRole: ({ own }) => ({ name: 'Junior', organizationId: own.organizationId }),
  saveRole: ({ own }) => ({ roleId: own.roleId, version: 1, permissions: ['Shop'] }),
  removeRole: ({ own }) => ({ id: own.roleId }),
  getPermissions: ({ own }) => ({ userId: own.subjects.nurse, organizationId: own.organizationId }),
  savePermissions: ({ own }) => ({
    userId: own.subjects.basic,
    organizationId: own.organizationId,
    customRoleId: own.roleId,
    permissions: [],
  }),
  listCredentials: ({ own }) => ({ userId: own.subjects.nurse }),
  saveCredential: ({ own, me }) => ({
    ...TRAINING,
    userId: own.subjects.nurse,
    id: own.credentialId,
    documentId: me.upload.id,
  }),
  removeCredential: ({ own }) => ({ userId: own.subjects.nurse, id: own.credentialId }),
  withdrawChange: ({ own }) => ({ userId: own.subjects.nurse, id: own.changeId }),
  reviewProfile: ({ own }) => ({
    uid: own.subjects.nurse,
    action: 'reject',
    reason: 'Unreadable',
    changeIds: [own.changeId],
  }),
  setDoctorRoles: ({ own }) => ({ doctorId: own.subjects.doctor, isEmrDoctor: false }),
  getOversight: atClinic,
  setOversight: ({ own }) => ({ clinicId: own.clinicId, doctorId: own.subjects.doctor }),
  listAuthorizingDoctors: atClinic,
  listNurseDoctors: ({ own }) => ({ nurseId: own.subjects.nurse }),
  listSupervised: ({ own }) => ({ doctorId: own.subjects.doctor }),
  listDutyClinics: ({ own }) => ({ doctorId: own.subjects.doctor, duty: 'emr' }),
  assignDirector: ({ own }) => ({ doctorId: own.subjects.doctor, clinicIds: [own.spareClinicId] }),
  removeDirector: ({ own }) => ({ assignedClinicId: own.clinicId }),
  addEmrDoctors: ({ own }) => ({ clinicId: own.spareClinicId, userIds: [own.subjects.doctor] }),
  setEmrClinics: ({ own }) => ({ userId: own.subjects.doctor, clinicIds: [own.spareClinicId] }),
  removeEmrDoctor: ({ own }) => ({ clinicId: own.clinicId, userId: own.subjects.doctor }),
};

const places = {
  listOrganizations: ({ shared }) => ({ accountManagerId: shared.managerId }),
  getOrganization: byOrganization,
  getOwner: byOrganization,
  createOrganization: () => ({ name: 'Reef', owner: identity() }),
  createPractice: ({ own }) => ({
    ...identity(),
    userType: 'dermaSpecialist',
    clinic: CLINIC,
    organizationId: own.organizationId,
  }),
  async updateOrganization(given) {
    const { id, version } = await given.world.admin.call(getOrganization, byOrganization(given));
    return { id, version, name: 'Renamed', accountManagerId: given.shared.managerId };
  },
  assignOwner: ({ own }) => ({ id: own.organizationId, userId: own.subjects.nurse }),
  resetOwnerPassword: byOrganization,
  closeOrganization: ({ shared }) => ({ id: shared.emptyFranchiseId }),
  listClinics: ({ own: { organizationId, subjects } }) => ({
    organizationId,
    franchiseId: organizationId,
    userId: subjects.nurse,
    role: 'nurse',
  }),
  getClinic: ({ own }) => ({ id: own.clinicId }),
  listSuburbs: nothing,
  createClinic: ({ own }) => ({
    ...CLINIC,
    organizationId: own.organizationId,
    ...(own.kind === 'business' && { accountHolderId: own.subjects.clinic }),
  }),
  createBasicClinic: ({ own }) => ({
    organizationId: own.organizationId,
    name: 'Reef',
    state: 'QLD',
    accountHolder: identity(),
  }),
  async updateClinic({ world, own }) {
    const { id, version, accountLevelId } = await world.admin.call(getClinic, { id: own.clinicId });
    return { ...CLINIC, id, version, accountLevelId };
  },
  saveOpeningHours: ({ own }) => ({
    clinicId: own.clinicId,
    hours: [{ weekday: 1, opens: '09:00', closes: '17:00' }],
  }),
  uploadClinicPhoto: ({ own }) => ({ key: own.clinicId }),
  removeClinicPhoto: ({ own }) => ({ imageUrl: own.photoUrl }),
  resetAccountHolderPassword: ({ own }) => ({ id: own.clinicId }),
  closeClinic: ({ own }) => ({ id: own.spareClinicId }),
  reopenClinic: ({ own }) => ({ id: own.closedClinicId }),
  transferClinic: ({ own, shared }) => ({
    clinicId: own.spareClinicId,
    organizationId: shared.outsideFranchiseId,
  }),
  getBankAccount: atClinic,
  saveBankAccount: ({ own }) => ({ ...BANK, clinicId: own.clinicId }),
  requestAssociation: ({ own }) => ({ franchiseId: own.franchiseId, email: newEmail() }),
  listSentRequests: ({ own }) => ({ franchiseId: own.franchiseId }),
  withdrawRequest: ({ own }) => ({ id: own.sentRequestId }),
  listMyAssociations: nothing,
  answerRequest: ({ own, me }) => ({
    id: me.requestId,
    clinicId: own.kind === 'business' ? own.clinicId : null,
  }),
  associateClinic: ({ own, shared }) => ({ clinicId: own.clinicId, franchiseId: shared.outsideFranchiseId }),
  endAssociation: ({ own }) => ({ clinicId: own.associatedClinicId }),
  getClinicFranchise: atClinic,
};

const running = {
  listAudit: atClinic,
  getSettings: nothing,
  saveSettings: async ({ world, shared }) => ({
    partnerBrandId: shared.filing.brand.id,
    version: (await world.admin.call(getSettings)).version,
    isShopOpen: false,
  }),
  getFlag: () => ({ key: 'web-patient-documents' }),
  listJobs: nothing,
  getBackups: nothing,
  saveBackupPlan: () => BACKUP_PLAN,
  stopBackups: nothing,
  startBackup: nothing,
  confirmRestore: nothing,
  listLevels: nothing,
  createLevel: () => ({ name: 'Bronze' }),
  updateLevel: ({ shared }) => ({ id: shared.levelId, version: 1, name: 'Platinum' }),
  deleteLevel: ({ shared }) => ({ id: shared.unusedLevelId }),
  listManagers: nothing,
  getManager: ({ shared }) => ({ id: shared.managerId }),
  createManager: () => ({ name: 'Lee Park', email: newEmail() }),
  updateManager: ({ shared }) => ({ id: shared.managerId, version: 1, name: 'Mae Park', email: newEmail() }),
  deleteManager: ({ shared }) => ({ id: shared.managerId }),
  restoreManager: ({ shared }) => ({ id: shared.managerId }),
  listContacts: ({ shared }) => ({ managerId: shared.managerId }),
  listOutbox: nothing,
  resendMessage: ({ shared }) => ({ id: shared.keptMessageId }),
  getMailServer: nothing,
  saveMailServer: ({ shared }) => shared.mailServer,
  testMailServer: ({ shared }) => shared.mailServer,
  removeMailServer: nothing,
};

const EXAMPLES = {
  ...signingIn,
  ...joining,
  ...personal,
  ...people,
  ...places,
  ...running,
  ...SHOP_EXAMPLES,
  ...STOCK_EXAMPLES,
  ...PATIENT_EXAMPLES,
  ...DEVICE_EXAMPLES,
  ...MESSAGE_EXAMPLES,
  ...BILLING_EXAMPLES,
  ...CARD_EXAMPLES,
  ...CONTENT_EXAMPLES,
  ...INTEGRATION_EXAMPLES,
  ...TILL_EXAMPLES,
  ...ACCOUNTING_EXAMPLES,
  ...INSIGHT_EXAMPLES,
};

/** A list's export shares the list's input, and so its example. */
export function exampleOf({ name, call }, declared) {
  return EXAMPLES[name] ?? EXAMPLES[declared.find((other) => `${other.call.path}/csv` === call.path)?.name];
}
