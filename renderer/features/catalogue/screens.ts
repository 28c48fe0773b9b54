import { screen } from '../../app/screen.ts';

export const products = screen({
  path: 'store/products',
  title: 'Catalogue',
  icon: 'cube',
  needs: 'Catalogue',
  page: () => import('./ProductsPage.tsx'),
});

export const newProduct = screen({
  path: 'store/products/create',
  title: 'Add product',
  parent: products,
  needs: 'Catalogue',
  page: () => import('./ProductPage.tsx'),
});

export const editProduct = screen({
  path: 'store/products/:id/edit',
  title: 'Product',
  parent: products,
  needs: 'Catalogue',
  page: () => import('./ProductPage.tsx'),
});

export const shop = screen({
  path: 'shop',
  title: (region) => region.shopTitle,
  icon: 'shop',
  needs: 'Shop',
  isPerClinic: true,
  isPartOfShop: true,
  page: () => import('./ShopPage.tsx'),
});

export const shopProduct = screen({
  path: 'product/:id',
  title: 'Product',
  parent: shop,
  needs: 'Shop',
  isPerClinic: true,
  isPartOfShop: true,
  page: () => import('./ShopProductPage.tsx'),
});
