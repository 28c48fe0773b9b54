/** Every declared call by name. The server refuses to start unless each has exactly one handler. */
import * as accountLevels from '../account-levels/contract.ts';
import * as accountManagers from '../account-managers/contract.ts';
import * as accounting from '../accounting/contract.ts';
import * as aftercare from '../aftercare/contract.ts';
import * as alerts from '../alerts/contract.ts';
import * as applications from '../applications/contract.ts';
import * as appointments from '../appointments/contract.ts';
import * as approvals from '../approvals/contract.ts';
import * as articles from '../articles/contract.ts';
import * as assistant from '../assistant/contract.ts';
import * as associations from '../associations/contract.ts';
import * as audit from '../audit/contract.ts';
import * as auth from '../auth/contract.ts';
import * as backups from '../backups/contract.ts';
import * as banking from '../banking/contract.ts';
import * as books from '../books/contract.ts';
import * as brands from '../brands/contract.ts';
import * as broadcasts from '../broadcasts/contract.ts';
import * as bulkDiscounts from '../bulk-discounts/contract.ts';
import * as cards from '../cards/contract.ts';
import * as cart from '../cart/contract.ts';
import * as catalogue from '../catalogue/contract.ts';
import * as categories from '../categories/contract.ts';
import * as clinicalCatalogue from '../clinical-catalogue/contract.ts';
import * as clinics from '../clinics/contract.ts';
import * as community from '../community/contract.ts';
import * as compliance from '../compliance/contract.ts';
import * as consent from '../consent/contract.ts';
import * as contentSources from '../content-sources/contract.ts';
import * as credentials from '../credentials/contract.ts';
import * as devices from '../devices/contract.ts';
import * as dispensing from '../dispensing/contract.ts';
import * as doctorRates from '../doctor-rates/contract.ts';
import * as doctors from '../doctors/contract.ts';
import * as drugbook from '../drugbook/contract.ts';
import * as drugProducts from '../drug-products/contract.ts';
import * as exportJobs from '../exports/contract.ts';
import * as embedding from '../embedding/contract.ts';
import * as families from '../families/contract.ts';
import * as faults from '../faults/contract.ts';
import * as feedback from '../feedback/contract.ts';
import * as files from '../files/contract.ts';
import * as firstSteps from '../first-steps/contract.ts';
import * as fulfilment from '../fulfilment/contract.ts';
import * as hubspot from '../hubspot/contract.ts';
import * as imports from '../imports/contract.ts';
import * as insights from '../insights/contract.ts';
import * as installation from '../installation/contract.ts';
import * as inventory from '../inventory/contract.ts';
import * as invitations from '../invitations/contract.ts';
import * as invoices from '../invoices/contract.ts';
import * as kiosk from '../kiosk/contract.ts';
import * as links from '../links/contract.ts';
import * as live from '../live/contract.ts';
import * as mail from '../mail/contract.ts';
import * as monthlyRun from '../monthly-run/contract.ts';
import * as messages from '../messages/contract.ts';
import * as notices from '../notices/contract.ts';
import * as notifications from '../notifications/contract.ts';
import * as offline from '../offline/contract.ts';
import * as onboarding from '../onboarding/contract.ts';
import * as orders from '../orders/contract.ts';
import * as organizations from '../organizations/contract.ts';
import * as patientFiles from '../patient-files/contract.ts';
import * as patients from '../patients/contract.ts';
import * as payments from '../payments/contract.ts';
import * as payouts from '../payouts/contract.ts';
import * as people from '../people/contract.ts';
import * as permissions from '../permissions/contract.ts';
import * as prescribers from '../prescribers/contract.ts';
import * as priceAdjustments from '../price-adjustments/contract.ts';
import * as profile from '../profile/contract.ts';
import * as publicPages from '../public-pages/contract.ts';
import * as recalls from '../recalls/contract.ts';
import * as referrals from '../referrals/contract.ts';
import * as recordings from '../recordings/contract.ts';
import * as reportingCategories from '../reporting-categories/contract.ts';
import * as resources from '../resources/contract.ts';
import * as salesTax from '../sales-tax/contract.ts';
import * as scripts from '../scripts/contract.ts';
import * as security from '../security/contract.ts';
import * as settings from '../settings/contract.ts';
import * as sharing from '../sharing/contract.ts';
import * as shop from '../shop/contract.ts';
import * as shopPages from '../shop-pages/contract.ts';
import * as stars from '../stars/contract.ts';
import * as stocktakes from '../stocktakes/contract.ts';
import * as suggestions from '../suggestions/contract.ts';
import * as suppliers from '../suppliers/contract.ts';
import * as till from '../till/contract.ts';
import * as transactions from '../transactions/contract.ts';
import * as transfers from '../transfers/contract.ts';
import * as treatmentHistory from '../treatment-history/contract.ts';
import * as visits from '../visits/contract.ts';
import * as vouchers from '../vouchers/contract.ts';
import type { Call } from './call.ts';

export interface DeclaredCall {
  feature: string;
  name: string;
  call: Call;
}

const contracts: Record<string, Record<string, unknown>> = {
  accounting,
  accountLevels,
  accountManagers,
  aftercare,
  alerts,
  applications,
  appointments,
  approvals,
  articles,
  assistant,
  associations,
  audit,
  auth,
  backups,
  banking,
  books,
  brands,
  broadcasts,
  bulkDiscounts,
  cards,
  cart,
  catalogue,
  categories,
  clinicalCatalogue,
  clinics,
  community,
  compliance,
  consent,
  contentSources,
  credentials,
  devices,
  dispensing,
  doctorRates,
  doctors,
  drugbook,
  drugProducts,
  exportJobs,
  embedding,
  families,
  faults,
  feedback,
  files,
  fulfilment,
  hubspot,
  imports,
  insights,
  installation,
  inventory,
  invitations,
  invoices,
  kiosk,
  links,
  live,
  mail,
  messages,
  monthlyRun,
  notices,
  notifications,
  offline,
  onboarding,
  orders,
  organizations,
  patientFiles,
  patients,
  payments,
  payouts,
  people,
  permissions,
  prescribers,
  priceAdjustments,
  profile,
  publicPages,
  recalls,
  referrals,
  recordings,
  reportingCategories,
  resources,
  salesTax,
  scripts,
  security,
  settings,
  sharing,
  shop,
  shopPages,
  stars,
  firstSteps,
  stocktakes,
  suggestions,
  suppliers,
  till,
  transactions,
  transfers,
  treatmentHistory,
  visits,
  vouchers,
};

function isCall(exported: unknown): exported is Call {
  return typeof exported === 'object' && exported !== null && 'kind' in exported && 'path' in exported;
}

export const declaredCalls: DeclaredCall[] = Object.entries(contracts).flatMap(([feature, exports]) =>
  Object.entries(exports).flatMap(([name, call]) => (isCall(call) ? [{ feature, name, call }] : [])),
);
