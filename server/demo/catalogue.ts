/** The demo's invented suppliers, brands and products. */
import type { z } from 'zod';
import { type DrugBookListing, ProductDetails, type ProductType } from '#shared/catalogue/contract.ts';
import { MIXED_TOXIN_HOURS } from '#shared/constants.ts';
import { ONE_UNIT, type Unit } from '#shared/values/quantity.ts';
import type { Db } from '../db/database.ts';
import { addProduct } from '../features/catalogue/editing.ts';
import { readProducts, type StoreProduct } from '../features/catalogue/products.ts';
import { addSupplier } from '../features/suppliers/suppliers.ts';

type Listing = Omit<z.input<typeof ProductDetails>, 'supplierId'>;

const DESCRIPTIONS: Record<ProductType, string> = {
  toxin: 'Powder for injection in a single-use vial. Keep at 2 to 8 °C, and use within 24 hours of mixing.',
  filler:
    'Cross-linked hyaluronic acid gel with lidocaine, in pre-filled syringes with needles. Keep below 25 °C.',
  skinBooster:
    'Lightly cross-linked hyaluronic acid for skin quality, in a pre-filled syringe. Keep below 25 °C.',
  medicine: 'For the emergency kit. Check the expiry at each stocktake.',
  skincare: 'Fragrance-free, for use at home after a treatment. Sold in retail packaging.',
  consumable: 'Single use. Supplied in a sealed carton.',
};

function product(type: ProductType, name: string, dollars: number, extras: Partial<Listing> = {}): Listing {
  return {
    type,
    name,
    brand: name.split(' ')[0],
    price: Math.round(dollars * 100),
    description: DESCRIPTIONS[type],
    ...extras,
  };
}

function holds(
  amount: number,
  unit: Unit,
  strength: string,
  mixedLifeHours: number | null = null,
): { drugBook: DrugBookListing } {
  return {
    drugBook: { strength, unit, packQuantity: amount * ONE_UNIT, isPrescriptionOnly: true, mixedLifeHours },
  };
}

const SUPPLIERS = [
  {
    details: {
      name: 'Kestrel Pharma',
      email: 'orders@kestrel.test',
      contactName: 'Odette Brandt',
      phone: '02 5550 0140',
    },
    terms: { customDeliveryFee: 2200 },
    products: [
      product('toxin', 'Aurelox 100', 389, holds(100, 'units', '100 units a vial', MIXED_TOXIN_HOURS)),
      product('toxin', 'Aurelox 50', 214, holds(50, 'units', '50 units a vial', MIXED_TOXIN_HOURS)),
      product('toxin', 'Nuvatox 100', 352.5, holds(100, 'units', '100 units a vial', MIXED_TOXIN_HOURS)),
      product('medicine', 'Solvase 1500', 96, {
        ...holds(1500, 'units', '1,500 units an ampoule'),
        isTaxFree: true,
      }),
      product('medicine', 'Kestrel Adrenaline Ampoules', 42.8, {
        ...holds(5, 'mL', '1 mg/mL'),
        isTaxFree: true,
      }),
    ],
  },
  {
    details: {
      name: 'Lumière Medical',
      email: 'supply@lumiere.test',
      contactName: 'Tomas Reyne',
      phone: '03 5550 0172',
    },
    terms: { deliveryFeeTotal: 15_000 },
    products: [
      product('filler', 'Velune Lips', 168, holds(2, 'mL', '20 mg/mL')),
      product('filler', 'Velune Contour', 236, holds(2, 'mL', '24 mg/mL')),
      product('filler', 'Velune Fine Lines', 154, holds(2, 'mL', '15 mg/mL')),
      product('filler', 'Sculptessa Deep', 289, { ...holds(2, 'mL', '26 mg/mL'), stock: 6 }),
      product('skinBooster', 'Hydralis Glow', 132, holds(2, 'mL', '12 mg/mL')),
      product('skinBooster', 'Hydralis Eyes', 118, { ...holds(1, 'mL', '8 mg/mL'), stock: 0 }),
    ],
  },
  {
    details: {
      name: 'Wren & Alder',
      email: 'trade@wrenalder.test',
      contactName: 'Saskia Lund',
      phone: '07 5550 0119',
    },
    terms: { isFreeShipping: true },
    products: [
      product('skincare', 'Calmé Recovery Balm 50 mL', 24.5, { minimumQuantity: 6 }),
      product('skincare', 'Calmé Gentle Cleanser 200 mL', 19.9, { minimumQuantity: 6 }),
      product('skincare', 'Calmé Mineral Sunscreen SPF 50', 22, { isTaxFree: true }),
      product('skincare', 'Calmé Night Serum 30 mL', 46, { isHidden: true }),
      product('consumable', 'Finepoint 32G Needles, 100', 38.5),
      product('consumable', 'Finepoint 25G Cannulas, 20', 84),
      product('consumable', 'Finepoint 0.3 mL Syringes, 100', 29.95),
      product('consumable', 'Clearfield Nitrile Gloves, 200', 21.4),
      product('consumable', 'Clearfield Antiseptic Swabs, 200', 10.35),
    ],
  },
];

export async function stockShop(tx: Db, now: string): Promise<StoreProduct[]> {
  const ids: string[] = [];
  for (const { details, terms, products } of SUPPLIERS) {
    const supplierId = await addSupplier(tx, details, now);
    for (const listing of products)
      ids.push(await addProduct(tx, ProductDetails.parse({ ...terms, ...listing, supplierId }), now));
  }
  return (await readProducts(tx, ids)).toSorted((a, b) => a.name.localeCompare(b.name));
}
