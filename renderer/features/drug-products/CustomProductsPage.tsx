import type { ReactElement } from 'react';
import { deleteCustomProduct, getCustomProduct, searchDrugProducts } from '#shared/drug-products/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { useClinic } from '../../app/workspace.ts';
import { DialogButton } from '../../ui/buttons.tsx';
import { Fresh } from '../../ui/form/Fresh.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { DeleteButton, EditButton } from '../../ui/list/row-actions.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { ScreenLink } from '../../ui/ScreenLink.tsx';
import { editCustomProduct } from '../clinical-catalogue/screens.ts';
import { EditProductDialog, NewProductDialog } from './CustomProductDialog.tsx';

export default function CustomProductsPage(): ReactElement {
  const clinicId = useClinic().id;
  const list = useList(searchDrugProducts, { clinicId, filter: 'custom' });
  const add = (
    <DialogButton
      intent="primary"
      icon="plus"
      text="Add custom product"
      dialog={(props) => <NewProductDialog {...props} clinicId={clinicId} />}
    />
  );
  return (
    <Page
      lead="Medicines that your organisation gets from outside the shop. Open one to set its treatment type and areas."
      actions={add}
    >
      <ListFrame
        {...list}
        noun="custom products"
        columns={[
          {
            title: 'Product',
            sort: 'name',
            cell: ({ id, name, strength }) => (
              <TwoLines below={strength}>
                <ScreenLink screen={editCustomProduct} values={{ productId: id }}>
                  {name}
                </ScreenLink>
              </TwoLines>
            ),
          },
          { title: 'Counted in', cell: ({ unit }) => unit },
          {
            title: 'Prescription only',
            cell: ({ isPrescriptionOnly }) => (isPrescriptionOnly ? 'Yes' : 'No'),
          },
          {
            title: 'Lasts once mixed',
            cell: ({ mixedLifeHours }) => (mixedLifeHours ? countOf(mixedLifeHours, 'hour') : 'Not mixed'),
          },
        ]}
        actions={(product) => (
          <>
            <EditButton
              name={product.name}
              dialog={(props) => (
                <Fresh read={getCustomProduct} id={product.id} {...props}>
                  {(fresh) => <EditProductDialog {...props} product={fresh} />}
                </Fresh>
              )}
            />
            <DeleteButton call={deleteCustomProduct} record={product} />
          </>
        )}
        empty={{
          icon: 'lab-test',
          title: 'No custom products',
          description: 'Add one, and it can be received into the drug book like any other.',
        }}
      />
    </Page>
  );
}
