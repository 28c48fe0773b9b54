import type { ReactElement } from 'react';
import { listProducts, type Product, PRODUCT_TYPE_LABELS } from '#shared/catalogue/contract.ts';
import { listSuppliers } from '#shared/suppliers/contract.ts';
import { formatMoney } from '#shared/values/money.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { newSupplier } from '../suppliers/screens.ts';
import { ProductLabel } from './ProductLabel.tsx';
import { editProduct, newProduct } from './screens.ts';

function availability({ isHidden, stock }: Product): ReactElement {
  if (isHidden) return <Badge>Hidden</Badge>;
  if (stock === 0) return <Badge tone="danger">Out of stock</Badge>;
  return <Badge tone="good">{stock === null ? 'On sale' : `${stock} left`}</Badge>;
}

export default function ProductsPage(): ReactElement {
  const links = useLinks();
  const list = useList(listProducts);
  const lacksSuppliers = useCall(listSuppliers, { limit: 1 }).data?.total === 0;

  return (
    <Page
      lead="What clinics can order from the shop."
      actions={
        !lacksSuppliers && (
          <LinkButton to={links.to(newProduct)} intent="primary" icon="plus" text="Add product" />
        )
      }
    >
      <ListFrame
        {...list}
        noun="the catalogue"
        filters={
          <Filter
            name="type"
            label="Type"
            all="All types"
            options={PRODUCT_TYPE_LABELS}
            value={list.input.type}
            onChange={list.onChange}
          />
        }
        columns={[
          {
            title: 'Product',
            sort: 'name',
            cell: (product) => (
              <ProductLabel product={product} to={links.to(editProduct, { id: product.id })} />
            ),
          },
          { title: 'Supplier', cell: ({ supplierName }) => supplierName },
          { title: 'Status', cell: availability },
          {
            title: 'Price before tax',
            sort: 'price',
            isFigure: true,
            cell: ({ price }) => formatMoney(price),
          },
        ]}
        empty={
          lacksSuppliers
            ? {
                icon: 'truck',
                title: 'Begin with a supplier',
                description: 'Add a supplier, then a product, then a nurse who can order it.',
                action: (
                  <LinkButton to={links.to(newSupplier)} intent="primary" icon="plus" text="Add supplier" />
                ),
              }
            : {
                icon: 'cube',
                title: 'No products yet',
                description: 'Add a product, and every clinic can order it at once.',
              }
        }
      />
    </Page>
  );
}
