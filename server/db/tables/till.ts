import type { ItemDetails, ItemKind, StockReason } from '#shared/till/items.ts';
import type { ReceiptLine, ReceiptSummary } from '#shared/till/receipts.ts';
import type { TillSettings } from '#shared/till/settings.ts';
import { byClinic, type Tenancy } from '../tenancy.ts';
import type { Editable } from './columns.ts';

interface AtClinic {
  id: string;
  clinicId: string;
}

export interface TillTables {
  tills: TillSettings & {
    clinicId: string;
    /** Who owned the clinic when this was saved. A new owner must not sell under their name. */
    organizationId: string;
    /** When it was last switched on. Earlier treatments were paid for some other way. */
    openedOn: string;
    version: number;
  };
  tillItems: Editable &
    Omit<ItemDetails, 'sourceId'> & {
      clinicId: string;
      kind: ItemKind;
      barcodeKey: string | null;
      treatmentTypeId: string | null;
      productId: string | null;
      storeProductId: string | null;
      stock: number | null;
      archivedAt: string | null;
    };
  tillStockChanges: AtClinic & {
    itemId: string;
    reason: StockReason;
    quantity: number;
    balance: number;
    note: string;
    byName: string;
    createdAt: string;
  };
  /** Sales and refunds. They never change, so `patientId` may be a record that has since been merged. */
  receipts: Omit<ReceiptSummary, 'patientName' | 'refunded'> & {
    clinicId: string;
    /** Its place among all the clinic's receipts, by which a cash-up marks where it stopped. */
    position: number;
    /** Who owned the clinic. */
    sellerId: string;
    /** Its place among those of its kind. */
    serial: number;
    saleId: string | null;
    visitId: string | null;
    /** A `ReceiptText`, as JSON. */
    wording: string;
    searchText: string;
    issuedOn: string;
  };
  receiptLines: ReceiptLine & { receiptId: string; clinicId: string; itemId: string | null };
  /** Visits that the till no longer waits for. With no receipt, one was let go or refunded, and can still be sold. */
  settledVisits: { visitId: string; clinicId: string; receiptId: string | null };
  cashUps: AtClinic & {
    number: number;
    lastPosition: number;
    /** `Takings`, as JSON. */
    takings: string;
    openingFloat: number;
    countedCash: number;
    countedCard: number;
    countedTransfer: number;
    keptFloat: number;
    note: string;
    byName: string;
    since: string | null;
    closedAt: string;
  };
}

export const tillTenancy: Record<keyof TillTables, Tenancy> = {
  tills: byClinic(),
  tillItems: byClinic(),
  tillStockChanges: byClinic(),
  receipts: byClinic(),
  receiptLines: byClinic(),
  settledVisits: byClinic(),
  cashUps: byClinic(),
};
