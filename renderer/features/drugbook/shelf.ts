import type { Batch, StockedProduct } from '#shared/drugbook/records.ts';

export interface ShelvedBatch extends Batch {
  product: StockedProduct;
  barcodes: string[];
}

/** Every batch with stock, in the form that `matchScan` searches. */
export function shelfOf(products: StockedProduct[]): ShelvedBatch[] {
  return products.flatMap((product) =>
    product.batches.map((batch) => ({ ...batch, product, barcodes: product.barcodes })),
  );
}
