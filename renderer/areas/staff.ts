/** Nurses, doctors and the front desk have the same screens. Their permissions narrow them. */
import type { AreaName } from '#shared/access/roles.ts';
import { type Area, area, type Screen } from '../app/screen.ts';
import { joinRequest, myCredentials } from '../features/account/screens.ts';
import { clinics } from '../features/clinics/screens.ts';
import { devices } from '../features/devices/screens.ts';
import { nurseDashboard } from '../features/insights/screens.ts';
import { myFees, myReport, payoutDetails } from '../features/payouts/screens.ts';
import { invitations, staff } from '../features/people/screens.ts';
import { permissions } from '../features/permissions/screens.ts';
import { readingMenu } from './content.ts';
import { insightsMenu, performanceTabs } from './insights.ts';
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

interface Extras {
  practice?: Screen[];
  money?: Screen[];
  figures?: Screen[];
  moved?: [Screen, string][];
  others?: Screen[];
  also?: [Screen, string][];
}

function staffArea(
  name: AreaName,
  { practice = [], money = [], figures = [], moved, others = [], also = [] }: Extras = {},
): Area {
  return area({
    name,
    menu: [
      homeMenu,
      patientsMenu,
      orderingMenu,
      stockMenu,
      { ...moneyMenu, screens: [...moneyMenu.screens, money] },
      insightsMenu([...figures, ...performanceTabs]),
      readingMenu,
      {
        title: 'Practice',
        screens: [[clinics, devices], [staff.list, invitations, permissions], ...practice],
      },
    ],
    others: [...workplaceScreens, ...moneyScreens, ...orderingScreens, ...others],
    moved,
    also: [staffAliases, ...also],
  });
}

export const basic: Area = staffArea('basic');

export const nurse: Area = staffArea('nurse', {
  practice: [myCredentials],
  figures: [nurseDashboard],
  moved: [[nurseDashboard, 'home']],
});

export const doctor: Area = staffArea('doctor', {
  practice: [myCredentials],
  money: [myFees, payoutDetails],
  others: [myReport],
  also: [
    [myCredentials, 'register'],
    [joinRequest, 'clinics/:clinicId/respond-clinic-join-request/:requestId'],
  ],
});
