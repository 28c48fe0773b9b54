import { type Area, area } from '../app/screen.ts';
import { accountScreens, orderingMenu, orderingScreens, stockMenu } from './menus.ts';

export const doctorClinic: Area = area({
  name: 'doctor-clinic',
  menu: [orderingMenu, stockMenu],
  others: [...accountScreens, ...orderingScreens],
});
