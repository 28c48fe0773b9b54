import type { Handler } from '../http/handler.ts';
import { authHandlers } from './auth/handlers.ts';
import { cartHandlers } from './cart/handlers.ts';
import { catalogueHandlers } from './catalogue/handlers.ts';
import { clinicHandlers } from './clinics/handlers.ts';
import { drugBookHandlers } from './drugbook/handlers.ts';
import { installationHandlers } from './installation/handlers.ts';
import { invoiceHandlers } from './invoices/handlers.ts';
import { mailHandlers } from './mail/handlers.ts';
import { nurseHandlers } from './nurses/handlers.ts';
import { orderHandlers } from './orders/handlers.ts';
import { organizationHandlers } from './organizations/handlers.ts';
import { patientHandlers } from './patients/handlers.ts';
import { starHandlers } from './stars/handlers.ts';
import { supplierHandlers } from './suppliers/handlers.ts';

export const handlers: Handler[] = [
  ...authHandlers,
  ...cartHandlers,
  ...catalogueHandlers,
  ...clinicHandlers,
  ...drugBookHandlers,
  ...installationHandlers,
  ...invoiceHandlers,
  ...mailHandlers,
  ...nurseHandlers,
  ...orderHandlers,
  ...organizationHandlers,
  ...patientHandlers,
  ...starHandlers,
  ...supplierHandlers,
];
