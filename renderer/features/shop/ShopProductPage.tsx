import './shop.css';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { getProductBanners } from '#shared/alerts/contract.ts';
import { deliveryFeeOf } from '#shared/cart/pricing.ts';
import { getShopProduct, type ShopProductDetail } from '#shared/shop/contract.ts';
import { formatDate } from '#shared/values/dates.ts';
import { applyRate, formatMoney, formatRate } from '#shared/values/money.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useRegion } from '../../app/session.ts';
import { useClinic, useLinks, useParameter } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { DialogButton } from '../../ui/buttons.tsx';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Facts } from '../../ui/Panel.tsx';
import { ScreenButton, ScreenLink } from '../../ui/ScreenLink.tsx';
import { Banners } from '../alerts/Banners.tsx';
import { AddToCart, useQuantityInCart } from '../cart/AddToCart.tsx';
import { checkout } from '../cart/screens.ts';
import { Shortfall } from '../cart/SupplierMinimums.tsx';
import { describePack } from '../catalogue/ProductLabel.tsx';
import { EnquiryDialog } from '../feedback/EnquiryDialog.tsx';
import { Gallery } from './Gallery.tsx';
import { useOrigin, useProductLink } from './origin.ts';
import { Price } from './Price.tsx';
import { ProductCards } from './ProductCards.tsx';
import { shopBrand, shopCategory } from './screens.ts';
import { ShareButton } from './ShareButton.tsx';

interface Props {
  product: ShopProductDetail;
}

function Variants({ product: { id, variants } }: Props): ReactElement | null {
  const linkTo = useProductLink();
  if (variants.length < 2) return null;
  return (
    <nav className="wrapping variant-links" aria-label="Variants">
      {variants.map((variant) => (
        <Link
          key={variant.id}
          to={linkTo(variant.id)}
          replace
          aria-current={variant.id === id ? 'true' : undefined}
        >
          {variant.variantName}
          <small>{variant.available === 0 ? 'Out of stock' : formatMoney(variant.clinicPrice)}</small>
        </Link>
      ))}
    </nav>
  );
}

function Tiers({ product: { bulkTiers, clinicPrice } }: Props): ReactElement | null {
  if (bulkTiers.length === 0) return null;
  return (
    <ul className="tiers" aria-label="Bulk discounts">
      {bulkTiers.map(({ minimumQuantity, rate, group }) => (
        <li key={`${minimumQuantity} ${rate} ${group?.id}`}>
          <span>
            {minimumQuantity} or more{group && ` of any ${group.name}`}
          </span>
          <strong>{formatRate(rate)} off</strong>
          <span className="muted">{formatMoney(clinicPrice - applyRate(clinicPrice, rate))} each</span>
        </li>
      ))}
    </ul>
  );
}

function describeStock(available: number | null): string {
  if (available === 0) return 'Out of stock';
  return available === null ? 'In stock' : `${countOf(available, 'pack')} left`;
}

function ProductFacts({ product }: Props): ReactElement {
  const {
    brand,
    drugBook,
    minimumQuantity,
    monthlyLimit,
    orderedThisMonth,
    supplierName,
    supplierMinimum,
    isPromoted,
    promotedUntil,
  } = product;
  const delivery = deliveryFeeOf([product]);
  return (
    <Facts
      facts={{
        'In this bundle': product.contents.map(({ quantity, name }) => `${quantity} × ${name}`).join('\n'),
        Brand: brand && (
          <ScreenLink screen={shopBrand} values={{ slug: brand.slug }}>
            {brand.name}
          </ScreenLink>
        ),
        Strength: drugBook?.strength,
        Stock: describeStock(product.available),
        'Smallest order': minimumQuantity > 1 && countOf(minimumQuantity, 'pack'),
        'Monthly limit':
          monthlyLimit !== null && `${countOf(monthlyLimit, 'pack')}. You have ordered ${orderedThisMonth}.`,
        'Shipped by':
          supplierMinimum > 0 ? `${supplierName}\nOrders from ${formatMoney(supplierMinimum)}` : supplierName,
        Delivery: delivery === 0 ? 'Free' : `${formatMoney(delivery)} an order`,
        'Promotion ends': isPromoted && promotedUntil && formatDate(promotedUntil),
        Code: product.code,
      }}
    />
  );
}

function ProductDetail({ product }: Props): ReactElement {
  const links = useLinks();
  const origin = useOrigin();
  const { taxFreeName } = useRegion();
  const { id, title, isTaxFree, description, related } = product;
  const inCart = useQuantityInCart(id);
  const isInCart = inCart > 0;
  const marks = (
    <>
      {product.isPrescriptionOnly && <Badge tone="warning">Prescription only</Badge>}
      {product.isPromoted && <Badge tone="danger">Promotion</Badge>}
    </>
  );
  const actions = (
    <>
      {origin && <LinkButton to={origin.fromPath} icon="arrow-left" text={origin.back} />}
      <ShareButton path={`/p/${id}`} />
      <DialogButton
        icon="chat"
        text="Ask a question"
        dialog={(props) => <EnquiryDialog {...props} product={product} />}
      />
    </>
  );

  return (
    <Page
      title={title}
      lead={describePack(product)}
      trail={product.categories
        .slice(0, 1)
        .map(({ name, slug }) => ({ title: name, to: links.to(shopCategory, { slug }) }))}
      status={marks}
      actions={actions}
    >
      <div className="storefront">
        <Banners call={getProductBanners} input={{ productId: id }} />
        <div className="panel product-detail">
          <Gallery product={product} />
          <div className="stack">
            <p>
              <Price product={product} />{' '}
              <span className="muted">a pack, {isTaxFree ? taxFreeName : 'before tax'}</span>
            </p>
            {description && <p className="prose">{description}</p>}
            <Variants product={product} />
            <Tiers product={product} />
            <div className="actions">
              <AddToCart product={product} intent="primary" />
              {isInCart && <ScreenButton screen={checkout} intent="primary" text="Go to checkout" />}
            </div>
            {isInCart && product.supplierMinimum > 0 && (
              <Shortfall key={inCart} supplierName={product.supplierName} />
            )}
            <ProductFacts product={product} />
          </div>
        </div>
        {related.length > 0 && (
          <section>
            <h2>More from {product.family?.name}</h2>
            <ProductCards products={related} />
          </section>
        )}
      </div>
    </Page>
  );
}

export default function ShopProductPage(): ReactElement {
  const query = useCall(getShopProduct, { id: useParameter('id'), clinicId: useClinic().id });
  return <RecordPage query={query}>{(product) => <ProductDetail product={product} />}</RecordPage>;
}
