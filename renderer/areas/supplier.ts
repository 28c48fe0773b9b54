import { type Area, area } from '../app/screen.ts';
import { profile, security } from '../features/account/screens.ts';
import { accountScreens, homeMenu } from './menus.ts';

export const supplier: Area = area({
  name: 'supplier',
  menu: [homeMenu, { title: 'Account', screens: [profile, security] }],
  others: accountScreens,
});
