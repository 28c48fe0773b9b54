import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { type Cart, getCart, removeFromCart } from '#shared/cart/contract.ts';
import { formatMoney } from '#shared/values/money.ts';
import { useCommand } from '../../app/calls.ts';
import { useClinic, useLinks } from '../../app/workspace.ts';
import { type Column, DataTable } from '../../ui/list/DataTable.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { ProductLabel } from '../catalogue/ProductLabel.tsx';
import { shopProduct } from '../catalogue/screens.ts';
import { AddToCart } from './AddToCart.tsx';
import { describeDelivery } from './TotalsList.tsx';

export function CartLines({ cart }: { cart: Cart }): ReactElement {
  const links = useLinks();
  const clinicId = useClinic().id;
  const remove = useCommand(removeFromCart, { changes: getCart });
  const removeColumn: Column<{ id: string; name: string }> = {
    title: 'Remove',
    isFigure: true,
    isTitleHidden: true,
    cell: ({ id, name }) => (
      <Button
        variant="minimal"
        icon="trash"
        aria-label={`Remove ${name}`}
        onClick={() => remove.mutate({ clinicId, productStoreId: id })}
      />
    ),
  };

  return (
    <div className="stack cart-lines">
      {cart.suppliers.map((supplier) => (
        <Panel
          key={supplier.id}
          title={supplier.name}
          aside={<span className="muted">{describeDelivery(supplier.deliveryFee)}</span>}
        >
          <DataTable
            rows={supplier.lines.map((line) => ({ ...line, id: line.product.id, name: line.product.name }))}
            columns={[
              {
                title: 'Product',
                cell: ({ id, product, problem }) => (
                  <>
                    <ProductLabel product={product} to={links.to(shopProduct, { id })} />
                    {problem && <p className="field-error">{problem}</p>}
                  </>
                ),
              },
              { title: 'Each', isFigure: true, cell: ({ unitPrice }) => formatMoney(unitPrice) },
              { title: 'Packs', isFigure: true, cell: ({ product }) => <AddToCart product={product} /> },
              { title: 'Before tax', isFigure: true, cell: ({ net }) => formatMoney(net) },
              removeColumn,
            ]}
          />
        </Panel>
      ))}
      {cart.inactive.length > 0 && (
        <Panel title="No longer on sale" aside={<span className="muted">These will not be ordered</span>}>
          <DataTable
            rows={cart.inactive.map((line) => ({ ...line, id: line.productStoreId }))}
            columns={[
              { title: 'Product', cell: ({ name }) => name },
              { title: 'Packs', isFigure: true, cell: ({ quantity }) => quantity },
              removeColumn,
            ]}
          />
        </Panel>
      )}
    </div>
  );
}
