import { ROLES } from '#shared/access/roles.ts';
import { type Access, forbidden, requireSignIn, signedIn } from '../../http/access.ts';
import type { Actor } from '../auth/actor.ts';

/** A supplier is a guest of the network: it reads notices, and not what its rivals teach the clinics. */
export function isMember({ role }: Actor): boolean {
  return ROLES[role].reach !== 'none';
}

export const member: Access<unknown, { actor: Actor }> = {
  description: 'Anyone signed in but a supplier',
  isPublic: false,
  admit(caller) {
    const actor = requireSignIn(caller);
    if (!isMember(actor)) throw forbidden(actor, "This is for the network's clinics.");
    return signedIn.admit(actor);
  },
};
