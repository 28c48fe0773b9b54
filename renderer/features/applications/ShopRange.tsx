import type { ReactElement } from 'react';
import { listPublicBrands } from '#shared/brands/contract.ts';
import { listPublicCategories } from '#shared/categories/contract.ts';
import { nameSome } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';

/** The server leaves out whatever names a prescription medicine, which may not be advertised. */
export function ShopRange(): ReactElement | null {
  const { categories = [] } = useCall(listPublicCategories, {}).data ?? {};
  const { brands = [] } = useCall(listPublicBrands, {}).data ?? {};
  if (categories.length + brands.length === 0) return null;
  return (
    <p className="muted">
      {categories.length > 0 && `Members can order: ${nameSome(categories)}. `}
      {brands.length > 0 && `Brands include ${nameSome(brands)}.`}
    </p>
  );
}
