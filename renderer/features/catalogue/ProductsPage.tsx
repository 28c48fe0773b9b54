import type { ReactElement } from 'react';
import {
  listProducts,
  listProductTypes,
  type ProductFilter,
  setProductHidden,
} from '#shared/catalogue/contract.ts';
import { PRODUCT_TYPE_LABELS, type ProductSummary } from '#shared/catalogue/product.ts';
import { listSuppliers } from '#shared/suppliers/contract.ts';
import { useCall } from '../../app/calls.ts';
import { CommandButton } from '../../ui/buttons.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { AddButton, ScreenButton, ScreenLink } from '../../ui/ScreenLink.tsx';
import { importAndExport } from '../imports/screens.ts';
import { newSupplier, supplier } from '../suppliers/screens.ts';
import { PicturesButton } from './PicturesButton.tsx';
import { PRODUCT_COLUMNS } from './product-columns.tsx';
import { arrangeShop, newProduct } from './screens.ts';

const FILTERS: Record<ProductFilter, string> = {
  hidden: 'Hidden',
  soldOut: 'Out of stock',
  promoted: 'On promotion',
  discounted: 'With a bulk discount',
  limited: 'With a monthly limit',
  freeShipping: 'With free delivery',
  bundles: 'Bundles',
};

function HideButton({ product: { id, name, isHidden } }: { product: ProductSummary }): ReactElement {
  const text = isHidden ? 'Show' : 'Hide';
  return (
    <CommandButton
      size="small"
      text={text}
      aria-label={`${text} ${name}`}
      call={setProductHidden}
      input={{ id, isHidden: !isHidden }}
      done={`${name} is ${isHidden ? 'on sale' : 'hidden'}`}
    />
  );
}

export default function ProductsPage(): ReactElement {
  const list = useList(listProducts);
  const { input, onChange } = list;
  const { types = [] } = useCall(listProductTypes, {}).data ?? {};
  const lacksSuppliers = useCall(listSuppliers, { limit: 1 }).data?.total === 0;

  const importing = <ScreenButton screen={importAndExport} icon="import" text="Import a file" />;
  return (
    <Page
      lead="What clinics can order from the shop."
      actions={
        !lacksSuppliers && (
          <>
            <ScreenButton screen={arrangeShop} icon="sort" />
            <AddButton screen={newProduct} />
          </>
        )
      }
    >
      <ListFrame
        {...list}
        noun="the catalogue"
        filters={
          <>
            <Filter
              name="type"
              label="Type"
              all="All types"
              options={{
                ...PRODUCT_TYPE_LABELS,
                ...Object.fromEntries(types.map(({ type, name, count }) => [type, `${name} (${count})`])),
              }}
              value={input.type}
              onChange={onChange}
            />
            <Filter
              name="filter"
              label="Show"
              all="All products"
              options={FILTERS}
              value={input.filter}
              onChange={onChange}
            />
          </>
        }
        columns={PRODUCT_COLUMNS.toSpliced(1, 0, {
          title: 'Supplier',
          cell: ({ supplierId, supplierName }) => (
            <ScreenLink screen={supplier} values={{ supplierId }}>
              {supplierName}
            </ScreenLink>
          ),
        })}
        actions={(product) => (
          <>
            <PicturesButton product={product} />
            <HideButton product={product} />
          </>
        )}
        empty={
          lacksSuppliers
            ? {
                icon: 'truck',
                title: 'Begin with a supplier',
                description: "Import a supplier's price list, or add the supplier and then its products.",
                action: (
                  <div className="actions">
                    {importing}
                    <AddButton screen={newSupplier} />
                  </div>
                ),
              }
            : {
                icon: 'cube',
                title: 'No products yet',
                description:
                  'Add a product, or import a spreadsheet of them. Every clinic can order it at once.',
                action: importing,
              }
        }
      />
    </Page>
  );
}
