import { taxRuleFor } from '#shared/cart/pricing.ts';
import { formatAddress } from '#shared/clinics/address.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import type { Seller } from '#shared/installation/seller.ts';
import { type InvoiceKind, statusOf } from '#shared/invoices/states.ts';
import { addDays } from '#shared/values/dates.ts';
import { searchTextOf } from '#shared/values/text.ts';
import { plainMoney } from '#shared/values/money.ts';
import type { Change, Services, Work } from '../../context.ts';
import { takeNumber } from '../../db/counters.ts';
import { type Db, newId } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import type { SavedFile } from '../../http/handler.ts';
import { found } from '../../refusal.ts';
import type { Quote } from '../cart/quote.ts';
import { journal } from '../transactions/journal.ts';
import { InvoiceSnapshot, titleOf, totalsOf } from './snapshot.ts';

type Filing = Pick<Tables['invoices'], 'kind' | 'clinicId' | 'orderId' | 'adjustsId' | 'subject'>;

export async function storeInvoice(
  { tx, now }: Change,
  filing: Filing,
  snapshot: InvoiceSnapshot,
): Promise<string> {
  const id = newId();
  const { number, issuedOn, dueOn, tax, total, adjusts } = snapshot;
  const amounts = adjusts ? { tax: 0 - tax, total: 0 - total } : { tax, total };
  await tx
    .insertInto('invoices')
    .values({
      id,
      ...filing,
      ...amounts,
      number,
      issuedOn,
      dueOn,
      snapshot: JSON.stringify(snapshot),
      createdAt: now,
    })
    .execute();
  return id;
}

type Contents = Pick<InvoiceSnapshot, 'issuedOn' | 'region' | 'taxRate' | 'lines' | 'deliveries'> & {
  seller: Seller;
} & Partial<Pick<InvoiceSnapshot, 'orderNumber' | 'orderedBy' | 'voucherCode' | 'period'>>;

/** Numbers an invoice, and opens its account. */
export async function issueInvoice(
  work: Work,
  clinic: Clinic,
  filing: { kind: InvoiceKind; orderId: string | null; subject: string },
  contents: Contents,
): Promise<InvoiceSnapshot & { id: string }> {
  const { tx, actor } = work;
  const snapshot: InvoiceSnapshot = {
    orderNumber: '',
    orderedBy: '',
    voucherCode: '',
    period: '',
    ...contents,
    ...totalsOf(contents),
    number: await takeNumber(tx, 'invoice'),
    dueOn: addDays(contents.issuedOn, contents.seller.paymentTermsDays),
    adjusts: null,
    buyer: { name: clinic.organizationName, clinicName: clinic.name, address: formatAddress(clinic) },
  };
  const { number, total, issuedOn } = snapshot;
  const clinicId = clinic.id;
  const id = await storeInvoice(work, { ...filing, clinicId, adjustsId: null }, snapshot);
  await tx
    .insertInto('receivables')
    .values({
      id,
      clinicId,
      owed: total,
      status: statusOf({ total, credited: 0, paid: 0, refunded: 0 }, []),
      searchText: searchTextOf(
        number,
        filing.subject,
        clinic.name,
        clinic.organizationName,
        plainMoney(total),
      ),
    })
    .execute();
  await journal(work, {
    kind: 'invoice',
    clinicId,
    invoiceId: id,
    recordId: id,
    number,
    party: clinic.name,
    detail: filing.subject,
    amount: total,
    datedOn: issuedOn,
    byName: actor.name,
  });
  return { ...snapshot, id };
}

export async function invoiceOrder(
  work: Work,
  order: { id: string; number: string; placedOn: string },
  { clinic, suppliers, voucher, settings: { region, seller } }: Quote,
): Promise<void> {
  await issueInvoice(
    work,
    clinic,
    { kind: 'order', orderId: order.id, subject: `Order ${order.number}` },
    {
      issuedOn: order.placedOn,
      orderNumber: order.number,
      region,
      orderedBy: work.actor.name,
      voucherCode: voucher?.code ?? '',
      seller,
      taxRate: taxRuleFor(region, clinic).rate,
      lines: suppliers
        .flatMap((supplier) => supplier.lines)
        .map(({ item, unitPrice, bulkDiscount, voucherDiscount, net, tax }) => ({
          key: item.id,
          name: item.title,
          contents: item.contents.map(({ quantity, name }) => `${quantity} x ${name}`).join('; '),
          supplierId: item.supplierId,
          supplierName: item.supplierName,
          quantity: item.quantity,
          unitPrice,
          discount: bulkDiscount + voucherDiscount,
          net,
          tax,
          isTaxable: !item.isTaxFree,
        })),
      deliveries: suppliers.map(({ id, name, deliveryFee, deliveryTax }) => ({
        supplierId: id,
        supplierName: name,
        fee: deliveryFee,
        includedTax: deliveryTax,
      })),
    },
  );
}

export async function readInvoice(
  db: Db,
  which: { id: string; orderId?: string } | { orderId: string; kind: 'order' },
): Promise<InvoiceSnapshot> {
  const invoice = await db
    .selectFrom('invoices')
    .select('snapshot')
    .where((row) => row.and(which))
    .executeTakeFirst();
  return InvoiceSnapshot.parse(JSON.parse(found(invoice, 'invoice').snapshot));
}

export async function printInvoice({ documents }: Services, invoice: InvoiceSnapshot): Promise<SavedFile> {
  return {
    name: `${titleOf(invoice)} ${invoice.number}.pdf`,
    bytes: await documents.render('renderInvoicePdf', invoice),
  };
}
