import { type Area, area } from '../app/screen.ts';
import { auditLog } from '../features/audit/screens.ts';
import { clinics, newClinic, onboardClinic } from '../features/clinics/screens.ts';
import { devices } from '../features/devices/screens.ts';
import { associations, myOrganization } from '../features/organizations/screens.ts';
import {
  assignClinic,
  doctors,
  franchiseAdmins,
  invitations,
  nurses,
  staff,
} from '../features/people/screens.ts';
import { permissions, role, roles } from '../features/permissions/screens.ts';
import { readingMenu } from './content.ts';
import { insightsMenu } from './insights.ts';
import { homeMenu, screensOf, stockMenu, workplaceScreens } from './menus.ts';
import { moneyMenu, moneyScreens } from './money.ts';
import { patientsMenu } from './patients.ts';

export const franchise: Area = area({
  name: 'franchise',
  menu: [
    homeMenu,
    patientsMenu,
    stockMenu,
    moneyMenu,
    insightsMenu(),
    readingMenu,
    {
      title: 'Franchise',
      screens: [
        [clinics, devices],
        associations,
        [staff.list, doctors.list, nurses.list, franchiseAdmins.list, invitations],
        [permissions, roles],
        myOrganization,
        auditLog,
      ],
    },
  ],
  others: [
    ...workplaceScreens,
    ...moneyScreens,
    ...screensOf(doctors, nurses, franchiseAdmins),
    assignClinic,
    newClinic,
    onboardClinic,
    role,
  ],
});
