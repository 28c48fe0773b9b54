import { searchTextOf } from '#shared/values/text.ts';
import { copierOf } from './copier.ts';

/** Answers a function that adds a delivered order of three lines, with its paid invoice and both their log rows. */
export function orderMaker(db, random) {
  const [addOrder, addPart, addLine, addEvent, addReceivable, addTransaction] = [
    ['orders', "status = 'delivered' and credited = 0"],
    ['order_parts', "status = 'delivered'"],
    ['order_lines', 'bundle_id is null and clinical_product_id is not null and cancelled_quantity = 0'],
    ['order_events'],
    ['receivables', "status = 'paid'"],
    ['transactions'],
  ].map(([table, where]) => copierOf(db, table, where));
  const addInvoice = copierOf(db, 'invoices', "kind = 'order'");
  const packs = db.prepare('select id, name from store_products where not is_bundle').all();
  let count = 0;

  return (clinic, day) => {
    const [clinicId, at, number] = [clinic.id, `${day}T03:00:00.000Z`, `N${++count}`];
    const bought = [0, 1, 2].map(() => random.pick(packs));
    const searchText = searchTextOf(number, clinic.name, ...bought.map(({ name }) => name));
    const { id: orderId, total } = addOrder({ clinicId, number, placedOn: day, placedAt: at, searchText });
    const partId = addPart({ clinicId, orderId }).id;
    for (const [position, { id, name }] of bought.entries())
      addLine({ clinicId, orderId, partId, position, storeProductId: id, name });
    addEvent({ clinicId, orderId, at });
    const { id } = addInvoice({ clinicId, orderId, number, total, issuedOn: day, dueOn: day, createdAt: at });
    addReceivable({ id, clinicId, paid: total, searchText });
    const logged = { clinicId, invoiceId: id, recordId: id, number, datedOn: day, searchText, createdAt: at };
    addTransaction({ ...logged, kind: 'invoice', amount: total });
    addTransaction({ ...logged, kind: 'payment', amount: -total });
  };
}
