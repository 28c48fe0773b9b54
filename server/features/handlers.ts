import type { Handler } from '../http/handler.ts';
import { accountLevelHandlers } from './account-levels/handlers.ts';
import { accountManagerHandlers } from './account-managers/handlers.ts';
import { accountingHandlers } from './accounting/handlers.ts';
import { aftercareHandlers } from './aftercare/handlers.ts';
import { alertHandlers } from './alerts/handlers.ts';
import { applicationHandlers } from './applications/handlers.ts';
import { appointmentHandlers } from './appointments/handlers.ts';
import { approvalHandlers } from './approvals/handlers.ts';
import { articleEditingHandlers } from './articles/editing-handlers.ts';
import { articleHandlers } from './articles/handlers.ts';
import { associationHandlers } from './associations/handlers.ts';
import { auditHandlers } from './audit/handlers.ts';
import { authHandlers } from './auth/handlers.ts';
import { backupHandlers } from './backups/handlers.ts';
import { bankingHandlers } from './banking/handlers.ts';
import { bookHandlers } from './books/handlers.ts';
import { brandHandlers } from './brands/handlers.ts';
import { bulkDiscountHandlers } from './bulk-discounts/handlers.ts';
import { cardHandlers } from './cards/handlers.ts';
import { cartHandlers } from './cart/handlers.ts';
import { catalogueHandlers } from './catalogue/handlers.ts';
import { categoryHandlers } from './categories/handlers.ts';
import { areaHandlers } from './clinical-catalogue/area-handlers.ts';
import { clinicalProductHandlers } from './clinical-catalogue/product-handlers.ts';
import { switchHandlers } from './clinical-catalogue/switch-handlers.ts';
import { treatmentTypeHandlers } from './clinical-catalogue/type-handlers.ts';
import { clinicHandlers } from './clinics/handlers.ts';
import { clinicOwnershipHandlers } from './clinics/ownership-handlers.ts';
import { communityHandlers } from './community/handlers.ts';
import { complianceHandlers } from './compliance/handlers.ts';
import { complianceReviewHandlers } from './compliance/review-handlers.ts';
import { formHandlers } from './consent/form-handlers.ts';
import { signingHandlers } from './consent/signing-handlers.ts';
import { contentSourceHandlers } from './content-sources/handlers.ts';
import { credentialHandlers } from './credentials/handlers.ts';
import { deviceHandlers } from './devices/handlers.ts';
import { dispensingHandlers } from './dispensing/handlers.ts';
import { doctorRateHandlers } from './doctor-rates/handlers.ts';
import { doctorHandlers } from './doctors/handlers.ts';
import { drugProductHandlers } from './drug-products/handlers.ts';
import { drugBookHandlers } from './drugbook/handlers.ts';
import { drugBookReadingHandlers } from './drugbook/reading-handlers.ts';
import { exportHandlers } from './exports/handlers.ts';
import { familyHandlers } from './families/handlers.ts';
import { embeddingHandlers } from './embedding/handlers.ts';
import { faultHandlers } from './faults/handlers.ts';
import { hubspotHandlers } from './hubspot/handlers.ts';
import { recordingHandlers } from './recordings/handlers.ts';
import { feedbackHandlers } from './feedback/handlers.ts';
import { fileHandlers } from './files/handlers.ts';
import { fulfilmentHandlers } from './fulfilment/handlers.ts';
import { importHandlers } from './imports/handlers.ts';
import { installationHandlers } from './installation/handlers.ts';
import { inventoryHandlers } from './inventory/handlers.ts';
import { invitationHandlers } from './invitations/handlers.ts';
import { invoiceHandlers } from './invoices/handlers.ts';
import { kioskDeskHandlers } from './kiosk/desk-handlers.ts';
import { kioskHandlers } from './kiosk/handlers.ts';
import { linkHandlers } from './links/handlers.ts';
import { liveHandlers } from './live/handlers.ts';
import { mailHandlers } from './mail/handlers.ts';
import { monthlyRunHandlers } from './monthly-run/handlers.ts';
import { noticeHandlers } from './notices/handlers.ts';
import { broadcastHandlers } from './broadcasts/handlers.ts';
import { messageHandlers } from './messages/handlers.ts';
import { notificationHandlers } from './notifications/handlers.ts';
import { offlineHandlers } from './offline/handlers.ts';
import { onboardingHandlers } from './onboarding/handlers.ts';
import { orderHandlers } from './orders/handlers.ts';
import { organizationHandlers } from './organizations/handlers.ts';
import { patientFileHandlers } from './patient-files/handlers.ts';
import { patientHandlers } from './patients/handlers.ts';
import { paymentHandlers } from './payments/handlers.ts';
import { payoutHandlers } from './payouts/handlers.ts';
import { peopleAccountHandlers } from './people/account-handlers.ts';
import { peoplePlacingHandlers } from './people/placing-handlers.ts';
import { peopleReadingHandlers } from './people/reading-handlers.ts';
import { permissionHandlers } from './permissions/handlers.ts';
import { prescriberHandlers } from './prescribers/handlers.ts';
import { priceAdjustmentHandlers } from './price-adjustments/handlers.ts';
import { profileHandlers } from './profile/handlers.ts';
import { publicPageHandlers } from './public-pages/handlers.ts';
import { recallHandlers } from './recalls/handlers.ts';
import { referralHandlers } from './referrals/handlers.ts';
import { reportingCategoryHandlers } from './reporting-categories/handlers.ts';
import { resourceHandlers } from './resources/handlers.ts';
import { salesTaxHandlers } from './sales-tax/handlers.ts';
import { scriptHandlers } from './scripts/handlers.ts';
import { scriptReadingHandlers } from './scripts/reading-handlers.ts';
import { securityHandlers } from './security/handlers.ts';
import { settingsHandlers } from './settings/handlers.ts';
import { sharingHandlers } from './sharing/handlers.ts';
import { shopPageHandlers } from './shop-pages/handlers.ts';
import { shopHandlers } from './shop/handlers.ts';
import { starHandlers } from './stars/handlers.ts';
import { stocktakeHandlers } from './stocktakes/handlers.ts';
import { suggestionHandlers } from './suggestions/handlers.ts';
import { supplierHandlers } from './suppliers/handlers.ts';
import { tillHandlers } from './till/handlers.ts';
import { transactionHandlers } from './transactions/handlers.ts';
import { transferHandlers } from './transfers/handlers.ts';
import { historyHandlers } from './treatment-history/handlers.ts';
import { visitHandlers } from './visits/handlers.ts';
import { noteHandlers } from './visits/note-handlers.ts';
import { voucherHandlers } from './vouchers/handlers.ts';
import { insightHandlers } from './insights/handlers.ts';
import { assistantHandlers } from './assistant/handlers.ts';
import { firstStepHandlers } from './first-steps/handlers.ts';

export const handlers: Handler[] = [
  ...accountLevelHandlers,
  ...accountManagerHandlers,
  ...alertHandlers,
  ...applicationHandlers,
  ...approvalHandlers,
  ...associationHandlers,
  ...auditHandlers,
  ...authHandlers,
  ...bankingHandlers,
  ...bookHandlers,
  ...brandHandlers,
  ...bulkDiscountHandlers,
  ...cartHandlers,
  ...catalogueHandlers,
  ...categoryHandlers,
  ...clinicHandlers,
  ...clinicOwnershipHandlers,
  ...complianceHandlers,
  ...complianceReviewHandlers,
  ...credentialHandlers,
  ...doctorHandlers,
  ...drugProductHandlers,
  ...drugBookHandlers,
  ...drugBookReadingHandlers,
  ...exportHandlers,
  ...familyHandlers,
  ...feedbackHandlers,
  ...fileHandlers,
  ...fulfilmentHandlers,
  ...importHandlers,
  ...installationHandlers,
  ...inventoryHandlers,
  ...invitationHandlers,
  ...invoiceHandlers,
  ...linkHandlers,
  ...liveHandlers,
  ...mailHandlers,
  ...noticeHandlers,
  ...notificationHandlers,
  ...broadcastHandlers,
  ...messageHandlers,
  ...onboardingHandlers,
  ...orderHandlers,
  ...organizationHandlers,
  ...patientHandlers,
  ...noteHandlers,
  ...visitHandlers,
  ...historyHandlers,
  ...scriptHandlers,
  ...scriptReadingHandlers,
  ...patientFileHandlers,
  ...dispensingHandlers,
  ...signingHandlers,
  ...formHandlers,
  ...treatmentTypeHandlers,
  ...switchHandlers,
  ...clinicalProductHandlers,
  ...areaHandlers,
  ...appointmentHandlers,
  ...aftercareHandlers,
  ...peopleAccountHandlers,
  ...peoplePlacingHandlers,
  ...peopleReadingHandlers,
  ...permissionHandlers,
  ...prescriberHandlers,
  ...priceAdjustmentHandlers,
  ...profileHandlers,
  ...articleEditingHandlers,
  ...articleHandlers,
  ...communityHandlers,
  ...contentSourceHandlers,
  ...publicPageHandlers,
  ...referralHandlers,
  ...resourceHandlers,
  ...recallHandlers,
  ...reportingCategoryHandlers,
  ...securityHandlers,
  ...settingsHandlers,
  ...deviceHandlers,
  ...kioskDeskHandlers,
  ...kioskHandlers,
  ...offlineHandlers,
  ...sharingHandlers,
  ...shopPageHandlers,
  ...shopHandlers,
  ...starHandlers,
  ...firstStepHandlers,
  ...stocktakeHandlers,
  ...suggestionHandlers,
  ...supplierHandlers,
  ...transferHandlers,
  ...voucherHandlers,
  ...backupHandlers,
  ...payoutHandlers,
  ...monthlyRunHandlers,
  ...doctorRateHandlers,
  ...transactionHandlers,
  ...paymentHandlers,
  ...salesTaxHandlers,
  ...accountingHandlers,
  ...hubspotHandlers,
  ...faultHandlers,
  ...recordingHandlers,
  ...embeddingHandlers,
  ...tillHandlers,
  ...cardHandlers,
  ...insightHandlers,
  ...assistantHandlers,
];
