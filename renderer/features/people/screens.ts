/** Each role has its own list, at the specification's paths. One set of pages serves them all. */
import type { IconName } from '@blueprintjs/core';
import { type Role, ROLES } from '#shared/access/roles.ts';
import { type PageLoader, type Screen, screen } from '../../app/screen.ts';

export interface Directory {
  /** Left out, every role is listed. */
  role?: Role;
  noun: string;
  lead: string;
  list: Screen;
  add: Screen;
  person: Screen;
}

interface Declaration {
  role?: Role;
  title: string;
  one: string;
  icon: IconName;
  lead: string;
  /** Each is a path, then its aliases. */
  list: string;
  add: [string, ...string[]];
  person: [string, ...string[]];
  addPage?: PageLoader;
}

function directory({ role, title, one, icon, lead, addPage, ...paths }: Declaration): Directory {
  const [[addPath, ...addAliases], [personPath, ...personAliases]] = [paths.add, paths.person];
  const guard = { needs: role ? ROLES[role].managedWith.at(-1) : 'Staff', isQuietlyRefused: true } as const;
  const list = screen({ ...guard, path: paths.list, title, icon, page: () => import('./PeoplePage.tsx') });
  return {
    role,
    noun: title.toLowerCase(),
    lead,
    list,
    add: screen({
      ...guard,
      path: addPath,
      aliases: addAliases,
      title: `Add ${one}`,
      parent: list,
      page: addPage ?? (() => import('./AddPersonPage.tsx')),
    }),
    person: screen({
      ...guard,
      path: personPath,
      aliases: personAliases,
      title: 'Person',
      parent: list,
      page: () => import('./PersonPage.tsx'),
    }),
  };
}

export const staff = directory({
  title: 'Staff',
  one: 'person',
  icon: 'people',
  lead: 'Everyone who works at your clinics.',
  list: 'staff',
  add: ['staff/create'],
  person: ['staff/:id'],
});

export const appUsers = directory({
  title: 'App users',
  one: 'person',
  icon: 'people',
  lead: 'Everyone who can sign in, in any role.',
  list: 'app-user',
  add: ['create-app-user', 'create-user'],
  person: ['app-user/:id', 'staff/:id', 'organization/owner/:basicUserId'],
});

export const doctors = directory({
  role: 'doctor',
  title: 'Doctors',
  one: 'doctor',
  icon: 'diagnosis',
  lead: 'Doctors see the clinics that they are assigned to, or have a duty at.',
  list: 'doctors',
  add: ['doctors/create', 'franchises/:franchiseId/doctors/create'],
  person: ['doctors/:doctorId', 'doctors/:doctorId/detail', 'doctors/:doctorId/edit'],
});

export const nurses = directory({
  role: 'nurse',
  title: 'Nurses',
  one: 'nurse',
  icon: 'people',
  lead: 'Nurses see only the clinics that they are assigned to.',
  list: 'nurses',
  add: ['nurses/create', 'nurses/onboard', 'franchises/:franchiseId/nurses/create'],
  person: ['nurses/:nurseId', 'nurses/:nurseId/detail'],
});

export const basicUsers = directory({
  role: 'basic',
  title: 'Basic users',
  one: 'basic user',
  icon: 'user',
  lead: 'Front desk staff, and the people who speak for a supplier.',
  list: 'basic-users',
  add: ['basic-users/create'],
  person: ['basic-users/:basicUserId'],
});

export const admins = directory({
  role: 'admin',
  title: 'Admins',
  one: 'admin',
  icon: 'crown',
  lead: 'The people who run the network. An admin holds only what you give them.',
  list: 'admins',
  add: ['create-admin'],
  person: ['admins/:id'],
});

export const franchiseAdmins = directory({
  role: 'subFranchise',
  title: 'Franchise admins',
  one: 'franchise admin',
  icon: 'crown',
  lead: 'They run your clinics with you, but cannot act for the business.',
  list: 'admin',
  add: ['admin/create'],
  person: ['admin/:franchiseId/details', 'admin/:franchiseId/edit', 'admin/:clinicId/detail'],
});

export const clinicAdmins = directory({
  role: 'subClinic',
  title: 'Clinic admins',
  one: 'clinic admin',
  icon: 'crown',
  lead: 'They run the clinic with you, but cannot act for the business.',
  list: 'admin',
  add: ['admin/create'],
  person: ['admin/:clinicId/detail', 'admin/:clinicId/edit'],
});

const addPractice: PageLoader = () => import('./AddPracticePage.tsx');

export const doctorClinics = directory({
  role: 'doctorClinic',
  title: 'Doctor clinics',
  one: 'doctor clinic',
  icon: 'office',
  lead: 'Doctors who hold the account of their own clinic.',
  list: 'doctor-clinics',
  add: ['doctor-clinics/create'],
  person: ['doctor-clinics/:franchiseId'],
  addPage: addPractice,
});

export const dermaSpecialists = directory({
  role: 'dermaSpecialist',
  title: 'Derma specialists',
  one: 'derma specialist',
  icon: 'office',
  lead: 'Specialists who hold the account of their own clinic.',
  list: 'derma-specialist',
  add: ['derma-specialist/create'],
  person: ['derma-specialist/:franchiseId'],
  addPage: addPractice,
});

export const DIRECTORIES: Directory[] = [
  staff,
  appUsers,
  doctors,
  nurses,
  basicUsers,
  admins,
  franchiseAdmins,
  clinicAdmins,
  doctorClinics,
  dermaSpecialists,
];

export const assignClinic = screen({
  path: 'assign-clinic',
  title: 'Assign clinics',
  icon: 'inheritance',
  needs: 'Staff',
  isQuietlyRefused: true,
  page: () => import('./AssignClinicsPage.tsx'),
});

export const invitations = screen({
  path: 'invitations',
  title: 'Invitations',
  icon: 'envelope',
  needs: 'Staff',
  isQuietlyRefused: true,
  page: () => import('../invitations/InvitationsPage.tsx'),
});

export const profileReview = screen({
  path: 'staff/:userId/profile-update-review',
  aliases: ['doctors/:userId/profile-update-review', 'nurses/:userId/profile-update-review'],
  title: 'Review changes',
  parent: appUsers.list,
  needs: 'Review',
  page: () => import('../credentials/ReviewPage.tsx'),
});

export const creationLog = screen({
  path: 'account-creation-logs',
  title: 'Account creation log',
  icon: 'history',
  needs: 'Network',
  page: () => import('./CreationLogPage.tsx'),
});
