/** Groups of screens that several areas mount alike. */
import type { MenuGroup, Screen } from '../app/screen.ts';
import { passwordChange, profile } from '../features/account/screens.ts';
import { checkout } from '../features/cart/screens.ts';
import { editProduct, newProduct, products, shop, shopProduct } from '../features/catalogue/screens.ts';
import { drugBook, register } from '../features/drugbook/screens.ts';
import { order, orderComplete, orders } from '../features/orders/screens.ts';
import { editSupplier, newSupplier, suppliers } from '../features/suppliers/screens.ts';

export const accountScreens: Screen[] = [profile, passwordChange];

export const orderingMenu: MenuGroup = { title: 'Ordering', screens: [shop, orders] };
export const orderingScreens: Screen[] = [shopProduct, checkout, orderComplete, order];

export const stockMenu: MenuGroup = { title: 'Stock', screens: [drugBook, register] };

export const storeMenu: MenuGroup = { title: 'Store', screens: [products, suppliers] };
export const storeScreens: Screen[] = [newProduct, editProduct, newSupplier, editSupplier];
