import { screen } from '../../app/screen.ts';

export const suppliers = screen({
  path: 'store/suppliers',
  title: 'Suppliers',
  icon: 'truck',
  needs: 'Catalogue',
  page: () => import('./SuppliersPage.tsx'),
});

export const newSupplier = screen({
  path: 'store/suppliers/add',
  title: 'Add supplier',
  parent: suppliers,
  needs: 'Catalogue',
  page: () => import('./SupplierPage.tsx'),
});

export const editSupplier = screen({
  path: 'store/suppliers/edit/:supplierId',
  title: 'Supplier',
  parent: suppliers,
  needs: 'Catalogue',
  page: () => import('./SupplierPage.tsx'),
});
