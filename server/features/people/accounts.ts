/** A person's account, apart from the posts that they hold. */
import type { Selectable } from 'kysely';
import type { Role } from '#shared/access/roles.ts';
import type { CreationMethod } from '#shared/people/contract.ts';
import type { Identity } from '#shared/people/person.ts';
import { fullName, searchTextOf } from '#shared/values/text.ts';
import type { Person, RootChange } from '../../context.ts';
import { type Db, errorCode, newId, POSTGRES_DUPLICATE } from '../../db/database.ts';
import { readRow } from '../../db/rows.ts';
import type { Tables } from '../../db/tables/index.ts';
import { conflict, type Refusal } from '../../refusal.ts';
import { revokeLinks } from '../links/links.ts';
import { announce } from '../live/announce.ts';
import { sendMail } from '../mail/outbox.ts';
import { tellOfPerson } from '../hubspot/telling.ts';

export type UserRow = Selectable<Tables['users']> & Person;

interface NewUser extends Identity {
  id?: string;
  phone?: string;
  passwordHash: string | null;
  isEmailVerified: boolean;
}

interface Origin {
  role: Role;
  method: CreationMethod;
  createdByName: string;
}

export const emailTaken = (): Refusal =>
  conflict('email_taken', 'Someone already signs in with this address.', 'email');

export function identityColumns({ firstName, lastName, email }: Identity): Identity & { searchText: string } {
  return { firstName, lastName, email, searchText: searchTextOf(fullName({ firstName, lastName }), email) };
}

export async function findUser(db: Db, email: string): Promise<UserRow | undefined> {
  const user = await db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
  return user && { ...user, name: fullName(user) };
}

export async function readUser(db: Db, id: string): Promise<UserRow> {
  const user = await readRow(db, 'users', id);
  return { ...user, name: fullName(user) };
}

/** Moves the person's version on, which also makes changes to their posts take turns. */
export async function touchUser(change: RootChange, id: string): Promise<void> {
  await change.root
    .updateTable('users')
    .set((user) => ({ version: user('version', '+', 1) }))
    .where('id', '=', id)
    .execute();
  await announce(change, 'access', [id]);
}

export async function addUser({ root, now }: RootChange, user: NewUser, origin: Origin): Promise<Person> {
  const { id = newId(), email, phone, passwordHash, isEmailVerified } = user;
  const columns = identityColumns(user);
  const added = await root
    .insertInto('users')
    .values({ id, ...columns, phone: phone ?? '', passwordHash, isEmailVerified, createdAt: now })
    .onConflict((clash) => clash.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) throw emailTaken();

  const name = fullName(user);
  const searchText = searchTextOf(name, email, origin.createdByName);
  await root
    .insertInto('accountCreations')
    .values({ id: newId(), userId: id, name, email, ...origin, searchText, createdAt: now })
    .execute();
  await tellOfPerson({ root, now }, { ...user, id, phone: phone ?? '' }, origin.role);
  return { id, name };
}

export async function setVerified(root: Db, id: string, isEmailVerified: boolean): Promise<void> {
  await root.updateTable('users').set({ isEmailVerified }).where('id', '=', id).execute();
}

/** Someone else knows the password, so the account no longer shows who owns the address. */
export async function markPasswordGiven(root: Db, id: string): Promise<void> {
  await root
    .updateTable('users')
    .set({ isPasswordGiven: true, isEmailVerified: false })
    .where('id', '=', id)
    .execute();
}

/** Whether whoever can sign in to this account may not be the person that its address names. */
export function isDoubtful({ passwordHash, isEmailVerified, isPasswordGiven }: UserRow): boolean {
  return passwordHash !== null && (!isEmailVerified || isPasswordGiven);
}

export async function renameUser(
  change: RootChange,
  id: string,
  name: Omit<Identity, 'email'>,
): Promise<void> {
  const { email } = await readUser(change.root, id);
  await change.root
    .updateTable('users')
    .set(identityColumns({ ...name, email }))
    .where('id', '=', id)
    .execute();
  await touchUser(change, id);
}

/** The old address is told, and the links that were sent to it stop working. */
export async function changeEmail(change: RootChange, id: string, email: string): Promise<void> {
  const { root } = change;
  const user = await readUser(root, id);
  if (user.email === email) return;
  if (await findUser(root, email)) throw emailTaken();
  await root
    .updateTable('users')
    .set(identityColumns({ ...user, email }))
    .where('id', '=', id)
    .execute()
    .catch((error: unknown) =>
      Promise.reject(errorCode(error) === POSTGRES_DUPLICATE ? emailTaken() : error),
    );
  await revokeLinks(root, id);
  await touchUser(change, id);
  await sendMail(change, user.email, 'emailChanged', { firstName: user.firstName, email });
}
