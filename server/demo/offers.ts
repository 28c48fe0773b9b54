/** The demo shop's prices, discounts and vouchers. */
import { addDays } from '#shared/values/dates.ts';
import { VoucherDetails } from '#shared/vouchers/contract.ts';
import type { Change } from '../context.ts';
import { newId } from '../db/database.ts';
import { writeDiscount, writeGroup } from '../features/bulk-discounts/discounts.ts';
import { writeAdjustment } from '../features/price-adjustments/adjustments.ts';
import { writeVoucher } from '../features/vouchers/vouchers.ts';
import { type DemoShop, productOf, productsOf } from './demo-shop.ts';

const ALWAYS = { startsOn: null, endsOn: null };

export async function addOffers(shop: DemoShop): Promise<void> {
  const { today, clinics } = shop;
  await writeAdjustment(shop, newId(), {
    ...ALWAYS,
    name: 'Fernleigh franchise agreement',
    clinics: clinics.filter(({ name }) => name.startsWith('Fernleigh')),
    products: [
      { ...productOf(shop, 'Aurelox 100'), price: 35_500 },
      { ...productOf(shop, 'Velune Lips'), price: 15_200 },
    ],
  });

  const group = { id: newId() };
  await writeGroup(shop, group.id, {
    name: 'Velune fillers',
    products: productsOf(shop, 'Velune Lips', 'Velune Contour', 'Velune Fine Lines'),
  });
  const tiers = (...steps: [number, number][]): { minimumQuantity: number; rate: number }[] =>
    steps.map(([minimumQuantity, percent]) => ({ minimumQuantity, rate: percent * 1000 }));
  await writeDiscount(shop, newId(), {
    ...ALWAYS,
    name: 'Velune mix and match',
    tiers: tiers([6, 5], [12, 10]),
    products: [],
    group,
  });
  await writeDiscount(shop, newId(), {
    ...ALWAYS,
    name: 'Toxin by the carton',
    tiers: tiers([5, 3], [10, 6]),
    products: productsOf(shop, 'Aurelox 100', 'Nuvatox 100'),
    group: null,
  });

  for (const voucher of [
    {
      code: 'RESTOCK25',
      description: 'For your next restock',
      value: { kind: 'amount', cents: 2500 },
      minimumSpend: 30_000,
      mostUsesPerClinic: 2,
      isOffered: true,
    },
    {
      code: 'CONFERENCE10',
      description: 'Handed out at the conference',
      value: { kind: 'percent', rate: 10_000 },
      mostUses: 20,
      endsOn: addDays(today, 30),
    },
  ])
    await writeVoucher(shop, newId(), VoucherDetails.parse(voucher));
}

/** The voucher on each clinic's first order. */
export async function addOpeningOffer(change: Change): Promise<string> {
  const id = newId();
  const endsOn = addDays(change.now.slice(0, 10), 30);
  await writeVoucher(
    change,
    id,
    VoucherDetails.parse({
      code: 'LAUNCH50',
      description: 'The opening offer',
      value: { kind: 'amount', cents: 5000 },
      mostUsesPerClinic: 1,
      endsOn,
    }),
  );
  return id;
}
