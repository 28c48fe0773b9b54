/** What the demo's shop is furnished from, and how its records are found by name. */
import type { Ref } from '#shared/api/fields.ts';
import type { Change } from '../context.ts';
import type { StoreProduct } from '../features/catalogue/products.ts';
import { found } from '../refusal.ts';
import type { DemoClinic } from './network.ts';

export interface DemoShop extends Change {
  today: string;
  products: StoreProduct[];
  clinics: DemoClinic[];
}

export const productOf = ({ products }: DemoShop, name: string): StoreProduct =>
  found(
    products.find((each) => each.name === name && each.id === each.leadId),
    'product',
  );
export const productsOf = (shop: DemoShop, ...names: string[]): Ref[] =>
  names.map((name) => productOf(shop, name));
export const clinicOf = ({ clinics }: DemoShop, suburb: string): DemoClinic =>
  found(
    clinics.find((each) => each.suburb === suburb),
    'clinic',
  );
