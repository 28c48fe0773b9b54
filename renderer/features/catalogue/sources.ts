/** Where the catalogue's forms find the records that they name. */
import { listBrands } from '#shared/brands/contract.ts';
import { listProducts } from '#shared/catalogue/contract.ts';
import type { ProductSummary } from '#shared/catalogue/product.ts';
import { listCategories } from '#shared/categories/contract.ts';
import { listFamilies } from '#shared/families/contract.ts';
import { listReportingCategories } from '#shared/reporting-categories/contract.ts';
import { formatMoney } from '#shared/values/money.ts';
import { foldForSearch } from '#shared/values/text.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { type Source, sourceOf } from '../../ui/form/RecordFields.tsx';
import type { Choice } from '../../ui/form/suggesting.tsx';

const named = ({ id, name }: Choice): Choice => ({ id, name });
const byPath = ({ id, path }: { id: string; path: string }): Choice => ({ id, name: path });
const priced = ({ id, title, price }: ProductSummary): Choice & { price: number } => ({
  id,
  price,
  name: title,
  detail: formatMoney(price),
});

export const SOURCES = {
  brand: sourceOf(listBrands, named),
  category: sourceOf(listCategories, byPath),
  family: sourceOf(listFamilies, named),
  reportingCategory: sourceOf(listReportingCategories, byPath),
  /** One choice for all of a product's variants. */
  product: sourceOf(listProducts, ({ id, name }) => ({ id, name })),
  variant: sourceOf(listProducts, priced, { withVariants: true }),
} satisfies Record<string, Source>;

export function variantsFrom(supplierId: string): Source {
  return sourceOf(listProducts, priced, { withVariants: true, supplierId });
}

export function useClinicSource(): Source {
  const { clinics } = useWorkspace().user;
  return {
    key: ['clinics', 'choices'],
    find: (search) =>
      Promise.resolve(
        clinics.filter(({ name }) => foldForSearch(name).includes(foldForSearch(search))).map(named),
      ),
  };
}
