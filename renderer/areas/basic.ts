import { type Area, area } from '../app/screen.ts';
import { accountScreens, orderingMenu, orderingScreens, stockMenu } from './menus.ts';

export const basic: Area = area({
  name: 'basic',
  menu: [orderingMenu, stockMenu],
  others: [...accountScreens, ...orderingScreens],
});
