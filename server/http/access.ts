/** Who may make a call. Every handler names one of these; there is no default. */
import { type Permission, PERMISSIONS } from '#shared/access/permissions.ts';
import { isRefusedAsAdmin } from '#shared/access/guards.ts';
import { ROLES } from '#shared/access/roles.ts';
import type { Call } from '#shared/api/call.ts';
import type { Hold } from '#shared/auth/contract.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import { MESSAGES } from '#shared/constants.ts';
import type { Device } from '#shared/devices/device.ts';
import type { Db } from '../db/database.ts';
import type { Actor } from '../features/auth/actor.ts';
import { claimClinic, readClinic, requireOpen } from '../features/clinics/clinics.ts';
import { conflict, found, Refusal, refuse } from '../refusal.ts';

/** Answered with the bare words, as the specification has it for admins. */
export class PermissionDenied extends Refusal {
  constructor() {
    super(403, { code: 'forbidden', msg: MESSAGES.permissionDenied });
  }
}

export interface Access<Input, Granted> {
  description: string;
  /** A public call is never authenticated, and its handler's data is not confined. */
  isPublic: boolean;
  /** Set on a public call that does more for someone who is signed in. */
  readsCaller?: true;
  /**
   * Refuses the wrong caller, before their input is looked at. The function that it answers
   * makes the checks that need the input, and gives the handler what it may rely on.
   */
  admit(actor: Actor | undefined, device?: Device): (input: Input, db: Db, call: Call) => Promise<Granted>;
  /** Inside a command's transaction, locks what was granted and reads it again. */
  settle?(granted: Granted, tx: Db): Promise<Granted>;
}

const HOLDS: Record<Hold, [code: string, message: string]> = {
  locked: ['locked', 'This sign-in is locked. Enter your password to unlock it.'],
  twoStepSetup: ['two_step_setup', 'Set up two-step sign-in to continue.'],
};

export function requireSignIn(actor: Actor | undefined, despite: readonly Hold[] = []): Actor {
  if (!actor) throw refuse(401, 'signed_out', 'Sign in to continue.');
  if (actor.hold && !despite.includes(actor.hold)) throw refuse(403, ...HOLDS[actor.hold]);
  return actor;
}

export function holds(actor: Pick<Actor, 'permissions'>, ...permissions: Permission[]): boolean {
  return permissions.every((permission) => actor.permissions.includes(permission));
}

export function forbidden(actor: Actor, reason: string): Refusal {
  return isRefusedAsAdmin(ROLES[actor.role].area) ? new PermissionDenied() : refuse(403, 'forbidden', reason);
}

export function requirePermissions(actor: Actor, permissions: readonly Permission[]): Actor {
  const lacking = permissions.find((permission) => !holds(actor, permission));
  if (!lacking) return actor;
  const { label } = PERMISSIONS[lacking];
  throw forbidden(actor, `You need the permission "${label}". Ask your administrator for it.`);
}

export const anyone: Access<unknown, object> = {
  description: 'Anyone',
  isPublic: true,
  admit: () => () => Promise.resolve({}),
};

export const anyoneOrCaller: Access<unknown, { caller: Actor | undefined }> = {
  description: 'Anyone',
  isPublic: true,
  readsCaller: true,
  admit: (caller) => () => Promise.resolve({ caller }),
};

/** For the few calls that a held sign-in needs in order to free itself. */
export function signedInDespite(...despite: Hold[]): Access<unknown, { actor: Actor }> {
  return {
    description: 'Anyone signed in',
    isPublic: false,
    admit(caller) {
      const actor = requireSignIn(caller, despite);
      return () => Promise.resolve({ actor });
    },
  };
}

export const signedIn = signedInDespite();

export function holding(...permissions: [Permission, ...Permission[]]): Access<unknown, { actor: Actor }> {
  return {
    description: `Needs ${permissions.join(' and ')}`,
    isPublic: false,
    admit: (caller) => signedIn.admit(requirePermissions(requireSignIn(caller), permissions)),
  };
}

/** For what both buyers and the catalogue's editors read, say. */
export function holdingEither(one: Permission, other: Permission): Access<unknown, { actor: Actor }> {
  return {
    description: `Needs ${one} or ${other}`,
    isPublic: false,
    admit: (caller) => holding(caller && holds(caller, other) ? other : one).admit(caller),
  };
}

/** For what people may always read of their own workplace. An admin, who reaches every one, needs the permission. */
export function memberOrHolding(permission: Permission): Access<unknown, { actor: Actor }> {
  return {
    description: `Anyone who works there, or an admin with ${permission}`,
    isPublic: false,
    admit: (caller) => (caller?.reach === 'network' ? holding(permission) : signedIn).admit(caller),
  };
}

export interface AtAClinic {
  actor: Actor;
  clinic: Clinic;
}
type AtClinic = Access<{ clinicId: string }, AtAClinic>;

const namedClinic = ({ clinicId }: { clinicId: string }): Promise<string> => Promise.resolve(clinicId);

/** For a call about the clinic in `clinicId`, which must be within the caller's reach. A closed one can only be read. */
export function atClinic(...permissions: [Permission, ...Permission[]]): AtClinic {
  return clinicAccess(`Needs ${permissions.join(' and ')} at the clinic`, () => permissions, namedClinic);
}

/** The same, for what anyone who works at a clinic may do. An admin, who reaches every one, needs the permission. */
export function atOwnClinicOr(permission: Permission): AtClinic {
  return clinicAccess(
    `Anyone who works at the clinic, or an admin with ${permission}`,
    ({ reach }) => (reach === 'network' ? [permission] : []),
    namedClinic,
  );
}

const CLINIC_RECORDS = {
  patients: 'patient',
  visits: 'visit',
  visitNotes: 'note',
  scripts: 'script',
  signedForms: 'form',
  patientFiles: 'file',
  dispenseRequests: 'request',
  paperwork: 'paperwork',
} as const;

/** As `atClinic`, for the clinic of the record whose id is in `field`. All of them need Patients. */
export function atClinicOf<Field extends string>(
  table: keyof typeof CLINIC_RECORDS,
  field: Field,
  ...more: Permission[]
): Access<Record<Field, string>, AtAClinic> {
  const permissions: Permission[] = ['Patients', ...more];
  const description = `Needs ${permissions.join(' and ')} at the ${CLINIC_RECORDS[table]}'s clinic`;
  return clinicAccess(
    description,
    () => permissions,
    async (input, db) => {
      const record = await db
        .selectFrom(table)
        .select('clinicId')
        .where('id', '=', input[field])
        .executeTakeFirst();
      return found(record, CLINIC_RECORDS[table]).clinicId;
    },
  );
}

export const ofPatient: Access<{ patientId: string }, AtAClinic> = atClinicOf('patients', 'patientId');

function clinicAccess<Input>(
  description: string,
  neededBy: (actor: Actor) => Permission[],
  locate: (input: Input, db: Db) => Promise<string>,
): Access<Input, AtAClinic> {
  return {
    description,
    isPublic: false,
    admit(caller) {
      const actor = requireSignIn(caller);
      requirePermissions(actor, neededBy(actor));
      return async (input, db, call) => {
        const clinic = await readClinic(db, await locate(input, db));
        return { actor, clinic: call.kind === 'command' ? requireOpen(clinic) : clinic };
      };
    },
    async settle({ actor, clinic: seen }, tx) {
      const clinic = await claimClinic(tx, seen.id);
      if (clinic.organizationId !== seen.organizationId || clinic.franchiseId !== seen.franchiseId)
        throw conflict('stale', `${clinic.name} has just changed hands, so nothing was saved.`);
      return { actor, clinic: requireOpen(clinic) };
    },
  };
}

export interface OnAKiosk {
  kiosk: Device;
  clinic: Clinic;
}

/** The handler's data is not confined, so it must start from the kiosk's own paperwork. */
export const onKiosk: Access<unknown, OnAKiosk> = {
  description: 'A paired kiosk',
  isPublic: true,
  admit(_, kiosk) {
    if (kiosk?.kind !== 'kiosk') throw refuse(403, 'not_a_kiosk', 'This device is not paired as a kiosk.');
    return async (_input, db) => ({ kiosk, clinic: await readClinic(db, kiosk.clinicId) });
  },
  settle: async ({ kiosk }, tx) => ({ kiosk, clinic: await claimClinic(tx, kiosk.clinicId) }),
};
