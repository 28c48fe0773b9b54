import type { Generated } from 'kysely';
import type { Totals } from '#shared/cart/contract.ts';
import type { DrugBookListing, ProductDetails } from '#shared/catalogue/contract.ts';
import type { OrderStatus } from '#shared/orders/states.ts';
import type { SupplierDetails } from '#shared/suppliers/contract.ts';
import { byClinic, networkWide, type Tenancy } from '../tenancy.ts';
import type { Editable } from './columns.ts';

/** Both are null for a product that stays out of the drug book. */
interface PackContents {
  clinicalProductId: string | null;
  packQuantity: number | null;
}

export interface ShopTables {
  suppliers: Editable & SupplierDetails;
  /** A medicine at one strength: what the drug book counts. */
  clinicalProducts: Omit<DrugBookListing, 'packQuantity'> & {
    id: string;
    name: string;
    /** Name, strength and unit, folded: what makes two listings the same page of the drug book. */
    identity: string;
    createdAt: string;
  };
  /** A pack on sale. */
  storeProducts: Editable & Omit<ProductDetails, 'drugBook'> & PackContents;
  cartLines: { clinicId: string; storeProductId: string; quantity: number; createdAt: string };
  counters: { name: 'order' | 'invoice'; value: number };
  orders: Totals & {
    id: string;
    number: string;
    clinicId: string;
    status: OrderStatus;
    placedById: string;
    placedByName: string;
    placedAt: string;
    placedOn: string;
    deliveryAddress: string;
    note: string;
    searchText: string;
  };
  orderParts: {
    id: string;
    orderId: string;
    clinicId: string;
    supplierId: string;
    supplierName: string;
    status: OrderStatus;
    deliveryFee: number;
  };
  orderLines: PackContents & {
    id: string;
    orderId: string;
    partId: string;
    clinicId: string;
    position: number;
    storeProductId: string;
    name: string;
    quantity: number;
    receivedQuantity: Generated<number>;
    unitPrice: number;
    net: number;
    tax: number;
  };
  invoices: {
    id: string;
    number: string;
    clinicId: string;
    kind: 'order';
    orderId: string | null;
    issuedOn: string;
    dueOn: string;
    total: number;
    tax: number;
    /** An `InvoiceSnapshot` as JSON. */
    snapshot: string;
    createdAt: string;
  };
}

export const shopTenancy: Record<keyof ShopTables, Tenancy> = {
  suppliers: networkWide,
  clinicalProducts: networkWide,
  storeProducts: networkWide,
  cartLines: byClinic(),
  counters: networkWide,
  orders: byClinic(),
  orderParts: byClinic(),
  orderLines: byClinic(),
  invoices: byClinic(),
};
