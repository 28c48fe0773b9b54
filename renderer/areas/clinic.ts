import { type Area, area } from '../app/screen.ts';
import { bankDetails, clinics } from '../features/clinics/screens.ts';
import { devices } from '../features/devices/screens.ts';
import { associations, myOrganization } from '../features/organizations/screens.ts';
import {
  assignClinic,
  clinicAdmins,
  doctors,
  invitations,
  nurses,
  staff,
} from '../features/people/screens.ts';
import { permissions } from '../features/permissions/screens.ts';
import { readingMenu } from './content.ts';
import { insightsMenu } from './insights.ts';
import { homeMenu, orderingMenu, orderingScreens, screensOf, stockMenu, workplaceScreens } from './menus.ts';
import { moneyMenu, moneyScreens } from './money.ts';
import { patientsMenu } from './patients.ts';

export const clinic: Area = area({
  name: 'clinic',
  menu: [
    homeMenu,
    patientsMenu,
    orderingMenu,
    stockMenu,
    moneyMenu,
    insightsMenu(),
    readingMenu,
    {
      title: 'Practice',
      screens: [
        [clinics, devices],
        [staff.list, doctors.list, nurses.list, clinicAdmins.list, invitations],
        permissions,
        [myOrganization, bankDetails, associations],
      ],
    },
  ],
  others: [
    ...workplaceScreens,
    ...moneyScreens,
    ...orderingScreens,
    ...screensOf(doctors, nurses, clinicAdmins),
    assignClinic,
  ],
});
