import { type Area, area } from '../app/screen.ts';
import { accountScreens, orderingMenu, orderingScreens, stockMenu } from './menus.ts';

export const dermaSpecialist: Area = area({
  name: 'derma-specialist',
  menu: [orderingMenu, stockMenu],
  others: [...accountScreens, ...orderingScreens],
});
