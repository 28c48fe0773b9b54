import type { SelectQueryBuilder } from 'kysely';
import type { Supplier, SupplierDetails } from '#shared/suppliers/contract.ts';
import { searchTextOf } from '#shared/values/text.ts';
import { type Db, newId } from '../../db/database.ts';
import type { Tables } from '../../db/tables/index.ts';
import { found } from '../../refusal.ts';

export function selectSuppliers(db: Db): SelectQueryBuilder<Tables, 'suppliers', Supplier> {
  return db
    .selectFrom('suppliers')
    .selectAll()
    .select((row) =>
      row
        .selectFrom('storeProducts')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('storeProducts.supplierId', '=', 'suppliers.id')
        .whereRef('storeProducts.leadId', '=', 'storeProducts.id')
        .where('storeProducts.archivedAt', 'is', null)
        .$asScalar()
        .$notNull()
        .as('productCount'),
    );
}

export async function readSupplier(db: Db, id: string): Promise<Supplier> {
  return found(await selectSuppliers(db).where('id', '=', id).executeTakeFirst(), 'supplier');
}

export async function emailOfSupplier(db: Db, id: string): Promise<string> {
  return found(
    await db.selectFrom('suppliers').select('email').where('id', '=', id).executeTakeFirst(),
    'supplier',
  ).email;
}

export function supplierColumns(details: SupplierDetails): SupplierDetails & { searchText: string } {
  return { ...details, searchText: searchTextOf(details.name, details.contactName, details.email) };
}

export async function addSupplier(tx: Db, details: SupplierDetails, now: string): Promise<string> {
  const id = newId();
  await tx
    .insertInto('suppliers')
    .values({ id, ...supplierColumns(details), createdAt: now })
    .execute();
  return id;
}
