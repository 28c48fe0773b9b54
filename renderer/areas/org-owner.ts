import { type Area, area } from '../app/screen.ts';
import { calendar, todaysList } from '../features/appointments/screens.ts';
import { auditLog } from '../features/audit/screens.ts';
import { clinics, newClinic, onboardClinic } from '../features/clinics/screens.ts';
import { devices } from '../features/devices/screens.ts';
import { nurseDashboard, ownerHome } from '../features/insights/screens.ts';
import { noticeBoard } from '../features/notices/screens.ts';
import { associations, myOrganization } from '../features/organizations/screens.ts';
import { assignClinic, invitations, staff } from '../features/people/screens.ts';
import { permissions, role, roles } from '../features/permissions/screens.ts';
import { readingMenu } from './content.ts';
import { insightsMenu } from './insights.ts';
import {
  homeMenu,
  orderingMenu,
  orderingScreens,
  staffAliases,
  stockMenu,
  workplaceScreens,
} from './menus.ts';
import { moneyMenu, moneyScreens } from './money.ts';
import { patientsMenu } from './patients.ts';

export const orgOwner: Area = area({
  name: 'org-owner',
  root: noticeBoard,
  menu: [
    { ...homeMenu, screens: [noticeBoard, ownerHome, todaysList, calendar] },
    patientsMenu,
    orderingMenu,
    stockMenu,
    moneyMenu,
    insightsMenu(),
    readingMenu,
    {
      title: 'Organisation',
      screens: [
        [clinics, devices],
        [staff.list, invitations],
        [permissions, roles],
        [myOrganization, associations],
        auditLog,
      ],
    },
  ],
  others: [
    ...workplaceScreens,
    ...moneyScreens,
    ...orderingScreens,
    assignClinic,
    newClinic,
    onboardClinic,
    role,
    nurseDashboard,
  ],
  also: [staffAliases],
});
