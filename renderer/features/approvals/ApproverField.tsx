import type { ReactElement } from 'react';
import { listApprovers } from '#shared/approvals/contract.ts';
import { useCall } from '../../app/calls.ts';
import { SelectField } from '../../ui/form/choice-fields.tsx';

export function ApproverField({
  clinicId,
  ...labels
}: {
  clinicId: string;
  label: string;
  none?: string;
}): ReactElement {
  const doctors = useCall(listApprovers, { clinicId }).data?.doctors;
  return (
    <SelectField
      {...labels}
      name="approverId"
      options={doctors?.map(({ id, name }) => ({ value: id, label: name })) ?? []}
      help={
        doctors?.length === 0 &&
        'This clinic has no doctor whose registration is approved and current. Its owner can assign one.'
      }
    />
  );
}
