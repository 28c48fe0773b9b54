/** One practitioner who holds the account of their own clinic. */
import type { AreaName } from '#shared/access/roles.ts';
import { type Area, area } from '../app/screen.ts';
import { myCredentials } from '../features/account/screens.ts';
import { bankDetails, clinics, myClinic } from '../features/clinics/screens.ts';
import { devices } from '../features/devices/screens.ts';
import { associations, myOrganization } from '../features/organizations/screens.ts';
import { invitations, staff } from '../features/people/screens.ts';
import { permissions } from '../features/permissions/screens.ts';
import { readingMenu } from './content.ts';
import { insightsMenu } from './insights.ts';
import { homeMenu, orderingMenu, orderingScreens, stockMenu, workplaceScreens } from './menus.ts';
import { moneyMenu, moneyScreens } from './money.ts';
import { patientsMenu } from './patients.ts';

function practiceArea(name: AreaName): Area {
  return area({
    name,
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
          [myClinic, devices],
          [staff.list, invitations, permissions],
          [myOrganization, bankDetails, associations],
          myCredentials,
        ],
      },
    ],
    others: [...workplaceScreens, ...moneyScreens, ...orderingScreens, clinics],
  });
}

export const doctorClinic: Area = practiceArea('doctor-clinic');

export const dermaSpecialist: Area = practiceArea('derma-specialist');
