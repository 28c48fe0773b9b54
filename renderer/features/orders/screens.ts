import { screen } from '../../app/screen.ts';

export const orders = screen({
  path: 'orders',
  title: 'Orders',
  icon: 'box',
  needs: 'Shop',
  page: () => import('./OrdersPage.tsx'),
});

export const order = screen({
  path: 'orders/:orderId',
  title: 'Order',
  parent: orders,
  needs: 'Shop',
  page: () => import('./OrderPage.tsx'),
});

export const orderComplete = screen({
  path: 'order-complete',
  title: 'Order complete',
  parent: orders,
  needs: 'Shop',
  page: () => import('./OrderCompletePage.tsx'),
});
