/** The two areas that run the network. An admin's permissions narrow the same screens. */
import { type Area, area, type MenuGroup, type Screen } from '../app/screen.ts';
import { contactLog, manager, managers, newManager } from '../features/account-managers/screens.ts';
import { permissionDenied } from '../features/account/screens.ts';
import { application, applications } from '../features/applications/screens.ts';
import { approval } from '../features/approvals/screens.ts';
import { assistantSettings } from '../features/assistant/screens.ts';
import { auditLog } from '../features/audit/screens.ts';
import { backups } from '../features/backups/screens.ts';
import { everyBook } from '../features/books/screens.ts';
import { broadcasts, newBroadcast } from '../features/broadcasts/screens.ts';
import { checkout } from '../features/cart/screens.ts';
import {
  clinic,
  clinics,
  editClinic,
  newClinic,
  newPracticeClinic,
  onboardClinic,
} from '../features/clinics/screens.ts';
import { board, checklist } from '../features/compliance/screens.ts';
import { contentSources } from '../features/content-sources/screens.ts';
import { devices } from '../features/devices/screens.ts';
import { drugBook } from '../features/drugbook/screens.ts';
import { embedSites } from '../features/embedding/screens.ts';
import { errorReports } from '../features/faults/screens.ts';
import { editWebhook, newWebhook, webhooks } from '../features/hubspot/screens.ts';
import { clinicDashboard, dashboard, nurseDashboard, sampleDashboard } from '../features/insights/screens.ts';
import { allStock, inventory } from '../features/inventory/screens.ts';
import { mailServer, outbox } from '../features/mail/screens.ts';
import { emailTemplate, emailTemplates, pushTemplate, pushTemplates } from '../features/messages/screens.ts';
import { noticeBoard } from '../features/notices/screens.ts';
import { order, orderComplete } from '../features/orders/screens.ts';
import {
  associatedClinics,
  franchise,
  franchises,
  newFranchise,
  newOrganization,
  organization,
  organizations,
} from '../features/organizations/screens.ts';
import {
  admins,
  appUsers,
  assignClinic,
  basicUsers,
  creationLog,
  dermaSpecialists,
  doctorClinics,
  doctors,
  invitations,
  nurses,
  profileReview,
} from '../features/people/screens.ts';
import { permissions, role, roles } from '../features/permissions/screens.ts';
import { recalls, trace } from '../features/recalls/screens.ts';
import { heatMap, recording, recordings } from '../features/recordings/screens.ts';
import {
  accessSettings,
  featureFlags,
  jobs,
  missedCalls,
  settings,
  treatmentSettings,
} from '../features/settings/screens.ts';
import { shop, shopBrand, shopCategory, shopProduct, shopSearch } from '../features/shop/screens.ts';
import { writingMenu, writingScreens } from './content.ts';
import { insightsMenu, performanceTabs } from './insights.ts';
import { accountScreens, bookTabs, orderingMenu, orderingScreens, screensOf, stockScreens } from './menus.ts';
import { networkMoneyMenu, networkMoneyScreens } from './money.ts';
import { networkPatientScreens, networkPatientsMenu, questionnairePaths } from './patients.ts';
import { storeMenu, storeScreens } from './store.ts';

const menu: MenuGroup[] = [
  { title: 'Today', screens: [dashboard, noticeBoard] },
  {
    title: 'Network',
    screens: [
      [organizations, franchises, doctorClinics.list, dermaSpecialists.list],
      [clinics, devices],
      [appUsers.list, doctors.list, nurses.list, basicUsers.list, admins.list, invitations],
      [permissions, roles],
      [applications, creationLog],
      [managers, contactLog],
    ],
  },
  storeMenu,
  orderingMenu,
  {
    title: 'Stock',
    screens: [
      [everyBook, ...bookTabs],
      [allStock, inventory],
      [recalls, trace],
      [board, checklist],
    ],
  },
  networkPatientsMenu,
  networkMoneyMenu,
  insightsMenu([...performanceTabs, nurseDashboard, sampleDashboard]),
  writingMenu,
  {
    title: 'System',
    screens: [
      auditLog,
      [broadcasts, emailTemplates, pushTemplates, outbox],
      [
        settings,
        accessSettings,
        featureFlags,
        treatmentSettings,
        missedCalls,
        assistantSettings,
        backups,
        jobs,
      ],
      [webhooks, errorReports, recordings, embedSites, contentSources],
    ],
  },
];

const others: Screen[] = [
  ...accountScreens,
  ...orderingScreens,
  ...storeScreens,
  ...networkMoneyScreens,
  ...networkPatientScreens,
  ...stockScreens,
  ...writingScreens,
  ...screensOf(appUsers, doctors, nurses, basicUsers, admins, doctorClinics, dermaSpecialists),
  newOrganization,
  organization,
  newFranchise,
  franchise,
  associatedClinics,
  clinic,
  editClinic,
  newClinic,
  newPracticeClinic,
  onboardClinic,
  assignClinic,
  profileReview,
  role,
  application,
  newManager,
  manager,
  mailServer,
  newBroadcast,
  emailTemplate,
  pushTemplate,
  newWebhook,
  editWebhook,
  recording,
  heatMap,
];

/** Here the whole network comes first, and one clinic second. */
const networkFirst: [Screen, string][] = [
  [everyBook, drugBook.path],
  [drugBook, 'drugbook/clinic'],
  [allStock, inventory.path],
  [inventory, 'inventory/clinic'],
];

export const admin: Area = area({
  name: 'admin',
  menu,
  others: [...others, permissionDenied],
  moved: networkFirst,
  also: [
    [appUsers.list, 'staff'],
    [everyBook, everyBook.path],
  ],
});

export const superAdmin: Area = area({
  name: 'super-admin',
  menu,
  others,
  moved: [
    ...networkFirst,
    ...questionnairePaths,
    [clinicDashboard, 'clinic-dashboard'],
    [shop, 'store/shop'],
    [shopSearch, 'store/shop/search'],
    [shopBrand, 'store/shop/brands/:slug'],
    [shopCategory, 'store/shop/category/:slug'],
    [approval, 'store/checkout/:requestId'],
    [shopProduct, 'store/product/:id'],
    [checkout, 'store/checkout'],
    [orderComplete, 'store/order-complete'],
    [order, 'store/orders/view/:orderId'],
  ],
  // Notifications and emails name one path for every area.
  also: [
    [appUsers.list, 'staff'],
    [everyBook, everyBook.path],
    [shop, shop.path],
    [clinicDashboard, clinicDashboard.path],
    [shopProduct, shopProduct.path],
    [approval, approval.path],
    [order, order.path, 'organizations/orders/:orderId'],
  ],
});
