import { taxRuleFor } from '#shared/cart/pricing.ts';
import { formatAddress } from '#shared/clinics/address.ts';
import type { Clinic } from '#shared/clinics/contract.ts';
import { addDays } from '#shared/values/dates.ts';
import type { Work } from '../../context.ts';
import { takeNumber } from '../../db/counters.ts';
import { type Db, newId } from '../../db/database.ts';
import { found } from '../../refusal.ts';
import { bySupplier, type LoadedCart } from '../cart/cart.ts';
import { InvoiceSnapshot } from './snapshot.ts';

interface PlacedOrder {
  id: string;
  number: string;
  placedOn: string;
}

export async function issueInvoice(
  { tx, actor, now }: Work,
  clinic: Clinic,
  order: PlacedOrder,
  cart: LoadedCart,
): Promise<void> {
  const { region, seller } = cart.settings;
  const suppliers = bySupplier(cart);
  const facts = {
    number: await takeNumber(tx, 'invoice'),
    issuedOn: order.placedOn,
    dueOn: addDays(order.placedOn, seller.paymentTermsDays),
    tax: cart.totals.goodsTax + cart.totals.deliveryTax,
    total: cart.totals.total,
  };
  const snapshot: InvoiceSnapshot = {
    ...facts,
    orderNumber: order.number,
    region,
    orderedBy: actor.name,
    seller,
    buyer: { name: clinic.organizationName, clinicName: clinic.name, address: formatAddress(clinic) },
    taxRate: taxRuleFor(region, clinic).rate,
    lines: suppliers
      .flatMap((supplier) => supplier.lines)
      .map(({ item, unitPrice, bulkDiscount, voucherDiscount, net, tax }) => ({
        name: item.name,
        supplierName: item.supplierName,
        quantity: item.quantity,
        unitPrice,
        discount: bulkDiscount + voucherDiscount,
        net,
        tax,
        isTaxable: !item.isTaxFree,
      })),
    deliveries: suppliers.map(({ name, deliveryFee, deliveryTax }) => ({
      supplierName: name,
      fee: deliveryFee,
      includedTax: deliveryTax,
    })),
  };
  await tx
    .insertInto('invoices')
    .values({
      id: newId(),
      kind: 'order',
      clinicId: clinic.id,
      orderId: order.id,
      ...facts,
      snapshot: JSON.stringify(snapshot),
      createdAt: now,
    })
    .execute();
}

export async function readInvoice(db: Db, orderId: string): Promise<InvoiceSnapshot> {
  const invoice = await db
    .selectFrom('invoices')
    .select('snapshot')
    .where('orderId', '=', orderId)
    .where('kind', '=', 'order')
    .executeTakeFirst();
  return InvoiceSnapshot.parse(JSON.parse(found(invoice, 'order').snapshot));
}
