/** Roles that queries ask for together. Each follows from `ROLES`, so a new role joins its groups by itself. */
import { type Role, rolesWhere } from './roles.ts';

export const NETWORK_ROLES: Role[] = rolesWhere(({ reach }) => reach === 'network');

/** Whoever reaches every clinic of an organisation, without being placed at any. */
export const OWNING_ROLES: Role[] = rolesWhere(({ reach }) => reach === 'organization');

export const ACCOUNT_HOLDING_ROLES: Role[] = rolesWhere(({ inherent }) => inherent.includes('Business'));

export const PRACTITIONER_ROLES: Role[] = rolesWhere(({ isPractitioner }) => isPractitioner);

export const PRESCRIBING_ROLES: Role[] = rolesWhere(({ prescribes }) => prescribes);
