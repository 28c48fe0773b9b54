import { type Area, area } from '../app/screen.ts';
import { accountScreens, orderingMenu, orderingScreens, stockMenu } from './menus.ts';

export const nurse: Area = area({
  name: 'nurse',
  menu: [orderingMenu, stockMenu],
  others: [...accountScreens, ...orderingScreens],
});
