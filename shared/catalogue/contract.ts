import { z } from 'zod';
import { command, query } from '../api/call.ts';
import {
  AtClinic,
  ById,
  Cents,
  Id,
  Name,
  optionalText,
  paragraph,
  Quantity,
  Saved,
  text,
  Version,
} from '../api/fields.ts';
import { listInput, pageOf } from '../api/lists.ts';
import { ORDERING } from '../constants.ts';
import { Unit } from '../values/quantity.ts';

export const ProductType = z.enum(['toxin', 'filler', 'skinBooster', 'medicine', 'skincare', 'consumable']);
export type ProductType = z.infer<typeof ProductType>;

export const PRODUCT_TYPE_LABELS: Record<ProductType, string> = {
  toxin: 'Toxin',
  filler: 'Filler',
  skinBooster: 'Skin booster',
  medicine: 'Other medicine',
  skincare: 'Skincare',
  consumable: 'Consumable',
};

/** How a pack from the shop enters a clinic's drug book. */
export const DrugBookListing = z.object({
  strength: text(60),
  unit: Unit,
  packQuantity: Quantity,
  isPrescriptionOnly: z.boolean(),
  mixedLifeHours: z
    .int()
    .min(1)
    .max(8760)
    .nullable()
    .default(null)
    .describe('How long a vial lasts once mixed. Null if it is not mixed.'),
});
export type DrugBookListing = z.infer<typeof DrugBookListing>;

export const ProductDetails = z.object({
  name: Name,
  brand: optionalText(80).default(''),
  type: ProductType,
  description: paragraph(4000).default(''),
  supplierId: Id,
  price: Cents.describe('Whole cents for one pack, before tax.'),
  isTaxFree: z.boolean().default(false),
  minimumQuantity: z.int().min(1).max(ORDERING.maxQuantity).default(ORDERING.defaultMinimumQuantity),
  stock: z
    .int()
    .min(0)
    .max(10_000_000)
    .nullable()
    .default(null)
    .describe('Packs left to sell. Null is not counted.'),
  isFreeShipping: z.boolean().default(false),
  deliveryFeeTotal: Cents.default(0),
  customDeliveryFee: Cents.nullable().default(null),
  isHidden: z.boolean().default(false),
  drugBook: DrugBookListing.nullable().default(null),
});
export type ProductDetails = z.infer<typeof ProductDetails>;

export const Product = ProductDetails.extend({ id: z.uuid(), supplierName: z.string(), version: z.int() });
export type Product = z.infer<typeof Product>;

export const ShopProduct = Product.omit({ isHidden: true, version: true }).extend({
  accountLevelPrice: z
    .int()
    .optional()
    .describe('What this clinic pays, where its account level has a discount.'),
});
export type ShopProduct = z.infer<typeof ShopProduct>;

const ProductSearch = listInput(['name', 'price']).extend({ type: ProductType.optional() });
export type ProductSearch = z.infer<typeof ProductSearch>;

export const listProducts = query({
  summary: 'List the catalogue, hidden products included',
  path: '/api/v1/store/products/list',
  aliases: ['/api/v1/store/suppliers/:supplierId/product/list'],
  input: ProductSearch.extend({ supplierId: Id.optional() }),
  result: pageOf(Product),
});

export const getProduct = query({
  summary: 'Read a product for editing',
  path: '/api/v1/store/products/details/:id',
  input: ById,
  result: Product,
});

export const createProduct = command({
  summary: 'Add a product',
  path: '/api/v1/store/products/save',
  input: ProductDetails,
  result: Saved,
});

export const updateProduct = command({
  summary: 'Change a product. Orders keep what they were placed with',
  method: 'PUT',
  path: '/api/v1/store/products/update/:id',
  input: ProductDetails.extend({ id: Id, version: Version }),
  result: Saved,
});

export const browseShop = query({
  summary: 'Search the products that a clinic can buy',
  path: '/api/v1/clinics/products',
  input: ProductSearch.extend(AtClinic.shape),
  result: pageOf(ShopProduct),
});

export const getShopProduct = query({
  summary: 'Read a product as a clinic sees it',
  path: '/api/v1/clinics/products/:id',
  input: ById.extend(AtClinic.shape),
  result: ShopProduct,
});
