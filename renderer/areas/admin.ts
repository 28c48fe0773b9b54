import { type Area, area } from '../app/screen.ts';
import { permissionDenied } from '../features/account/screens.ts';
import { clinics, editClinic, newClinic } from '../features/clinics/screens.ts';
import { settings } from '../features/installation/screens.ts';
import { nurses } from '../features/nurses/screens.ts';
import { accountScreens, orderingMenu, orderingScreens, storeMenu, storeScreens } from './menus.ts';

export const admin: Area = area({
  name: 'admin',
  menu: [
    storeMenu,
    { title: 'Network', screens: [clinics, nurses] },
    orderingMenu,
    { title: 'System', screens: [settings] },
  ],
  others: [...accountScreens, ...orderingScreens, ...storeScreens, permissionDenied, newClinic, editClinic],
});
