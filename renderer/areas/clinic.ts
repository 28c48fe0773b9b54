import { type Area, area } from '../app/screen.ts';
import { nurses } from '../features/nurses/screens.ts';
import { accountScreens, orderingMenu, orderingScreens, stockMenu } from './menus.ts';

export const clinic: Area = area({
  name: 'clinic',
  menu: [orderingMenu, stockMenu, { title: 'People', screens: [nurses] }],
  others: [...accountScreens, ...orderingScreens],
});
