import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { createSupplier, getSupplier, type Supplier, updateSupplier } from '#shared/suppliers/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { useFinish } from '../../ui/form/finish.ts';
import { FieldRow, FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { suppliers } from './screens.ts';

function SupplierForm({ supplier }: { supplier?: Supplier }): ReactElement {
  const back = useLinks().to(suppliers);
  const form = useCallForm(supplier ? updateSupplier : createSupplier, {
    values: supplier ?? { name: '', email: '', contactName: '', phone: '' },
    onSaved: useFinish('Supplier saved', back),
  });
  return (
    <Page title={supplier?.name}>
      <FormFrame form={form} submitText="Save supplier" cancelTo={back}>
        <FormSection
          title="Supplier"
          lead="A supplier is told of its own part of each order, and of no other."
        >
          <TextField name="name" label="Name" isFirst />
          <TextField name="email" label="Email for orders" type="email" />
          <FieldRow>
            <TextField name="contactName" label="Contact" isOptional />
            <TextField name="phone" label="Phone" type="tel" isOptional />
          </FieldRow>
        </FormSection>
      </FormFrame>
    </Page>
  );
}

export default function SupplierPage(): ReactElement {
  const { supplierId: id = '' } = useParams();
  const query = useCall(getSupplier, { id }, { enabled: id !== '' });
  return id ? (
    <RecordPage query={query}>{(supplier) => <SupplierForm supplier={supplier} />}</RecordPage>
  ) : (
    <SupplierForm />
  );
}
