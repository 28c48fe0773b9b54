import { type ReactElement, useState } from 'react';
import { useParams } from 'react-router-dom';
import type { z } from 'zod';
import {
  createProduct,
  getProduct,
  type Product,
  PRODUCT_TYPE_LABELS,
  ProductType,
  updateProduct,
} from '#shared/catalogue/contract.ts';
import { ORDERING } from '#shared/constants.ts';
import { listSuppliers } from '#shared/suppliers/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useRegion } from '../../app/session.ts';
import { useLinks } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { optionsOf, SelectField, TickField } from '../../ui/form/choice-fields.tsx';
import { useFinish } from '../../ui/form/finish.ts';
import { FieldRow, FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { MoneyField, WholeNumberField } from '../../ui/form/number-fields.tsx';
import { PickerField } from '../../ui/form/PickerField.tsx';
import { ParagraphField, TextField } from '../../ui/form/text-fields.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { DeliverySection, DrugBookSection, usualListing } from './ProductSections.tsx';
import { products } from './screens.ts';

const BLANK: Partial<Product> = {
  name: '',
  brand: '',
  type: 'toxin',
  description: '',
  supplierId: '',
  price: undefined,
  isTaxFree: false,
  minimumQuantity: ORDERING.defaultMinimumQuantity,
  stock: null,
  isFreeShipping: true,
  deliveryFeeTotal: 0,
  customDeliveryFee: null,
  isHidden: false,
  drugBook: usualListing('toxin'),
};

function SupplierPicker({ product }: { product?: Product }): ReactElement {
  const [search, setSearch] = useState('');
  const matches = useCall(listSuppliers, { search }, { keepPrevious: true });
  const known = product && { id: product.supplierId, name: product.supplierName };
  return (
    <PickerField
      name="supplierId"
      label="Supplier"
      matches={matches}
      onSearch={setSearch}
      describe={(supplier) => supplier}
      known={known}
    />
  );
}

function ProductForm({ product }: { product?: Product }): ReactElement {
  const { taxFreeName } = useRegion();
  const back = useLinks().to(products);
  const form = useCallForm<Partial<z.input<typeof Product>>, unknown>(
    product ? updateProduct : createProduct,
    {
      values: product ?? BLANK,
      onSaved: useFinish('Product saved', back),
    },
  );

  function suggestListing(type: string): void {
    if (product) return;
    const [listing, usual] = [form.methods.getValues('drugBook'), usualListing(ProductType.parse(type))];
    const typed = listing && (listing.strength || listing.packQuantity) ? listing : null;
    if (!typed) form.methods.setValue('drugBook', usual);
    else if (usual)
      form.methods.setValue('drugBook', { ...typed, unit: usual.unit, mixedLifeHours: usual.mixedLifeHours });
  }

  return (
    <Page title={product?.name}>
      <FormFrame form={form} submitText="Save product" cancelTo={back}>
        <FormSection title="Product">
          <FieldRow>
            <TextField name="name" label="Name" isFirst />
            <TextField name="brand" label="Brand" isOptional />
          </FieldRow>
          <FieldRow>
            <SupplierPicker product={product} />
            <SelectField
              name="type"
              label="Type"
              options={optionsOf(PRODUCT_TYPE_LABELS)}
              onChosen={suggestListing}
            />
          </FieldRow>
          <ParagraphField name="description" label="Description" rows={2} isOptional />
        </FormSection>
        <FormSection title="Selling" lead="Orders keep the price that they were placed at.">
          <FieldRow>
            <MoneyField name="price" label="Price before tax" />
            <WholeNumberField name="minimumQuantity" label="Smallest order" suffix="packs" />
            <WholeNumberField name="stock" label="Left to sell" suffix="packs" help="Empty for no limit." />
          </FieldRow>
          <TickField name="isTaxFree" label={taxFreeName} />
          <TickField
            name="isHidden"
            label="Hide from the shop"
            help="Past orders and drug books are not affected."
          />
        </FormSection>
        <DrugBookSection />
        <DeliverySection />
      </FormFrame>
    </Page>
  );
}

export default function ProductPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useCall(getProduct, { id }, { enabled: id !== '' });
  return id ? (
    <RecordPage query={query}>{(product) => <ProductForm product={product} />}</RecordPage>
  ) : (
    <ProductForm />
  );
}
