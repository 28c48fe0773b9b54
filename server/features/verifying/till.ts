/** Each clinic's own takings. */
import { sql } from 'kysely';
import { type Rule, rule } from './finding.ts';

const receipts = rule(
  'Each till receipt adds up from its lines, and no line is refunded beyond its price',
  sql`select clinics.name || ' ' || receipts.number as name from receipts
    join clinics on clinics.id = receipts.clinic_id
    where receipts.total != (select coalesce(sum(amount), -1) from receipt_lines where receipt_id = receipts.id)
      or receipts.tax != (select sum(tax) from receipt_lines where receipt_id = receipts.id)`,
  sql`select clinics.name || ' ' || sale.number from receipts as refund
    join receipt_lines as back on back.receipt_id = refund.id
    join receipts as sale on sale.id = refund.sale_id
    join clinics on clinics.id = sale.clinic_id
    left join receipt_lines as sold on sold.receipt_id = sale.id and sold.position = back.position
    group by clinics.name, sale.id, sale.number, back.position
    having sum(back.amount) > coalesce(max(sold.amount), -1)`,
);

/** Both columns are unique within their series, so a count that reaches the highest leaves no gap. */
const numbering = rule(
  "Each clinic's receipts are numbered without a gap",
  sql`select clinics.name from receipts join clinics on clinics.id = receipts.clinic_id
    group by clinics.id, clinics.name, receipts.kind having count(*) != max(receipts.serial)`,
  sql`select clinics.name from receipts join clinics on clinics.id = receipts.clinic_id
    group by clinics.id, clinics.name having count(*) != max(receipts.position)`,
);

export const TILL_RULES: Rule[] = [receipts, numbering];
