import { type Area, area } from '../app/screen.ts';
import { checkout } from '../features/cart/screens.ts';
import { shop, shopProduct } from '../features/catalogue/screens.ts';
import { clinics, editClinic, newClinic } from '../features/clinics/screens.ts';
import { settings } from '../features/installation/screens.ts';
import { mailServer, outbox } from '../features/mail/screens.ts';
import { editNurse, newNurse, nurses } from '../features/nurses/screens.ts';
import { order, orderComplete, orders } from '../features/orders/screens.ts';
import { editOrganization, newOrganization, organizations } from '../features/organizations/screens.ts';
import {
  accountScreens,
  orderingMenu,
  orderingScreens,
  stockMenu,
  storeMenu,
  storeScreens,
} from './menus.ts';

export const superAdmin: Area = area({
  name: 'super-admin',
  menu: [
    storeMenu,
    { title: 'Network', screens: [organizations, clinics, nurses] },
    orderingMenu,
    stockMenu,
    { title: 'System', screens: [outbox, settings] },
  ],
  others: [
    ...accountScreens,
    ...orderingScreens,
    ...storeScreens,
    newOrganization,
    editOrganization,
    newClinic,
    editClinic,
    newNurse,
    editNurse,
    mailServer,
  ],
  moved: [
    [shop, 'store/shop'],
    [shopProduct, 'store/product/:id'],
    [checkout, 'store/checkout'],
    [orderComplete, 'store/order-complete'],
    [orders, 'store/orders'],
    [order, 'store/orders/view/:orderId'],
  ],
});
