import { isLoopback } from '#shared/desktop/server-address.ts';
import type { Db } from '../../db/database.ts';
import { invalid } from '../../refusal.ts';
import { readInstallation } from './installation.ts';

/** Invented people and orders must not end up in somebody's real account. */
export async function keepDemoAtHome(db: Db, field: string, url: string): Promise<void> {
  if ((await readInstallation(db)).isDemo && !isLoopback(new URL(url).hostname))
    throw invalid({
      [field]: 'The demo sends nothing beyond this computer. Set this up in a real installation.',
    });
}
