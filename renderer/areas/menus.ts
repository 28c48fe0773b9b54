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
import { checkout } from '../features/cart/screens.ts';
import { editProduct, newProduct, products, shop, shopProduct } from '../features/catalogue/screens.ts';
import { clinic, editClinic } from '../features/clinics/screens.ts';
import { drugBook, register } from '../features/drugbook/screens.ts';
import { noticeBoard } from '../features/notices/screens.ts';
import { notifications } from '../features/notifications/screens.ts';
import { order, orderComplete, orders } from '../features/orders/screens.ts';
import { type Directory, staff } from '../features/people/screens.ts';
import { editSupplier, newSupplier, suppliers } from '../features/suppliers/screens.ts';

export const homeMenu: MenuGroup = { title: 'Today', screens: [noticeBoard] };

export const accountScreens: Screen[] = [
  profile,
  passwordChange,
  security,
  myCredentials,
  agreement,
  workspaces,
  joinRequest,
  notifications,
  success,
];

export const orderingMenu: MenuGroup = { title: 'Ordering', screens: [shop, orders] };
export const orderingScreens: Screen[] = [shopProduct, checkout, orderComplete, order, comingSoon];

export const stockMenu: MenuGroup = { title: 'Stock', screens: [drugBook, register] };

export const storeMenu: MenuGroup = { title: 'Store', screens: [products, suppliers] };
export const storeScreens: Screen[] = [newProduct, editProduct, newSupplier, editSupplier];

export function screensOf(...directories: Directory[]): Screen[] {
  return directories.flatMap(({ list, add, person }) => [list, add, person]);
}

/** What everyone who works at clinics has, beside their menu. */
export const workplaceScreens: Screen[] = [...accountScreens, clinic, editClinic, ...screensOf(staff)];

/** Where an area has one list of staff, the specification still gives each role its own path to a person. */
export const staffAliases: [Screen, ...string[]] = [
  staff.person,
  'basic-user/:basicUserId',
  'nurses/:nurseId',
  'doctors/:doctorId/edit',
  'doctor-clinics/:franchiseId',
  'derma-specialist/:franchiseId',
];
