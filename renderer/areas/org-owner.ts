import { type Area, area } from '../app/screen.ts';
import { clinics } from '../features/clinics/screens.ts';
import { accountScreens, orderingMenu, orderingScreens, stockMenu } from './menus.ts';

export const orgOwner: Area = area({
  name: 'org-owner',
  menu: [orderingMenu, stockMenu, { title: 'Organisation', screens: [clinics] }],
  others: [...accountScreens, ...orderingScreens],
});
