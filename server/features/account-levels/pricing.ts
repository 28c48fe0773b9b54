import { applyRate } from '#shared/values/money.ts';
import type { Db } from '../../db/database.ts';

type Pricing = <Listed extends { price: number }>(product: Listed) => Listed & { accountLevelPrice?: number };

/** Adds the price of a clinic's account level to a product, where that level has a discount. */
export async function pricingFor(db: Db, clinic: { accountLevelId: string | null }): Promise<Pricing> {
  const level = await db
    .selectFrom('accountLevels')
    .select('discountRate')
    .where('id', '=', clinic.accountLevelId)
    .executeTakeFirst();
  const rate = level?.discountRate;
  return (product) =>
    rate ? { ...product, accountLevelPrice: product.price - applyRate(product.price, rate) } : product;
}
