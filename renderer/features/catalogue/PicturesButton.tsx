import type { ReactElement } from 'react';
import { getProduct, setProductPictures } from '#shared/catalogue/contract.ts';
import { type Product, type ProductSummary } from '#shared/catalogue/product.ts';
import { DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { Fresh } from '../../ui/form/Fresh.tsx';
import { PicturesField } from './PictureFields.tsx';

function PicturesDialog({
  product: { id, name, pictures },
  onClose,
}: DialogProps & { product: Product }): ReactElement {
  const form = useCallForm(setProductPictures, {
    values: { id, pictures },
    onSaved: closing('Pictures saved', onClose),
  });
  return (
    <FormDialog form={form} title={`Pictures of ${name}`} submitText="Save pictures" onClose={onClose}>
      <p className="dialog-lead">The shop shows the first on the product's card.</p>
      <PicturesField name="pictures" />
    </FormDialog>
  );
}

/** Changes a product's pictures from the list, without its whole form. */
export function PicturesButton({ product: { id, name } }: { product: ProductSummary }): ReactElement {
  return (
    <DialogButton
      size="small"
      text="Pictures"
      aria-label={`Pictures of ${name}`}
      dialog={(props) => (
        <Fresh read={getProduct} id={id} {...props}>
          {(product) => <PicturesDialog {...props} product={product} />}
        </Fresh>
      )}
    />
  );
}
