import type { AreaName } from '#shared/access/roles.ts';
import type { Area } from '../app/screen.ts';
import { admin } from './admin.ts';
import { basic } from './basic.ts';
import { clinic } from './clinic.ts';
import { dermaSpecialist } from './derma-specialist.ts';
import { doctorClinic } from './doctor-clinic.ts';
import { doctor } from './doctor.ts';
import { franchise } from './franchise.ts';
import { nurse } from './nurse.ts';
import { orgOwner } from './org-owner.ts';
import { superAdmin } from './super-admin.ts';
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
