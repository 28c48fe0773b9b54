/** Stock that is counted outside the registers, and what ties a register to the orders and the charts. */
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

/** A visit is named by its clinic and day, since what this prints may be logged. */
const treatments = rule(
  "Each completed treatment's doses are in the drug book",
  sql`select clinics.name || ' on ' || coalesce(cast(visits.treated_on as text), 'no day') as name from (
      select point.visit_id, point.batch_id, point.quantity from chart_points as point
        join visits on visits.id = point.visit_id
        where visits.status = 'completed' and point.batch_id is not null
      union all select posting.visit_id, entry.batch_id, entry.quantity from visit_postings as posting
        join drug_entries as entry on entry.movement_id = posting.movement_id
        where not posting.is_reversed and entry.kind = 'administered'
    ) as sides
    join visits on visits.id = sides.visit_id
    join clinics on clinics.id = visits.clinic_id
    group by visits.id, clinics.id, sides.batch_id having sum(sides.quantity) != 0`,
);

const retail = rule(
  "Each retail item's stock adds up from its movements",
  sql`select clinics.name || ' ' || item.name as name from till_items as item
    join clinics on clinics.id = item.clinic_id
    where coalesce(item.stock, 0) !=
      (select coalesce(sum(quantity), 0) from till_stock_changes where item_id = item.id)`,
);

export const STOCK_RULES: Rule[] = [deliveries, treatments, retail];
