import type { Migration } from '../migration.ts';

export const shop: Migration = async ({
  run,
  makeAppendOnly,
  types: { id, text, integer, instant, date },
}) => {
  await run(
    `create table suppliers (
      id ${id} not null primary key,
      name ${text} not null,
      email ${text} not null,
      contact_name ${text} not null,
      phone ${text} not null,
      search_text ${text} not null,
      version ${integer} not null default 1,
      created_at ${instant} not null
    )`,

    `create table clinical_products (
      id ${id} not null primary key,
      name ${text} not null,
      strength ${text} not null,
      unit ${text} not null,
      is_prescription_only boolean not null,
      mixed_life_hours ${integer} check (mixed_life_hours > 0),
      identity ${text} not null unique,
      created_at ${instant} not null
    )`,

    `create table store_products (
      id ${id} not null primary key,
      supplier_id ${id} not null references suppliers,
      name ${text} not null,
      brand ${text} not null,
      type ${text} not null,
      description ${text} not null,
      price ${integer} not null check (price >= 0),
      is_tax_free boolean not null,
      minimum_quantity ${integer} not null check (minimum_quantity >= 1),
      stock ${integer} check (stock >= 0),
      is_free_shipping boolean not null,
      delivery_fee_total ${integer} not null check (delivery_fee_total >= 0),
      custom_delivery_fee ${integer} check (custom_delivery_fee >= 0),
      is_hidden boolean not null,
      clinical_product_id ${id} references clinical_products,
      pack_quantity ${integer} check (pack_quantity > 0),
      search_text ${text} not null,
      version ${integer} not null default 1,
      created_at ${instant} not null,
      check ((clinical_product_id is null) = (pack_quantity is null))
    )`,
    'create index store_products_by_name on store_products (search_text)',
    'create index store_products_by_supplier on store_products (supplier_id)',

    `create table cart_lines (
      clinic_id ${id} not null references clinics,
      store_product_id ${id} not null references store_products,
      quantity ${integer} not null check (quantity > 0),
      created_at ${instant} not null,
      primary key (clinic_id, store_product_id)
    )`,

    `create table counters (name ${text} not null primary key, value ${integer} not null)`,
    "insert into counters (name, value) values ('order', 0), ('invoice', 0)",

    `create table orders (
      id ${id} not null primary key,
      number ${text} not null unique,
      clinic_id ${id} not null references clinics,
      status ${text} not null,
      placed_by_id ${id} not null references users,
      placed_by_name ${text} not null,
      placed_at ${instant} not null,
      placed_on ${date} not null,
      delivery_address ${text} not null,
      note ${text} not null,
      goods ${integer} not null check (goods >= 0),
      discount ${integer} not null,
      goods_tax ${integer} not null,
      delivery ${integer} not null,
      delivery_tax ${integer} not null,
      total ${integer} not null,
      search_text ${text} not null,
      check (total = goods + goods_tax + delivery)
    )`,
    'create index orders_by_clinic on orders (clinic_id, placed_at)',
    'create index orders_by_time on orders (placed_at)',

    `create table order_parts (
      id ${id} not null primary key,
      order_id ${id} not null references orders,
      clinic_id ${id} not null references clinics,
      supplier_id ${id} not null references suppliers,
      supplier_name ${text} not null,
      status ${text} not null,
      delivery_fee ${integer} not null check (delivery_fee >= 0),
      unique (order_id, supplier_id)
    )`,

    `create table order_lines (
      id ${id} not null primary key,
      order_id ${id} not null references orders,
      part_id ${id} not null references order_parts,
      clinic_id ${id} not null references clinics,
      position ${integer} not null,
      store_product_id ${id} not null references store_products,
      name ${text} not null,
      quantity ${integer} not null check (quantity > 0),
      received_quantity ${integer} not null default 0,
      unit_price ${integer} not null,
      net ${integer} not null check (net >= 0),
      tax ${integer} not null check (tax >= 0),
      clinical_product_id ${id} references clinical_products,
      pack_quantity ${integer},
      check (received_quantity between 0 and quantity),
      unique (order_id, position)
    )`,
    'create index order_lines_by_clinical_product on order_lines (clinical_product_id)',

    `create table invoices (
      id ${id} not null primary key,
      number ${text} not null unique,
      clinic_id ${id} not null references clinics,
      kind ${text} not null,
      order_id ${id} references orders,
      issued_on ${date} not null,
      due_on ${date} not null,
      total ${integer} not null,
      tax ${integer} not null,
      snapshot ${text} not null,
      created_at ${instant} not null
    )`,
    'create index invoices_by_order on invoices (order_id)',
    "create unique index invoices_one_an_order on invoices (order_id) where kind = 'order'",
    'create index invoices_by_clinic on invoices (clinic_id, issued_on)',
  );
  await makeAppendOnly('invoices');
};
