import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { priceCart, taxRuleFor } from '#shared/cart/pricing.ts';
import { allocate } from '#shared/values/money.ts';

const GST = taxRuleFor('AU', { salesTaxRate: 0 });
const SEEDED = { seed: 42_416, numRuns: 400 };

const item = (price, quantity = 1, extras = {}) => ({
  supplierId: 'A',
  price,
  quantity,
  isTaxFree: false,
  isFreeShipping: false,
  deliveryFeeTotal: 0,
  customDeliveryFee: null,
  ...extras,
});
const add = (values) => values.reduce((total, value) => total + value, 0);

describe('worked examples', () => {
  test('two suppliers total 42416', () => {
    const { totals, deliveries } = priceCart(
      [
        item(1035, 3, { deliveryFeeTotal: 15_000 }),
        item(15_000, 1, { deliveryFeeTotal: 9995 }),
        item(8000, 2, { supplierId: 'B', customDeliveryFee: 1200 }),
        item(2000, 1, { supplierId: 'B', deliveryFeeTotal: 25_000 }),
      ],
      GST,
    );
    expect(totals).toEqual({
      goods: 36_105,
      discount: 0,
      goodsTax: 3611,
      delivery: 2700,
      deliveryTax: 245,
      total: 42_416,
    });
    expect(deliveries.map(({ fee }) => fee)).toEqual([1500, 1200]);
  });

  test('three products at $10.35 carry $3.12 of GST', () => {
    expect(priceCart([item(1035), item(1035), item(1035)], GST).totals).toMatchObject({
      goodsTax: 312,
      total: 3417,
    });
  });

  test('a $50 voucher on a $30 cart leaves 0', () => {
    expect(priceCart([item(3000)], GST, { kind: 'amount', cents: 5000 }).totals).toMatchObject({
      discount: 3000,
      total: 0,
    });
  });

  test('a $10 voucher on $80 and $20 leaves lines of $79.20 and $19.80', () => {
    const { lines } = priceCart([item(8000), item(2000)], GST, { kind: 'amount', cents: 1000 });
    expect(lines.map(({ net, tax }) => net + tax)).toEqual([7920, 1980]);
  });

  test('the lower clinic price, then the best bulk tier, then the voucher, then tax', () => {
    const bulkTiers = [
      { minimumQuantity: 5, rate: 5000 },
      { minimumQuantity: 10, rate: 10_000 },
      { minimumQuantity: 11, rate: 50_000 },
    ];
    const cart = priceCart(
      [item(10_000, 10, { adjustedPrice: 9500, accountLevelPrice: 9000, bulkTiers })],
      GST,
      { kind: 'percent', rate: 20_000 },
    );
    expect(cart.lines).toMatchObject([
      { unitPrice: 9000, bulkDiscount: 9000, voucherDiscount: 16_200, net: 64_800, tax: 6480 },
    ]);
  });

  test.each([
    ['half a cent up', [{ deliveryFeeTotal: 9995 }], 1000],
    [
      'the highest custom fee, however high the share',
      [{ customDeliveryFee: 300 }, { customDeliveryFee: 500 }, { deliveryFeeTotal: 90_000 }],
      500,
    ],
    ['a custom fee of nothing', [{ customDeliveryFee: 0 }, { deliveryFeeTotal: 90_000 }], 0],
    [
      'free shipping as 0',
      [
        { isFreeShipping: true, customDeliveryFee: 900, deliveryFeeTotal: 90_000 },
        { deliveryFeeTotal: 4000 },
      ],
      400,
    ],
  ])('delivery takes %s', (_, terms, fee) => {
    expect(
      priceCart(
        terms.map((extras) => item(100, 7, extras)),
        GST,
      ).totals.delivery,
    ).toBe(fee);
  });
});

describe('for any cart', () => {
  const cents = fc.integer({ min: 0, max: 500_000 });
  const items = fc.array(
    fc.record({
      supplierId: fc.constantFrom('A', 'B', 'C'),
      price: cents,
      quantity: fc.integer({ min: 1, max: 60 }),
      isTaxFree: fc.boolean(),
      isFreeShipping: fc.boolean(),
      deliveryFeeTotal: cents,
      customDeliveryFee: fc.option(cents),
      bulkTiers: fc.array(
        fc.record({
          minimumQuantity: fc.integer({ min: 1, max: 60 }),
          rate: fc.integer({ min: 0, max: 100_000 }),
        }),
        { maxLength: 2 },
      ),
    }),
    { maxLength: 8 },
  );
  const voucher = fc.record({ kind: fc.constant('amount'), cents: fc.integer({ min: 0, max: 20_000_000 }) });

  test('every cent is accounted for, nothing is negative, and GST is a tenth of each line with a half up', async () => {
    await fc.assert(
      fc.property(items, voucher, (cart, coupon) => {
        const { lines, deliveries, totals } = priceCart(cart, GST, coupon);
        for (const line of lines) {
          expect(line.net).toBeGreaterThanOrEqual(0);
          expect(line.tax).toBe(line.item.isTaxFree ? 0 : Math.floor((line.net + 5) / 10));
        }
        expect(totals.goods + totals.discount).toBe(add(cart.map(({ price, quantity }) => price * quantity)));
        expect(totals.total).toBe(
          add(lines.map(({ net, tax }) => net + tax)) + add(deliveries.map(({ fee }) => fee)),
        );
        expect(deliveries).toHaveLength(new Set(cart.map(({ supplierId }) => supplierId)).size);
        for (const { fee, includedTax } of deliveries)
          expect(Math.abs(includedTax * 11 - fee)).toBeLessThanOrEqual(5);
      }),
      SEEDED,
    );
  });

  test('a voucher takes exactly its value or all the goods, and never touches delivery', async () => {
    await fc.assert(
      fc.property(items, voucher, (cart, coupon) => {
        const [without, withVoucher] = [priceCart(cart, GST).totals, priceCart(cart, GST, coupon).totals];
        expect(withVoucher.goods).toBe(Math.max(0, without.goods - coupon.cents));
        expect(withVoucher.delivery).toBe(without.delivery);
      }),
      SEEDED,
    );
  });

  test("the lines' order does not change the totals, nor do quantities change delivery", async () => {
    await fc.assert(
      fc.property(items, (cart) => {
        const { totals } = priceCart(cart, GST);
        expect(priceCart(cart.toReversed(), GST).totals).toEqual(totals);
        expect(
          priceCart(
            cart.map((each) => ({ ...each, quantity: 1 })),
            GST,
          ).totals.delivery,
        ).toBe(totals.delivery);
      }),
      SEEDED,
    );
  });

  test('an amount is shared out whole, and the odd cents go to the largest remainders', async () => {
    await fc.assert(
      fc.property(
        cents,
        fc.array(fc.integer({ min: 1, max: 100_000 }), { minLength: 1 }),
        (amount, weights) => {
          const shares = allocate(amount, weights);
          const total = add(weights);
          const parts = weights.map((weight, n) => ({
            extra: shares[n] - Math.floor((amount * weight) / total),
            remainder: (amount * weight) % total,
          }));
          const remainders = (extra) =>
            parts.filter((part) => part.extra === extra).map(({ remainder }) => remainder);
          expect(add(shares)).toBe(amount);
          expect(remainders(0).length + remainders(1).length).toBe(weights.length);
          expect(Math.min(...remainders(1))).toBeGreaterThanOrEqual(Math.max(...remainders(0)));
        },
      ),
      SEEDED,
    );
  });
});
