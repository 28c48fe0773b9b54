import type { Migration } from '../migration.ts';
import { accounts } from './001-accounts.ts';
import { platform } from './002-platform.ts';
import { shop } from './003-shop.ts';
import { drugBook } from './004-drug-book.ts';

/** Forward only. Once released, a migration is never edited: add the next one. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-accounts': accounts,
  '002-platform': platform,
  '003-shop': shop,
  '004-drug-book': drugBook,
};
