/** Groups of screens that several areas mount alike. */
import type { MenuGroup, Screen } from '../app/screen.ts';
import {
  agreement,
  comingSoon,
  joinRequest,
  myCredentials,
  passwordChange,
  profile,
  security,
  success,
  workspaces,
} from '../features/account/screens.ts';
import { calendar, todaysList } from '../features/appointments/screens.ts';
import { approval, approvals } from '../features/approvals/screens.ts';
import { everyBook, setUpBook } from '../features/books/screens.ts';
import { checkout } from '../features/cart/screens.ts';
import { clinic, editClinic } from '../features/clinics/screens.ts';
import {
  bookingStep,
  check,
  compliance,
  evidenceStep,
  reschedule,
  stocktakeStep,
} from '../features/compliance/screens.ts';
import { thisComputer } from '../features/computer/screens.ts';
import { customProducts } from '../features/drug-products/screens.ts';
import { drugBook, register } from '../features/drugbook/screens.ts';
import { dashboard } from '../features/insights/screens.ts';
import { allStock, inventory } from '../features/inventory/screens.ts';
import { noticeBoard } from '../features/notices/screens.ts';
import { notifications, oneNotification } from '../features/notifications/screens.ts';
import { order, orderComplete, orders } from '../features/orders/screens.ts';
import { type Directory, staff } from '../features/people/screens.ts';
import { prescribers } from '../features/prescribers/screens.ts';
import { recall, recalls, trace } from '../features/recalls/screens.ts';
import {
  freshLife,
  promotions,
  shop,
  shopBrand,
  shopCategory,
  shopProduct,
  shopSearch,
} from '../features/shop/screens.ts';
import { suggestedOrder } from '../features/suggestions/screens.ts';
import { transfers } from '../features/transfers/screens.ts';
import { readingScreens } from './content.ts';
import { patientScreens } from './patients.ts';

export const homeMenu: MenuGroup = {
  title: 'Today',
  screens: [noticeBoard, dashboard, todaysList, calendar],
};

export const accountScreens: Screen[] = [
  profile,
  passwordChange,
  security,
  thisComputer,
  myCredentials,
  agreement,
  workspaces,
  joinRequest,
  notifications,
  oneNotification,
  success,
];

export const orderingMenu: MenuGroup = {
  title: 'Ordering',
  screens: [
    [shop, shopSearch, promotions, freshLife, suggestedOrder],
    [orders, approvals],
  ],
};
export const orderingScreens: Screen[] = [
  shopBrand,
  shopCategory,
  shopProduct,
  checkout,
  approval,
  orderComplete,
  order,
  comingSoon,
];

export const bookTabs: Screen[] = [drugBook, register, transfers, prescribers, customProducts, setUpBook];
export const stockMenu: MenuGroup = {
  title: 'Stock',
  screens: [[...bookTabs, everyBook], [inventory, allStock], [recalls, trace], compliance],
};
export const stockScreens: Screen[] = [recall, check, evidenceStep, stocktakeStep, bookingStep, reschedule];

export function screensOf(...directories: Directory[]): Screen[] {
  return directories.flatMap(({ list, add, person }) => [list, add, person]);
}

/** What everyone who works at clinics has, beside their menu. */
export const workplaceScreens: Screen[] = [
  ...accountScreens,
  ...patientScreens,
  ...readingScreens,
  ...stockScreens,
  clinic,
  editClinic,
  ...screensOf(staff),
];

/** Where an area has one list of staff, the specification still gives each role its own path to a person. */
export const staffAliases: [Screen, ...string[]] = [
  staff.person,
  'basic-user/:basicUserId',
  'nurses/:nurseId',
  'doctors/:doctorId/edit',
  'doctor-clinics/:franchiseId',
  'derma-specialist/:franchiseId',
];
