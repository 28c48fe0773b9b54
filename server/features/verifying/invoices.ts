/** Holds each invoice and adjustment note to the lines that it prints, a page at a time. */
import type { Selectable } from 'kysely';
import { type InvoiceStatus, statusOf } from '#shared/invoices/states.ts';
import type { Db } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { jsonOf } from '../../services/vendor-http.ts';
import { InvoiceSnapshot, totalsOf } from '../invoices/snapshot.ts';
import { type Finding, MOST_NAMED, type Rule } from './finding.ts';

const INVOICES_AT_ONCE = 500;
/** While something is owed, these tell of the latest try to pay it. */
const ATTEMPT_STATUSES: InvoiceStatus[] = ['processing', 'requiresAction', 'failed'];

type Invoice = Selectable<Tables['invoices']>;

function matchesItsLines({ kind, number, total, tax, snapshot }: Invoice): boolean {
  const printed = InvoiceSnapshot.safeParse(jsonOf(snapshot)).data;
  if (printed?.number !== number) return false;
  const sign = kind === 'adjustment' ? -1 : 1;
  return [printed, totalsOf(printed)].every((sums) => sign * sums.total === total && sign * sums.tax === tax);
}

async function findAmong<Row extends { id: string; number: string }>(
  readPage: (afterId: string | undefined) => Promise<Row[]>,
  isSound: (row: Row) => boolean,
): Promise<Finding> {
  const finding: Finding = { count: 0, names: [] };
  for (let rows = await readPage(undefined); rows.length > 0; rows = await readPage(rows.at(-1)?.id)) {
    for (const { number } of rows.filter((row) => !isSound(row)))
      if (++finding.count <= MOST_NAMED) finding.names.push(number);
  }
  return finding;
}

function checkLines(db: Db): Promise<Finding> {
  const page = db.selectFrom('invoices').selectAll().orderBy('id').limit(INVOICES_AT_ONCE);
  return findAmong((after) => (after ? page.where('id', '>', after) : page).execute(), matchesItsLines);
}

function checkStatuses(db: Db): Promise<Finding> {
  const page = db
    .selectFrom('receivables')
    .innerJoin('invoices', 'invoices.id', 'receivables.id')
    .select(['receivables.id', 'number', 'total', 'credited', 'paid', 'refunded', 'owed', 'status'])
    .orderBy('receivables.id')
    .limit(INVOICES_AT_ONCE);
  return findAmong(
    (after) => (after ? page.where('receivables.id', '>', after) : page).execute(),
    (row) => row.status === statusOf(row, []) || (row.owed > 0 && ATTEMPT_STATUSES.includes(row.status)),
  );
}

export const INVOICE_RULES: Rule[] = [
  { claim: 'Each invoice and note adds up from its lines', check: checkLines },
  { claim: "Each invoice's status follows from what is owed", check: checkStatuses },
];
