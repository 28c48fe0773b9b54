/** The examples of the drug book, inventory, recalls and compliance. */
import { getComplianceSettings } from '#shared/compliance/contract.ts';
import { CREAM, RECALL } from './stock-fixture.ts';

const nothing = () => ({});
const atClinic = ({ own }) => ({ clinicId: own.clinicId });
const ofProduct = ({ own }) => ({ clinicId: own.clinicId, productId: own.productId });
const NEW_PACK = { batchNumber: 'N1', expiresOn: '2028-01-31', quantity: 1000 };

const drugBook = {
  listStock: atClinic,
  listEntries: (given) => ({ ...ofProduct(given), id: given.own.entry.id, next: true }),
  getMovement: ({ own }) => ({ clinicId: own.clinicId, movementId: own.entry.movementId }),
  getVisit: ({ own }) => ({ id: own.entry.id }),
  listSameDayDoses: (given) => ({ ...ofProduct(given), patientId: given.own.patientId }),
  getFirstEntryDate: ofProduct,
  getBalance: ofProduct,
  getBatchSupplier: ({ own }) => own.batch,
  recordOpening: ({ own }) => ({ ...NEW_PACK, clinicId: own.clinicId, productId: own.customProductId }),
  receiveStock: ({ own }) => ({
    ...NEW_PACK,
    clinicId: own.clinicId,
    productId: own.customProductId,
    supplierName: 'Tern',
  }),
  returnStock: ({ own }) => ({ ...own.batch, quantity: 1000, supplierName: 'Tern', reason: 'Damaged' }),
  setQuarantine: ({ own }) => ({ ...own.batch, isQuarantined: true, reason: 'Warm' }),
  recordDose: ({ own }) => own.doseOf({ A1: 2000 }),
  correctDose: ({ own }) => own.doseOf({ A1: 2000 }, { entryId: own.entry.id, reason: 'Mistyped' }),
  reverseEntry: ({ own }) => ({ clinicId: own.clinicId, entryId: own.entry.id, reason: 'Mistyped' }),
  discardStock: ({ own }) => ({ ...own.batch, quantity: 1000, reason: 'Dropped' }),
  witnessDiscard: ({ own, world }) => ({
    clinicId: own.clinicId,
    id: own.waitingId,
    witness: world.admin.credentials,
  }),
  cancelDiscard: ({ own }) => ({ clinicId: own.clinicId, id: own.waitingId, reason: 'Found' }),
  mixVial: ({ own }) => ({ ...own.batch, quantity: 100_000 }),
  cancelMix: ({ own }) => ({ clinicId: own.clinicId, id: own.vialId }),
  countBatch: ({ own }) => ({ ...own.batch, counted: 290_000, note: 'Recounted' }),
  registerPdf: ofProduct,
  registerCsv: ofProduct,
};

const books = {
  getSetUp: atClinic,
  adoptBook: atClinic,
  finishOpening: atClinic,
  listBooks: ({ own }) => ({ orgId: own.organizationId, userId: own.subjects.nurse }),
  getBalanceBanner: atClinic,
  verifyBook: atClinic,
  searchDrugProducts: atClinic,
  getCustomProduct: ({ own }) => ({ id: own.customProductId }),
  createCustomProduct: ({ own }) => ({
    ...CREAM,
    clinicId: own.clinicId,
    strength: '10%',
    treatmentTypeId: own.care.types.Review,
  }),
  updateCustomProduct: ({ own }) => ({ ...CREAM, id: own.customProductId, version: 1 }),
  deleteCustomProduct: ({ own }) => ({ id: own.customProductId }),
  listPrescribers: atClinic,
  getCustomPrescriber: ({ own }) => ({ id: own.prescriberId }),
  createCustomPrescriber: ({ own }) => ({ clinicId: own.clinicId, name: 'Dr Lee Park' }),
  updateCustomPrescriber: ({ own }) => ({ id: own.prescriberId, version: 1, name: 'Dr I Penn' }),
  removeCustomPrescriber: ({ own }) => ({ id: own.prescriberId }),
  startRegisterExport: (given) => ({ ...ofProduct(given), format: 'pdf' }),
  startRegistersExport: ({ own }) => ({ clinicIds: [own.clinicId], year: 2026, month: 3 }),
  startInspectionPack: atClinic,
  startOrganizationExport: ({ own }) => ({ id: own.organizationId }),
  getExport: ({ me }) => ({ id: me.exportId }),
  cancelExport: ({ me }) => ({ id: me.exportId }),
  saveExport: ({ me }) => ({ id: me.exportId }),
};

const stock = {
  listTransfers: nothing,
  listDestinations: atClinic,
  sendTransfer: ({ own }) => ({ ...own.batch, toClinicId: own.siblingId, quantity: 1000 }),
  receiveTransfer: ({ own }) => ({ id: own.incomingId, quantity: 1000 }),
  cancelTransfer: ({ own }) => ({ id: own.outgoingId, reason: 'Never left' }),
  listInventory: atClinic,
  getInventorySummary: atClinic,
  listClinicBalances: ({ own }) => ({ productId: own.customProductId }),
  setMinimumStock: ({ own }) => ({ clinicId: own.clinicId, productId: own.customProductId, minimum: 1000 }),
  traceBatch: () => ({ batchNumber: 'A1' }),
  listTracedPatients: () => ({ batchNumber: 'A1' }),
  searchRecallable: nothing,
  listRecalls: nothing,
  getRecall: ({ own }) => ({ id: own.recallId }),
  openRecall: ({ own }) => ({ ...RECALL, batchNumber: 'A1', productIds: [own.customProductId] }),
  answerRecall: ({ own }) => ({ id: own.recallId, clinicId: own.clinicId, answer: 'underWay' }),
  remindOfRecall: ({ own }) => ({ id: own.recallId }),
  endRecall: ({ own }) => ({ id: own.recallId, status: 'withdrawn', note: 'A mistake' }),
};

const nameOf = ({ clinicId, complianceId }) => ({ clinicId, complianceId });
const openCheck = ({ own }) => nameOf(own.checks.open);
const ofBoard = ({ own }) => ({ orgId: own.organizationId });
const withNotes = ({ own }) => ({ ...nameOf(own.checks.submitted), notes: 'Well kept.' });

const compliance = {
  getComplianceSettings: nothing,
  saveComplianceSettings: ({ world }) => world.admin.call(getComplianceSettings),
  setClinicFrequency: ({ own }) => ({ clinicId: own.clinicId, frequency: 'quarterly' }),
  listBoard: ofBoard,
  countBoard: ofBoard,
  listHistory: atClinic,
  getCheck: openCheck,
  getPreviousCheck: atClinic,
  startCheck: atClinic,
  uploadEvidence: ({ own }) => own.checks.open,
  updateEvidence: ({ own }) => ({ ...own.checks.open, remove: [own.checks.fileId] }),
  listSlots: atClinic,
  bookReview: (given) => ({ ...openCheck(given), at: '2026-03-20T10:00' }),
  submitCheck: ({ own }) => own.checks.ready,
  saveReviewNotes: withNotes,
  saveFollowUpNotes: withNotes,
  requestChanges({ own }) {
    const { complianceId, itemId } = own.checks.submitted;
    return { complianceId, items: [{ itemId, request: 'Again, please.' }] };
  },
  decideCheck: ({ own }) => ({ ...nameOf(own.checks.submitted), action: 'approve' }),
  validateOrder: ({ own }) => ({ orderId: own.order.id }),
  getStocktake: openCheck,
  getStocktakeStatus: (given) => ({ ...openCheck(given), ...ofBoard(given) }),
  listUnsetProducts: atClinic,
  saveCounts: ({ own }) => ({
    complianceId: own.checks.open.complianceId,
    productId: own.productId,
    counts: [{ batchId: own.batch.batchId, counted: 1000 }],
  }),
  countFoundBatch: ({ own }) => ({
    ...NEW_PACK,
    complianceId: own.checks.open.complianceId,
    productId: own.customProductId,
    counted: 1000,
  }),
  finaliseStocktake: ({ own }) => ({ complianceId: own.checks.open.complianceId }),
};

export const STOCK_EXAMPLES = { ...drugBook, ...books, ...stock, ...compliance };
