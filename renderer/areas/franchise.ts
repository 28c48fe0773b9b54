import { type Area, area } from '../app/screen.ts';
import { clinics } from '../features/clinics/screens.ts';
import { nurses } from '../features/nurses/screens.ts';
import { accountScreens } from './menus.ts';

export const franchise: Area = area({
  name: 'franchise',
  menu: [{ title: 'Franchise', screens: [clinics, nurses] }],
  others: accountScreens,
});
