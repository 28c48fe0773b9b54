/** Stock that is counted outside the registers, and what ties a register to the orders. */
import { sql } from 'kysely';
import { type Rule, rule } from './finding.ts';

const deliveries = rule(
  'What each order has received is in the drug book',
  sql`select distinct orders.number as name from order_lines as line
    join orders on orders.id = line.order_id
    left join (select order_line_id, sum(quantity) as quantity from drug_entries
      where order_line_id is not null group by order_line_id) as entered on entered.order_line_id = line.id
    where coalesce(entered.quantity, 0) != line.received_quantity * line.pack_quantity`,
);

const retail = rule(
  "Each retail item's stock adds up from its movements",
  sql`select clinics.name || ' ' || item.name as name from till_items as item
    join clinics on clinics.id = item.clinic_id
    where coalesce(item.stock, 0) !=
      (select coalesce(sum(quantity), 0) from till_stock_changes where item_id = item.id)`,
);

export const STOCK_RULES: Rule[] = [deliveries, retail];
