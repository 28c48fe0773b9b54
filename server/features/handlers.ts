import type { Handler } from '../http/handler.ts';
import { accountLevelHandlers } from './account-levels/handlers.ts';
import { accountManagerHandlers } from './account-managers/handlers.ts';
import { applicationHandlers } from './applications/handlers.ts';
import { associationHandlers } from './associations/handlers.ts';
import { auditHandlers } from './audit/handlers.ts';
import { authHandlers } from './auth/handlers.ts';
import { bankingHandlers } from './banking/handlers.ts';
import { cartHandlers } from './cart/handlers.ts';
import { catalogueHandlers } from './catalogue/handlers.ts';
import { clinicHandlers } from './clinics/handlers.ts';
import { clinicOwnershipHandlers } from './clinics/ownership-handlers.ts';
import { credentialHandlers } from './credentials/handlers.ts';
import { doctorHandlers } from './doctors/handlers.ts';
import { drugBookHandlers } from './drugbook/handlers.ts';
import { fileHandlers } from './files/handlers.ts';
import { installationHandlers } from './installation/handlers.ts';
import { invitationHandlers } from './invitations/handlers.ts';
import { invoiceHandlers } from './invoices/handlers.ts';
import { linkHandlers } from './links/handlers.ts';
import { liveHandlers } from './live/handlers.ts';
import { mailHandlers } from './mail/handlers.ts';
import { noticeHandlers } from './notices/handlers.ts';
import { notificationHandlers } from './notifications/handlers.ts';
import { onboardingHandlers } from './onboarding/handlers.ts';
import { orderHandlers } from './orders/handlers.ts';
import { organizationHandlers } from './organizations/handlers.ts';
import { patientHandlers } from './patients/handlers.ts';
import { peopleAccountHandlers } from './people/account-handlers.ts';
import { peoplePlacingHandlers } from './people/placing-handlers.ts';
import { peopleReadingHandlers } from './people/reading-handlers.ts';
import { permissionHandlers } from './permissions/handlers.ts';
import { profileHandlers } from './profile/handlers.ts';
import { securityHandlers } from './security/handlers.ts';
import { settingsHandlers } from './settings/handlers.ts';
import { starHandlers } from './stars/handlers.ts';
import { supplierHandlers } from './suppliers/handlers.ts';

export const handlers: Handler[] = [
  ...accountLevelHandlers,
  ...accountManagerHandlers,
  ...applicationHandlers,
  ...associationHandlers,
  ...auditHandlers,
  ...authHandlers,
  ...bankingHandlers,
  ...cartHandlers,
  ...catalogueHandlers,
  ...clinicHandlers,
  ...clinicOwnershipHandlers,
  ...credentialHandlers,
  ...doctorHandlers,
  ...drugBookHandlers,
  ...fileHandlers,
  ...installationHandlers,
  ...invitationHandlers,
  ...invoiceHandlers,
  ...linkHandlers,
  ...liveHandlers,
  ...mailHandlers,
  ...noticeHandlers,
  ...notificationHandlers,
  ...onboardingHandlers,
  ...orderHandlers,
  ...organizationHandlers,
  ...patientHandlers,
  ...peopleAccountHandlers,
  ...peoplePlacingHandlers,
  ...peopleReadingHandlers,
  ...permissionHandlers,
  ...profileHandlers,
  ...securityHandlers,
  ...settingsHandlers,
  ...starHandlers,
  ...supplierHandlers,
];
