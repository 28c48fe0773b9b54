import type { ReactElement } from 'react';
import { createSupplier } from '#shared/suppliers/contract.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';

interface Props extends DialogProps {
  name?: string;
  onAdded?: (supplierId: string) => void;
}

export function NewSupplierDialog({ name = '', onAdded, onClose }: Props): ReactElement {
  const form = useCallForm(createSupplier, {
    values: { name, email: '' },
    onSaved({ id }) {
      onAdded?.(id);
      onClose();
    },
  });
  return (
    <FormDialog form={form} title="New supplier" submitText="Add supplier" onClose={onClose}>
      <TextField name="name" label="Name" isFirst={name === ''} />
      <TextField
        name="email"
        label="Email for orders"
        type="email"
        help="The rest of its details can wait, under Suppliers."
        isFirst={name !== ''}
      />
    </FormDialog>
  );
}
