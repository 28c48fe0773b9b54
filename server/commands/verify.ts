/** `viridian verify`. */
import { describeVerdict } from '#shared/books/verdict.ts';
import type { Services } from '../context.ts';
import { verifyRegister } from '../features/books/verify.ts';
import { checkRules } from '../features/verifying/rules.ts';

async function verifyRegisters({ database, documents }: Services): Promise<boolean> {
  const clinics = await database.read
    .selectFrom('clinics')
    .select(['id', 'name'])
    .orderBy('searchText')
    .execute();
  if (clinics.length === 0)
    throw new Error('This database has no clinic, so there is no register to verify.');
  let isSound = true;
  for (const { id, name } of clinics) {
    const verdict = await verifyRegister(database.read, documents, id);
    console.log(`${verdict.fault ? 'FAULT' : 'Sound'}  ${name}: ${describeVerdict(verdict)}`);
    if (verdict.fault) isSound = false;
    else if (verdict.entryCount > 0) console.log(`       Latest hash: ${verdict.hash}`);
  }
  return isSound;
}

/** Prints what it finds, and answers whether all is sound. */
export async function verifyEverything(services: Services): Promise<boolean> {
  let isSound = true;
  for await (const { claim, fault } of checkRules(services)) {
    console.log(fault ? `FAULT  ${claim}. ${fault}` : `Sound  ${claim}.`);
    if (fault) isSound = false;
  }
  return (await verifyRegisters(services)) && isSound;
}
