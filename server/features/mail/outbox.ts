import { searchTextOf } from '#shared/values/text.ts';
import type { Work } from '../../context.ts';
import { newId } from '../../db/database.ts';
import type { Letter } from '../../services/smtp.ts';

/** Written in the command's own transaction, so mail goes out only for what really happened. */
export async function queueMail({ tx, now }: Work, letter: Omit<Letter, 'id'>): Promise<void> {
  const searchText = searchTextOf(letter.subject, letter.recipient);
  await tx
    .insertInto('outbox')
    .values({ id: newId(), ...letter, status: 'waiting', dueAt: now, searchText, createdAt: now })
    .execute();
}
