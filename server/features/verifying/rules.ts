import type { Services } from '../../context.ts';
import type { Rule } from './finding.ts';
import { INVOICE_RULES } from './invoices.ts';
import { MONEY_RULES } from './money.ts';
import { STOCK_RULES } from './stock.ts';
import { SQLITE_RULES } from './storage.ts';
import { TILL_RULES } from './till.ts';

export interface Outcome {
  claim: string;
  /** Null when the rule holds. */
  fault: string | null;
}

async function faultOf(rule: Rule, { database }: Pick<Services, 'database'>): Promise<string | null> {
  try {
    const { count, names } = await rule.check(database.read);
    if (count === 0) return null;
    return `Not so for ${names.join(', ')}${count > names.length ? ` and ${count - names.length} more` : ''}.`;
  } catch (error) {
    return `It could not be checked: ${error instanceof Error ? error.message : String(error)}.`;
  }
}

/** Everything but the registers. A rule that cannot be checked is a fault, and the rest go on. */
export async function* checkRules(
  services: Pick<Services, 'database' | 'sqliteFolder'>,
): AsyncGenerator<Outcome> {
  const storage = services.sqliteFolder ? SQLITE_RULES : [];
  for (const rule of [...storage, ...INVOICE_RULES, ...MONEY_RULES, ...TILL_RULES, ...STOCK_RULES])
    yield { claim: rule.claim, fault: await faultOf(rule, services) };
}
