/** The network's money: every figure that is kept twice, against the rows that it is worked out from. */
import { type RawBuilder, sql } from 'kysely';
import { type Rule, rule } from './finding.ts';

const receivables = rule(
  'What is owed follows from the notes, payments and refunds',
  sql`select invoice.number as name from invoices as invoice
    left join receivables as account on account.id = invoice.id
    where invoice.kind != 'adjustment' and (
      account.id is null
      or account.credited != (select coalesce(-sum(total), 0) from invoices where adjusts_id = invoice.id)
      or account.paid != (select coalesce(sum(case when status = 'paid' then amount end), 0)
        from payments where invoice_id = invoice.id)
      or account.refunded != (select coalesce(sum(case when status = 'done' then amount end), 0)
        from refunds where invoice_id = invoice.id)
      or account.credited > invoice.total
      or account.owed != invoice.total - account.credited - account.paid + account.refunded)`,
);

const ofPayments = (kind: string, statuses: string[]): RawBuilder<unknown> => sql`
  select payments.id, ${sql.lit(kind)}, invoices.number, payments.amount, -1
  from payments join invoices on invoices.id = payments.invoice_id
  where payments.status in (${sql.join(statuses)})`;

/** Each row of the log counts 1 and each thing that it should tell of -1. A failed payment moved no money. */
const log = rule(
  'The transaction log tells of each invoice, note, payment, refund and payout once',
  sql`select distinct number as name from (
      select record_id, kind, number, amount, 1 as weight from transactions where kind != 'failedPayment'
      union all select id, 'invoice', number, total, -1 from invoices where kind != 'adjustment'
      union all select id, 'adjustment', number, -total, -1 from invoices where kind = 'adjustment'
      union all ${ofPayments('payment', ['paid', 'reversed'])}
      union all ${ofPayments('reversal', ['reversed'])}
      union all select refunds.id, 'refund', invoices.number, refunds.amount, -1
        from refunds join invoices on invoices.id = refunds.invoice_id where refunds.status = 'done'
      union all select id, 'payout', number, fees + tax, -1 from doctor_reports where status = 'paid'
    ) as sides group by record_id, kind, number, amount having sum(weight) != 0`,
);

const orders = rule(
  'Each order adds up from its lines, and has one invoice for the same amount',
  sql`select orders.number as name from orders
    left join invoices as invoice on invoice.order_id = orders.id and invoice.kind = 'order'
    left join receivables as account on account.id = invoice.id
    where invoice.id is null
      or invoice.clinic_id != orders.clinic_id
      or invoice.total != orders.total
      or invoice.tax != orders.goods_tax + orders.delivery_tax
      or account.credited != orders.credited
      or orders.total != orders.goods + orders.goods_tax + orders.delivery
      or orders.goods != (select coalesce(sum(net), -1) from order_lines where order_id = orders.id)
      or orders.goods_tax != (select sum(tax) from order_lines where order_id = orders.id)
      or orders.delivery != (select sum(delivery_fee) from order_parts where order_id = orders.id)`,
);

const vouchers = rule(
  "Each voucher's uses are its orders that stand",
  sql`select code as name from vouchers
    where uses != (select count(*) from orders where voucher_id = vouchers.id and status != 'cancelled')`,
);

const bills = rule(
  'Each monthly invoice is for the fees on its bill',
  sql`select invoice.number as name from invoices as invoice
    left join bills on bills.invoice_id = invoice.id
    where invoice.kind = 'monthly' and (
      bills.id is null
      or (bills.status = 'issued' and invoice.total - invoice.tax !=
        (select coalesce(sum(amount), 0) from charges where bill_id = bills.id and not is_waived)))`,
);

const doctorsName = sql`users.first_name || ' ' || users.last_name`;

const earnings = rule(
  "Each doctor's report adds up from fees that were invoiced",
  sql`select coalesce(report.number, ${doctorsName}) as name from doctor_reports as report
    join users on users.id = report.doctor_id
    left join (select report_id, sum(amount) as fees, sum(tax) as tax from earnings group by report_id)
      as earned on earned.report_id = report.id
    where report.fees != coalesce(earned.fees, 0)
      or (report.tax != coalesce(earned.tax, 0) and (report.status = 'draft' or report.tax != 0))`,
  sql`select invoice.number from bills
    join invoices as invoice on invoice.id = bills.invoice_id
    where bills.status = 'issued'
      and (select coalesce(sum(amount), 0) from earnings where invoice_id = invoice.id and amount > 0) !=
        (select coalesce(sum(amount), 0) from charges
          where bill_id = bills.id and doctor_id is not null and not is_waived)`,
);

/** A report that the bank refused leaves its payout, whose file is then dropped. */
const payouts = rule(
  'Each payout covers its reports',
  sql`select payouts.number as name from payouts
    left join (select payout_id, sum(fees + tax) as total from doctor_reports group by payout_id)
      as reports on reports.payout_id = payouts.id
    where coalesce(reports.total, 0) > payouts.total
      or (payouts.encrypted_file != '' and coalesce(reports.total, 0) != payouts.total)`,
  sql`select coalesce(report.number, ${doctorsName}) from doctor_reports as report
    join users on users.id = report.doctor_id
    where (report.status = 'draft') != (report.payout_id is null)`,
);

/** As many different numbers as the counter says, from 1 to the counter, leave no gap. */
function series(counter: string, table: string, which = sql`true`): RawBuilder<unknown> {
  const serial = sql`cast(substr(number, 5) as bigint)`;
  return sql`select ${sql.lit(`${counter} numbers`)} as name from
      (select count(*) as issued, count(distinct ${serial}) as different,
        coalesce(min(${serial}), 1) as lowest, coalesce(max(${serial}), 0) as highest
      from ${sql.table(table)} where ${which}) as found
    left join counters on counters.name = ${counter}
    where issued != coalesce(counters.value, 0) or different != issued or lowest != 1 or highest != issued`;
}

const numbering = rule(
  'Orders, invoices, notes and payouts are numbered without a gap or a repeat',
  series('order', 'orders'),
  series('invoice', 'invoices', sql`kind != 'adjustment'`),
  series('adjustment', 'invoices', sql`kind = 'adjustment'`),
  series('payout', 'payouts'),
);

export const MONEY_RULES: Rule[] = [receivables, log, orders, vouchers, bills, earnings, payouts, numbering];
