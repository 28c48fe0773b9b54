/** What the page keeps in the browser's storage. No token is ever among it. */
import type { User } from '#shared/auth/contract.ts';
import { STORAGE_PREFIX } from '#shared/constants.ts';
import { isFramed } from './framing.ts';
import { standInForDeniedStorage } from './memory-storage.ts';

// Here, because whatever uses storage imports its keys.
if (isFramed) standInForDeniedStorage();

export const STORAGE_KEYS = {
  user: `${STORAGE_PREFIX}User`,
  role: `${STORAGE_PREFIX}Role`,
  organizationId: `${STORAGE_PREFIX}OrganizationId`,
  firstName: `${STORAGE_PREFIX}FirstName`,
  loggedIn: `${STORAGE_PREFIX}LoggedIn`,
  clinicId: `${STORAGE_PREFIX}ClinicId`,
  appearance: `${STORAGE_PREFIX}Appearance`,
  idleMinutes: `${STORAGE_PREFIX}IdleMinutes`,
  activeAt: `${STORAGE_PREFIX}ActiveAt`,
  mergeNotes: `${STORAGE_PREFIX}MergeNotes`,
  owesLock: `${STORAGE_PREFIX}OwesLock`,
  reloadedFor: `${STORAGE_PREFIX}ReloadedFor`,
} as const;

/** These belong to the screen, and not to the person. */
const LASTING: string[] = [STORAGE_KEYS.appearance, STORAGE_KEYS.idleMinutes, STORAGE_KEYS.reloadedFor];

export function storeUser({ id, firstName, lastName, email, userType, organizations }: User): void {
  localStorage.setItem(STORAGE_KEYS.user, JSON.stringify({ id, firstName, lastName, email, userType }));
  localStorage.setItem(STORAGE_KEYS.role, userType);
  localStorage.setItem(STORAGE_KEYS.organizationId, organizations[0]?._id ?? '');
  localStorage.setItem(STORAGE_KEYS.firstName, firstName);
  localStorage.setItem(STORAGE_KEYS.loggedIn, 'true');
}

export function readStoredUserId(): string | undefined {
  return /^\{"id":"([^"]+)"/.exec(localStorage.getItem(STORAGE_KEYS.user) ?? '')?.[1];
}

const TILL = `${STORAGE_PREFIX}Till:`;

export const tillKeyOf = (userId: string, clinicId = ''): string => `${TILL}${userId}:${clinicId}`;

function removeKeys(isUnwanted: (key: string) => boolean): void {
  for (const key of Object.keys(localStorage).filter(isUnwanted)) localStorage.removeItem(key);
}

/** Unfinished sales stay: their cashier may only have stepped aside. */
export function clearStorage(): void {
  removeKeys((key) => !LASTING.includes(key) && !key.startsWith(TILL));
  sessionStorage.clear();
}

export function clearSalesOf(userId: string): void {
  removeKeys((key) => key.startsWith(tillKeyOf(userId)));
}
