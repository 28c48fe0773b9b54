import type { ReactElement } from 'react';
import { deliveryFeeOf } from '#shared/cart/pricing.ts';
import { getShopProduct, type ShopProduct } from '#shared/catalogue/contract.ts';
import { formatMoney } from '#shared/values/money.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useRegion } from '../../app/session.ts';
import { useClinic, useLinks, useParameter } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Facts } from '../../ui/Panel.tsx';
import { AddToCart, useQuantityInCart } from '../cart/AddToCart.tsx';
import { checkout } from '../cart/screens.ts';
import { PackPicture } from './PackPicture.tsx';
import { Price } from './Price.tsx';
import { describePack } from './ProductLabel.tsx';

function ProductDetail({ product }: { product: ShopProduct }): ReactElement {
  const links = useLinks();
  const { taxFreeName } = useRegion();
  const isInCart = useQuantityInCart(product.id) > 0;
  const { name, brand, isTaxFree, description, drugBook, minimumQuantity, stock } = product;
  const delivery = deliveryFeeOf([product]);

  return (
    <Page
      title={name}
      lead={describePack(product)}
      status={drugBook?.isPrescriptionOnly && <Badge tone="warning">Prescription only</Badge>}
    >
      <div className="panel product-detail">
        <PackPicture product={product} />
        <div className="stack">
          <p>
            <Price product={product} />{' '}
            <span className="muted">a pack, {isTaxFree ? taxFreeName : 'before tax'}</span>
          </p>
          {description && <p>{description}</p>}
          <div className="actions">
            <AddToCart product={product} intent="primary" />
            {isInCart && <LinkButton to={links.to(checkout)} intent="primary" text="Go to checkout" />}
          </div>
          <Facts
            facts={{
              Brand: brand,
              Strength: drugBook?.strength,
              'Shipped by': product.supplierName,
              Delivery: delivery === 0 ? 'Free' : `${formatMoney(delivery)} an order`,
              'Smallest order': minimumQuantity > 1 && countOf(minimumQuantity, 'pack'),
              Available: stock !== null && countOf(stock, 'pack'),
            }}
          />
        </div>
      </div>
    </Page>
  );
}

export default function ShopProductPage(): ReactElement {
  const query = useCall(getShopProduct, { id: useParameter('id'), clinicId: useClinic().id });
  return <RecordPage query={query}>{(product) => <ProductDetail product={product} />}</RecordPage>;
}
