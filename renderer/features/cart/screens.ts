import { screen } from '../../app/screen.ts';
import { shop } from '../catalogue/screens.ts';

export const checkout = screen({
  path: 'checkout',
  title: 'Checkout',
  parent: shop,
  needs: 'Shop',
  isPerClinic: true,
  isPartOfShop: true,
  page: () => import('./CheckoutPage.tsx'),
});
