import { HTMLSelect } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { browseShop, PRODUCT_TYPE_LABELS, type ShopProduct } from '#shared/catalogue/contract.ts';
import { LISTS } from '#shared/constants.ts';
import { useClinic, useLinks } from '../../app/workspace.ts';
import { optionsOf } from '../../ui/form/choice-fields.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { Empty } from '../../ui/list/ListFrame.tsx';
import { Pager } from '../../ui/list/Pager.tsx';
import { SearchBox } from '../../ui/list/SearchBox.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { AddToCart } from '../cart/AddToCart.tsx';
import { PackPicture } from './PackPicture.tsx';
import { Price } from './Price.tsx';
import { describePack } from './ProductLabel.tsx';
import { shopProduct } from './screens.ts';

const ORDERS = {
  'name asc': 'Name, A to Z',
  'name desc': 'Name, Z to A',
  'price asc': 'Lowest price',
  'price desc': 'Highest price',
};

function ProductCard({ product }: { product: ShopProduct }): ReactElement {
  return (
    <li className="panel product-card">
      <Link to={useLinks().to(shopProduct, { id: product.id })}>
        <PackPicture product={product} />
        <div>
          <h2>{product.name}</h2>
          <small>{describePack(product)}</small>
        </div>
      </Link>
      <footer>
        <Price product={product} />
        <AddToCart product={product} />
      </footer>
    </li>
  );
}

export default function ShopPage(): ReactElement {
  const clinic = useClinic();
  const { query, input, onChange } = useList(browseShop, { clinicId: clinic.id, limit: LISTS.shopPageSize });

  function sortBy(order: string): void {
    const [sort, dir] = order.split(' ');
    onChange({ sort, dir });
  }

  return (
    <Page lead={`Ordering for ${clinic.name}. Prices are for one pack, before tax.`}>
      <div className="toolbar" id="products">
        <SearchBox label="Search the shop" value={input.search} onChange={onChange} />
        <Filter
          name="type"
          label="Type"
          all="All types"
          options={PRODUCT_TYPE_LABELS}
          value={input.type}
          onChange={onChange}
        />
        <span className="spacer" />
        <HTMLSelect
          aria-label="Sort by"
          iconName="caret-down"
          options={optionsOf(ORDERS)}
          value={`${input.sort} ${input.dir}`}
          onChange={(event) => sortBy(event.target.value)}
        />
      </div>
      <Loaded query={query}>
        {(list) =>
          list.total === 0 ? (
            <Empty
              state={{
                icon: 'shop',
                title: 'Nothing is on sale yet',
                description: 'Products appear here as soon as a super admin adds them to the catalogue.',
              }}
            />
          ) : (
            <>
              <ul className="shelf">
                {list.items.map((product) => (
                  <ProductCard key={product.id} product={product} />
                ))}
              </ul>
              <Pager list={list} onChange={onChange} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
