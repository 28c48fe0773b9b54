import { z } from 'zod';
import { command, query } from '../api/call.ts';
import { AtClinic, Id } from '../api/fields.ts';
import { ShopProduct } from '../catalogue/contract.ts';
import { ORDERING } from '../constants.ts';

export const Totals = z.object({
  goods: z.int().describe('After discounts, before tax.'),
  discount: z.int(),
  goodsTax: z.int(),
  delivery: z.int(),
  deliveryTax: z.int().describe('Part of `delivery`, not on top of it.'),
  total: z.int(),
});
export type Totals = z.infer<typeof Totals>;

export const CartLine = z.object({
  product: ShopProduct,
  quantity: z.int(),
  unitPrice: z.int(),
  net: z.int(),
  tax: z.int(),
  problem: z.string().nullable().describe('Why this line stops the checkout.'),
});
export type CartLine = z.infer<typeof CartLine>;

export const Cart = z.object({
  suppliers: z.array(
    z.object({ id: z.uuid(), name: z.string(), deliveryFee: z.int(), lines: z.array(CartLine) }),
  ),
  inactive: z
    .array(z.object({ productStoreId: z.uuid(), name: z.string(), quantity: z.int() }))
    .describe('Lines whose product is no longer on sale. They stay in the cart and are not ordered.'),
  totals: Totals,
  deliveryAddress: z.string(),
  paymentTermsDays: z.int(),
});
export type Cart = z.infer<typeof Cart>;

export const getCart = query({
  summary: "Read a clinic's cart at today's prices",
  path: '/api/v1/clinics/getCartProductStore',
  input: AtClinic,
  result: Cart,
});

export const putInCart = command({
  summary: "Set a product's quantity in the cart, or take one off with -1",
  path: '/api/v1/clinics/addProductStoreInCart',
  aliases: ['/api/v1/clinics/updateProductStoreCartFromCheckout'],
  input: AtClinic.extend({
    productStoreId: Id,
    quantity: z
      .int()
      .min(ORDERING.decrement, 'Enter 1 or more.')
      .max(ORDERING.maxQuantity)
      .refine((quantity) => quantity !== 0, 'Enter 1 or more.'),
  }),
  result: Cart,
});

export const removeFromCart = command({
  summary: 'Take a product out of the cart',
  method: 'DELETE',
  path: '/api/v1/clinics/products/:productStoreId/delete',
  input: AtClinic.extend({ productStoreId: Id }),
  result: Cart,
});
