import type { Clinic } from '#shared/clinics/contract.ts';
import type { Witness } from '#shared/drugbook/contract.ts';
import type { Person } from '../../context.ts';
import type { Db } from '../../db/database.ts';
import { invalid } from '../../refusal.ts';
import { reachOf } from '../auth/standing.ts';
import { checkPassword } from '../auth/credentials.ts';
import type { Guesser } from '../auth/guessing.ts';

async function worksAt(db: Db, userId: string, clinicId: string): Promise<boolean> {
  for (const membership of await db
    .selectFrom('memberships')
    .selectAll()
    .where('userId', '=', userId)
    .execute()) {
    const reach = await reachOf(db, membership);
    if (reach === 'network' || reach.clinicIds.includes(clinicId)) return true;
  }
  return false;
}

/** Someone else of this clinic, proved by their own password. */
export async function confirmWitness(
  context: Guesser & { actor: Person; clinic: Clinic },
  witness: Witness,
): Promise<Person> {
  const { actor, clinic, services } = context;
  // Counted against whoever is typing, so that their slips cannot lock a colleague out of signing in.
  const account = await checkPassword(
    context,
    witness.email,
    witness.password,
    `witness ${witness.email} for ${actor.id}`,
  );
  if (!account || !(await worksAt(services.database.read, account.id, clinic.id))) {
    throw invalid({
      'witness.password': `This email and password are not those of someone at ${clinic.name}.`,
    });
  }
  if (account.id === actor.id) throw invalid({ 'witness.email': 'The witness must be someone else.' });
  return account;
}
