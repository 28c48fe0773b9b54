import type { ReactElement } from 'react';
import { TickField } from '../../ui/form/choice-fields.tsx';
import { FormSection } from '../../ui/form/Form.tsx';

export function ClinicSwitches({ isFixed }: { isFixed?: boolean }): ReactElement {
  return (
    <FormSection
      title="Checks"
      lead={isFixed ? "Only the clinic's owner or account holder changes these." : undefined}
    >
      <TickField
        name="requiresWitness"
        label="A discard needs a witness"
        help="Switch this off only for a sole practitioner. Each discard then says that it had none."
        disabled={isFixed}
      />
      <TickField
        name="doctorApprovalFlowEnabled"
        label="A doctor approves orders"
        help="Recorded for the clinic. Checkout does not ask for the approval yet."
        disabled={isFixed}
      />
    </FormSection>
  );
}
