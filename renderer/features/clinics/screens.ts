import { screen } from '../../app/screen.ts';

export const clinics = screen({
  path: 'clinics',
  title: 'Clinics',
  icon: 'office',
  needs: 'Clinic',
  page: () => import('./ClinicsPage.tsx'),
});

export const newClinic = screen({
  path: 'clinics/create',
  title: 'Add clinic',
  parent: clinics,
  needs: 'Network',
  page: () => import('./ClinicPage.tsx'),
});

export const editClinic = screen({
  path: 'clinics/:clinicId/edit',
  title: 'Clinic',
  parent: clinics,
  needs: 'Network',
  page: () => import('./ClinicPage.tsx'),
});
