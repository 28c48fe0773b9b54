import { type Area, area } from '../app/screen.ts';
import { accountScreens } from './menus.ts';

export const supplier: Area = area({
  name: 'supplier',
  menu: [{ title: 'Account', screens: accountScreens }],
  others: [],
});
