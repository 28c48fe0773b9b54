import type { Insertable, Selectable, Updateable } from 'kysely';
import {
  type Application,
  APPLICATION_ACTIONS,
  type ApplicationStatus,
} from '#shared/applications/contract.ts';
import { ClinicDetails } from '#shared/clinics/contract.ts';
import type { Identity } from '#shared/people/person.ts';
import { fullName, searchTextOf } from '#shared/values/text.ts';
import type { RootChange } from '../../context.ts';
import { type Db, newId } from '../../db/database.ts';
import { hasRows } from '../../db/lists.ts';
import type { Tables } from '../../db/tables/index.ts';
import { conflict, found, refuse } from '../../refusal.ts';
import { SealedAccount } from '../banking/accounts.ts';
import { findUser } from '../people/accounts.ts';
import { readPreferences } from '../settings/settings.ts';

type Table = Tables['applications'];

export type ApplicationRecord = Omit<Selectable<Table>, 'clinic' | 'bankAccount'> &
  Omit<Application, 'bankAccount'> & { bankAccount: SealedAccount | null };

export function toApplication(row: Selectable<Table>): ApplicationRecord {
  return {
    ...row,
    clinic: row.clinic === null ? null : ClinicDetails.parse(JSON.parse(row.clinic)),
    bankAccount: row.bankAccount === null ? null : SealedAccount.parse(JSON.parse(row.bankAccount)),
    actions: APPLICATION_ACTIONS[row.status],
  };
}

export async function readApplication(root: Db, id: string): Promise<ApplicationRecord> {
  return toApplication(
    found(
      await root.selectFrom('applications').selectAll().where('id', '=', id).executeTakeFirst(),
      'application',
    ),
  );
}

export function applicantSearchText(applicant: Identity & { businessName: string }): string {
  return searchTextOf(fullName(applicant), applicant.email, applicant.businessName);
}

export async function addApplication(
  { root, now }: RootChange,
  application: Omit<Insertable<Table>, 'id' | 'searchText' | 'createdAt'>,
): Promise<ApplicationRecord> {
  const row = await root
    .insertInto('applications')
    .values({ id: newId(), ...application, searchText: applicantSearchText(application), createdAt: now })
    .returningAll()
    .executeTakeFirstOrThrow();
  return toApplication(row);
}

/** Changes an application only if it is still in the state that was read, so that it is never decided twice. */
export async function changeApplication(
  root: Db,
  { id, status }: { id: string; status: ApplicationStatus },
  columns: Updateable<Table>,
): Promise<ApplicationRecord> {
  const row = await root
    .updateTable('applications')
    .set(columns)
    .where((application) => application.and({ id, status }))
    .returningAll()
    .executeTakeFirst();
  if (!row) throw conflict('already_decided', 'This application has moved on. Open it again.');
  return toApplication(row);
}

/** An application that nobody has confirmed reserves nothing, since anyone can type any address. */
export async function isAddressTaken(root: Db, email: string): Promise<boolean> {
  const waiting = root.selectFrom('applications').where((row) => row.and({ email, status: 'pending' }));
  return (await findUser(root, email)) !== undefined || hasRows(waiting);
}

export async function requireOpenRegistration(db: Db): Promise<void> {
  if ((await readPreferences(db)).registration === 'closed')
    throw refuse(403, 'registration_closed', 'This network takes new members by invitation only.');
}
