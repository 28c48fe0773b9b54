/** Who may make a call. Every handler names one of these; there is no default. */
import { type Permission, PERMISSION_LABELS } from '#shared/access/permissions.ts';
import { isRefusedAsAdmin } from '#shared/access/guards.ts';
import { ROLES } from '#shared/access/roles.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import { MESSAGES } from '#shared/constants.ts';
import type { Db } from '../db/database.ts';
import type { Actor } from '../features/auth/actor.ts';
import { readClinic } from '../features/clinics/clinics.ts';
import { Refusal, refuse } from '../refusal.ts';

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
  /**
   * Refuses the wrong caller, before their input is looked at. The function that it answers
   * makes the checks that need the input, and gives the handler what it may rely on.
   */
  admit(actor: Actor | undefined): (input: Input, db: Db) => Promise<Granted>;
}

function requireSignIn(actor: Actor | undefined): Actor {
  if (!actor) throw refuse(401, 'signed_out', 'Sign in to continue.');
  return actor;
}

export function requirePermissions(actor: Actor, permissions: readonly Permission[]): Actor {
  const lacking = permissions.find((permission) => !actor.permissions.includes(permission));
  if (!lacking) return actor;
  if (isRefusedAsAdmin(ROLES[actor.role].area)) throw new PermissionDenied();
  const label = PERMISSION_LABELS[lacking];
  throw refuse(403, 'forbidden', `You need the permission "${label}". Ask your administrator for it.`);
}

export const anyone: Access<unknown, object> = {
  description: 'Anyone',
  isPublic: true,
  admit: () => () => Promise.resolve({}),
};

export const signedIn: Access<unknown, { actor: Actor }> = {
  description: 'Anyone signed in',
  isPublic: false,
  admit(caller) {
    const actor = requireSignIn(caller);
    return () => Promise.resolve({ actor });
  },
};

export function holding(...permissions: [Permission, ...Permission[]]): Access<unknown, { actor: Actor }> {
  return {
    description: `Needs ${permissions.join(' and ')}`,
    isPublic: false,
    admit: (caller) => signedIn.admit(requirePermissions(requireSignIn(caller), permissions)),
  };
}

/** For a call about the clinic in `clinicId`, which must be within the caller's reach. */
export function atClinic(
  ...permissions: [Permission, ...Permission[]]
): Access<{ clinicId: string }, { actor: Actor; clinic: Clinic }> {
  return {
    description: `Needs ${permissions.join(' and ')} at the clinic`,
    isPublic: false,
    admit(caller) {
      const actor = requirePermissions(requireSignIn(caller), permissions);
      return async ({ clinicId }, db) => ({ actor, clinic: await readClinic(db, clinicId) });
    },
  };
}
