import type { Insertable } from 'kysely';
import { TRANSACTION_KINDS } from '#shared/transactions/kinds.ts';
import { formatMoney, plainMoney } from '#shared/values/money.ts';
import { searchTextOf } from '#shared/values/text.ts';
import type { Change } from '../../context.ts';
import { newId } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';

type Entry = Omit<Insertable<Tables['transactions']>, 'id' | 'searchText' | 'createdAt'>;

/** Written with the change that it tells of, so the journal is also the outbox of accounting pushes. */
export async function journal({ tx, now }: Change, entry: Entry): Promise<void> {
  const { kind, number, party, detail, amount, byName } = entry;
  const words = [
    TRANSACTION_KINDS[kind].label,
    number,
    party,
    detail,
    plainMoney(amount),
    formatMoney(amount),
    byName,
  ];
  await tx
    .insertInto('transactions')
    .values({ id: newId(), ...entry, searchText: searchTextOf(...words), createdAt: now })
    .execute();
}
