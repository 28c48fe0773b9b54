import type { AreaName } from '#shared/access/roles.ts';
import type { Area } from '../app/screen.ts';
import { clinic } from './clinic.ts';
import { franchise } from './franchise.ts';
import { admin, superAdmin } from './network.ts';
import { orgOwner } from './org-owner.ts';
import { dermaSpecialist, doctorClinic } from './practices.ts';
import { basic, doctor, nurse } from './staff.ts';
import { supplier } from './supplier.ts';

export const AREAS: Record<AreaName, Area> = {
  'super-admin': superAdmin,
  admin,
  'org-owner': orgOwner,
  franchise,
  clinic,
  'doctor-clinic': doctorClinic,
  'derma-specialist': dermaSpecialist,
  doctor,
  nurse,
  basic,
  supplier,
};
