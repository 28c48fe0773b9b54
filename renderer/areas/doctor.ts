import { type Area, area } from '../app/screen.ts';
import { accountScreens, orderingMenu, orderingScreens, stockMenu } from './menus.ts';

export const doctor: Area = area({
  name: 'doctor',
  menu: [orderingMenu, stockMenu],
  others: [...accountScreens, ...orderingScreens],
});
