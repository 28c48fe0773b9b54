import type { ReactElement } from 'react';
import { useRegion } from '../../app/session.ts';
import { FieldRow } from '../../ui/form/Form.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';

export function AddressFields({ help = 'A script must have it.' }: { help?: string }): ReactElement {
  const { suburbName, postcodeName, states } = useRegion();
  return (
    <>
      <TextField name="street" label="Street address" help={help} />
      <FieldRow>
        <TextField name="suburb" label={suburbName} />
        <TextField name="state" label="State" suggestions={states.map(({ code }) => code)} />
        <TextField name="postcode" label={postcodeName} />
      </FieldRow>
    </>
  );
}
