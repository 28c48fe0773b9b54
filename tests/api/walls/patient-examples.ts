/** The examples of patients, visits, scripts, consent, dispensing and the clinical catalogue. */
import { getUploadUrl } from '#shared/patient-files/contract.ts';
import { ADDRESS, SIGNATURE } from '../../support/treating.ts';
import { ADVICE, QUESTION } from './patient-fixture.ts';
import { CREAM } from './stock-fixture.ts';

const nothing = () => ({});
const atClinic = ({ own }) => ({ clinicId: own.clinicId });
const inScope = ({ own }) => ({ clinicId: own.clinicId, organizationId: own.organizationId });
const byPatient = ({ own }) => ({ id: own.care.treated.patientId });
const ofPatient = ({ own }) => ({ patientId: own.care.treated.patientId });
const ofOpenVisit = ({ own }) => ({ appointmentId: own.care.open.id });
const ofTreatment = ({ own }) => ({ appointmentId: own.care.treated.id });
const patientList = ({ own, me, shared }) => ({
  kind: 'patients',
  fileId: me.sheetId,
  clinicId: own.clinicId,
  supplierId: shared.supplierId,
});

const patients = {
  searchPatients: inScope,
  findDuplicates: atClinic,
  registerPatient: ({ own }) => ({
    clinicId: own.clinicId,
    firstName: 'Pia',
    lastName: 'Lund',
    birthDate: '1980-05-05',
  }),
  getPatient: byPatient,
  getPatientRecord: byPatient,
  updatePatient: (given) => ({ ...byPatient(given), version: 1, phone: '1' }),
  setPhotoConsent: (given) => ({ ...byPatient(given), isGiven: true }),
  mergePatients: (given) => ({ ...byPatient(given), duplicateId: given.own.care.sparePatientId }),
  patientPdf: ({ own }) => ({ id: own.care.sparePatientId }),
  previewImport: patientList,
  runImport: patientList,
  listPatientFiles: ofPatient,
  listPhotos: ofPatient,
  getUploadUrl: (given) => ({ ...ofPatient(given), filename: 'scan.png' }),
  async putUpload(given) {
    const { ticket } = await given.world.admin.call(getUploadUrl, {
      ...ofPatient(given),
      filename: 'scan.png',
    });
    return { ticket };
  },
  addPatientFiles: (given) => ({ ...ofPatient(given), files: [{ url: given.own.care.uploadUrl }] }),
  removePatientFile: ({ own }) => ({ id: own.care.fileId }),
  uploadPhotos: ofOpenVisit,
  uploadNoteFiles: ofOpenVisit,
};

const purpose = ({ care }) => ({ treatmentTypeId: care.types.Review });
const later = { startsAt: '2026-03-09T01:00:00Z' };
const chartOf = ({ care, batch }) => ({
  treatmentPlans: [{ ...care.pointsOf({ Forehead: 3 })[0], methodId: care.methods[0].id }],
  wastage: [{ batchId: batch.batchId, quantity: 1000 }],
});
const history = (given) => ({
  ...inScope(given),
  ...ofPatient(given),
  nurseId: given.own.nurse.user.id,
  doctorId: given.own.care.doctor.user.id,
});

const visits = {
  listAppointments: atClinic,
  listPractitioners: atClinic,
  listToday: atClinic,
  bookAppointment: ({ own }) => ({ ...own.care.booking, ...later, ...purpose(own) }),
  moveAppointment: ({ own }) => ({
    id: own.care.bookingId,
    version: 1,
    practitionerId: own.nurse.user.id,
    minutes: 30,
    ...later,
    ...purpose(own),
  }),
  cancelAppointment: ({ own }) => ({ id: own.care.bookingId, reason: 'Unwell' }),
  checkIn: ({ own }) => ({ id: own.care.bookingId }),
  checkInWalkIn: ({ own }) => ({
    patientId: own.care.sparePatientId,
    practitionerId: own.nurse.user.id,
    ...purpose(own),
  }),
  getVisitRecord: ({ own }) => ({ id: own.care.open.id }),
  getOffering: ofPatient,
  saveChart: ({ own }) => ({ id: own.care.open.id, version: 1, ...chartOf(own) }),
  completeVisit: ({ own }) => ({ id: own.care.open.id, version: 1 }),
  amendVisit: ({ own }) => ({ id: own.care.treated.id, version: 2, reason: 'Mistyped', ...chartOf(own) }),
  addNote: ({ own }) => ({ id: own.care.open.id, proceduralNote: 'Calm.' }),
  updateNote: ({ me }) => ({ id: me.noteId, version: 1, proceduralNote: 'Very calm.' }),
  recordOutcome: ({ own }) => ({ id: own.care.treated.id, kind: 'mild', description: 'A bruise.' }),
  listOutcomes: ofPatient,
  listTreatments: history,
  listTreatmentLog: history,
  aftercarePdf: ofTreatment,
  sendAftercare: ofTreatment,
};

const prescribing = ({ care }) => ({ items: care.itemsOf({ Forehead: 4 }), ...care.consultation() });

const scripts = {
  listScripts: nothing,
  getScript: ({ own }) => ({ id: own.care.requestId }),
  listDoctorsToAsk: atClinic,
  requestScript: (given) => ({
    ...ofOpenVisit(given),
    doctorId: given.own.care.doctor.user.id,
    ...prescribing(given.own),
  }),
  signScript: ({ own }) => ({ id: own.care.requestId, ...prescribing(own) }),
  amendScript: ({ own }) => ({ id: own.care.treated.scriptId, reason: 'More', ...prescribing(own) }),
  endScript: ({ own }) => ({ id: own.care.requestId, action: 'decline', reason: 'Not today' }),
  recordOutsideScript: (given) => ({
    ...ofPatient(given),
    prescriberId: given.own.prescriberId,
    scanId: given.own.care.fileId,
    ...prescribing(given.own),
  }),
  updateScriptPatient: ({ own }) => ({ id: own.care.requestId, version: 1, ...ADDRESS }),
  scriptPdf: (given) => ({ id: given.own.care.treated.scriptId, ...ofTreatment(given) }),
  listDispenseRequests: atClinic,
  getDispenseRequest: ({ own }) => ({ id: own.care.requests.pending.id }),
  listDispensable: (given) => ({ ...ofPatient(given), ...atClinic(given) }),
  getDispenseFee: nothing,
  createDispenseRequest: (given) => ({
    ...ofPatient(given),
    lines: [{ scriptItemId: given.own.care.scriptItemId, quantity: 1000 }],
  }),
  cancelDispenseRequest: ({ own }) => ({ id: own.care.requests.pending.id }),
  approveDispenseRequest: ({ own }) => ({ id: own.care.requests.pending.id }),
  rejectDispenseRequest: ({ own }) => ({ id: own.care.requests.pending.id }),
  dispense: ({ own }) => own.care.requests.approved,
  receiveDispensed: ({ own }) => own.care.requests.dispensed,
};

const byForm = ({ own }) => ({ id: own.care.formId });
const byQuestion = ({ own }) => ({ consentId: own.care.formId, id: own.care.questionId });
const formDetails = ({ own }) => ({ name: 'Ours', treatmentTypeIds: [own.care.types.Review] });
const template = ({ own }) => ({ ...ADVICE, ...purpose(own), products: [{ id: own.customProductId }] });

const paperwork = {
  listForms: nothing,
  getForm: byForm,
  createForm: formDetails,
  createDefaultForms: nothing,
  updateForm: (given) => ({ ...byForm(given), version: 2, ...formDetails(given) }),
  deleteForm: byForm,
  getQuestion: byQuestion,
  addQuestion: ({ own }) => ({ consentId: own.care.formId, ...QUESTION }),
  updateQuestion: (given) => ({ ...byQuestion(given), version: 2, ...QUESTION }),
  deleteQuestion: byQuestion,
  reorderQuestions: ({ own }) => ({ consentId: own.care.formId, questionIds: [own.care.questionId] }),
  listFormsToSign: ofPatient,
  signForm: (given) => ({
    ...ofPatient(given),
    formId: given.own.care.formId,
    version: 2,
    answers: [{ chosen: ['Agreed'] }],
    signature: SIGNATURE,
  }),
  getSignedForm: ({ own }) => ({ id: own.care.signedFormId }),
  signedFormPdf: ({ own }) => ({ id: own.care.signedFormId }),
  listTemplates: nothing,
  createTemplate: template,
  updateTemplate: (given) => ({ id: given.own.care.templateId, version: 1, ...template(given) }),
  deleteTemplate: ({ own }) => ({ id: own.care.templateId }),
  templatePdf: ({ own }) => ({ id: own.care.templateId }),
};

const byType = ({ shared }) => ({ id: shared.spareTypeId });
const byMethod = ({ own }) => ({ id: own.care.methods[0].id });
const byArea = ({ own }) => ({ id: own.care.customAreaId });
const byProduct = ({ own }) => ({ id: own.customProductId });
const use = (own, areaId) => ({
  ...CREAM,
  ...purpose(own),
  methodId: own.care.methods[0].id,
  areaIds: [areaId],
});

const catalogue = {
  listTreatmentTypes: nothing,
  getTreatmentType: byType,
  createTreatmentType: () => ({ name: 'Laser', minutes: 30 }),
  updateTreatmentType: (given) => ({ ...byType(given), version: 1, name: 'Peels', minutes: 30 }),
  deleteTreatmentType: byType,
  listMethods: nothing,
  createMethod: () => ({ name: 'Fanning' }),
  updateMethod: (given) => ({ ...byMethod(given), version: 1, name: 'Blunt cannula' }),
  deleteMethod: byMethod,
  listAreas: nothing,
  getArea: byArea,
  createArea: () => ({ name: 'Elbows' }),
  updateArea: (given) => ({ ...byArea(given), version: 1, name: 'Both knees' }),
  deleteArea: byArea,
  assignArea: (given) => ({ ...byArea(given), products: [byProduct(given)] }),
  listClinicalProducts: ({ own }) => ({ organizationId: own.organizationId }),
  getClinicalProduct: byProduct,
  createClinicalProduct: ({ own }) => use(own, own.care.areas.Lips),
  updateClinicalProduct: ({ own }) => ({
    id: own.customProductId,
    version: 1,
    ...use(own, own.care.customAreaId),
  }),
  deleteClinicalProduct: byProduct,
  getCatalogueChoices: nothing,
  listProductSwitches: inScope,
  switchProduct: (given) => ({ ...inScope(given), ...byProduct(given), isOn: false }),
  listAreaSwitches: inScope,
  switchArea: (given) => ({ ...inScope(given), ...byArea(given), isOn: false }),
  listOversightProducts: atClinic,
  allowProduct: (given) => ({ ...atClinic(given), ...byProduct(given), isOn: false }),
};

export const PATIENT_EXAMPLES = { ...patients, ...visits, ...scripts, ...paperwork, ...catalogue };

/** These take only ids of the network's clinical catalogue. */
export const ONLY_CLINICAL_IDS =
  'createClinicalProduct createForm deleteMethod deleteTreatmentType getTreatmentType updateMethod updateTreatmentType'.split(
    ' ',
  );
