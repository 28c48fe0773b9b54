import './cart.css';
import { Classes, Icon } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { sum } from '#shared/values/decimal.ts';
import { countOf } from '#shared/values/text.ts';
import { useLinks } from '../../app/workspace.ts';
import { checkout } from './screens.ts';
import { useCartLines } from './use-cart.ts';

export function CartButton(): ReactElement {
  const packs = sum(useCartLines().map((line) => line.quantity));
  return (
    <Link
      to={useLinks().to(checkout)}
      className={`${Classes.BUTTON} ${Classes.MINIMAL}`}
      aria-label={`Cart, ${countOf(packs, 'pack')}`}
    >
      <Icon icon="shopping-cart" />
      <span className={Classes.BUTTON_TEXT}>Cart</span>
      {packs > 0 && <span className="cart-count">{packs}</span>}
    </Link>
  );
}
