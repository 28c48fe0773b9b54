import { screen } from '../../app/screen.ts';

export const clinics = screen({
  path: 'clinics',
  title: 'Clinics',
  icon: 'office',
  needs: 'Clinic',
  isQuietlyRefused: true,
  page: () => import('./ClinicsPage.tsx'),
});

export const clinic = screen({
  path: 'clinics/:clinicId/detail',
  title: 'Clinic',
  parent: clinics,
  needs: 'Clinic',
  isQuietlyRefused: true,
  page: () => import('./ClinicPage.tsx'),
});

export const myClinic = screen({
  path: 'settings',
  title: 'Clinic settings',
  icon: 'office',
  needs: 'Clinic',
  isPerClinic: true,
  page: () => import('./ClinicPage.tsx'),
});

export const editClinic = screen({
  path: 'clinics/:clinicId/edit',
  aliases: ['clinic/:clinicId/edit', 'organizations/:organizationId/clinics/:clinicId/edit'],
  title: 'Edit clinic',
  parent: clinics,
  needs: 'Clinic',
  isQuietlyRefused: true,
  page: () => import('./EditClinicPage.tsx'),
});

export const newClinic = screen({
  path: 'clinics/create',
  aliases: ['organizations/:organizationId/clinics/create', 'franchises/:franchiseId/clinics/create'],
  title: 'Add clinic',
  parent: clinics,
  needs: 'Organization',
  page: () => import('./NewClinicPage.tsx'),
});

export const newPracticeClinic = screen({
  path: 'clinics/create/:doctorClinicId',
  aliases: [
    'doctor-clinics/:doctorClinicId/clinics/create',
    'derma-specialist/:doctorClinicId/clinics/create',
  ],
  title: 'Add clinic',
  parent: clinics,
  needs: 'Network',
  page: () => import('./NewClinicPage.tsx'),
});

export const onboardClinic = screen({
  path: 'clinics/onboard',
  title: 'Onboard a clinic',
  parent: clinics,
  needs: 'Business',
  page: () => import('./OnboardClinicPage.tsx'),
});

export const bankDetails = screen({
  path: 'setup-bank-detail',
  title: 'Bank details',
  icon: 'bank-account',
  needs: 'Business',
  page: () => import('../banking/BankDetailsPage.tsx'),
});
