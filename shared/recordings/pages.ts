/**
 * The only screens that are ever recorded, by their declared path. None can show a patient. A screen that is
 * not here is not recorded, so a new one stays private until someone has looked at it and added it.
 */
import { z } from 'zod';

export const RecordedPage = z.enum([
  'shop',
  'shop/search',
  'shop/promotions',
  'shop/fresh-life',
  'shop/suggested-order',
  'shop/brands/:slug',
  'shop/category/:slug',
  'product/:id',
  'checkout',
  'order-complete',
  'orders',
  'orders/:orderId',
  'resources',
  'resources/search',
  'resources/:topic',
  'resources/:topic/:brand',
  'resource/:id',
  'protocols',
]);
export type RecordedPage = z.infer<typeof RecordedPage>;

export const RECORDED_PAGE_LABELS: Record<RecordedPage, string> = {
  shop: 'Shop',
  'shop/search': 'All products',
  'shop/promotions': 'Promotions',
  'shop/fresh-life': 'Fresh Life',
  'shop/suggested-order': 'Suggested order',
  'shop/brands/:slug': 'A brand',
  'shop/category/:slug': 'A category',
  'product/:id': 'A product',
  checkout: 'Checkout',
  'order-complete': 'Order complete',
  orders: 'Orders',
  'orders/:orderId': 'An order',
  resources: 'Resource hub',
  'resources/search': 'All resources',
  'resources/:topic': 'A topic',
  'resources/:topic/:brand': "A brand's resources",
  'resource/:id': 'A resource',
  protocols: 'Protocols',
};
