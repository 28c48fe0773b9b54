import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { PRODUCT_TYPE_LABELS, type ShopProduct } from '#shared/catalogue/contract.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { PackPicture } from './PackPicture.tsx';

/** "Toxin · 100 units a pack" */
export function describePack({ type, drugBook }: ShopProduct): string {
  const kind = PRODUCT_TYPE_LABELS[type];
  return drugBook ? `${kind} · ${formatQuantity(drugBook.packQuantity, drugBook.unit)} a pack` : kind;
}

/** A product in a table: its picture, its name as a link, and what a pack holds. */
export function ProductLabel({ product, to }: { product: ShopProduct; to: string }): ReactElement {
  return (
    <div className="thumbnailed">
      <PackPicture product={product} />
      <TwoLines below={describePack(product)}>
        <Link to={to}>{product.name}</Link>
      </TwoLines>
    </div>
  );
}
