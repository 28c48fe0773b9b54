import { Callout, FormGroup } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { formatQuantity } from '#shared/values/quantity.ts';
import { type Chart, totalsBy } from '#shared/visits/chart.ts';
import { CHECK_LABELS } from '#shared/visits/checklist.ts';
import { completeVisit, type VisitRecord } from '#shared/visits/contract.ts';
import { scrollToTop } from '../../app/scrolling.ts';
import { useWorkspace } from '../../app/workspace.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { Tick } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { InstantField } from '../../ui/form/text-fields.tsx';
import { Facts } from '../../ui/Panel.tsx';
import type { Copy } from './autosave.ts';

function describeAftercare(email: string, hasMailServer: boolean): string {
  if (email && hasMailServer) return `Emailed to ${email}`;
  return `There is no ${email ? 'mail server' : 'email address'}, so print it afterwards.`;
}

/** `chart` is the one that was on screen as this opened. If it has changed since, the server refuses. */
export function CompleteDialog({
  visit,
  chart: { value, version },
  onClose,
}: DialogProps & { visit: VisitRecord; chart: Copy<Chart> }): ReactElement {
  const { id, patient, patientName, timeZone, checklist } = visit;
  const isTreatment = value.treatmentPlans.length > 0;
  const { hasMailServer } = useWorkspace().user;
  const form = useCallForm(completeVisit, {
    values: { id, version, treatedAt: null },
    onSaved: closing(isTreatment ? 'Treatment completed' : 'Visit finished', () => {
      onClose();
      scrollToTop();
    }),
  });
  const isEarlier = useWatch({ control: form.methods.control, name: 'treatedAt' }) !== null;

  if (!isTreatment) {
    return (
      <FormDialog form={form} title="Finish without treatment" submitText="Finish visit" onClose={onClose}>
        <p>
          Nothing is charted, so this goes on {patientName}'s record as a consultation. Its notes and photos
          stay, and a script request is withdrawn.
        </p>
      </FormDialog>
    );
  }
  const missing = checklist.filter(({ isMet }) => !isMet).map(({ name }) => CHECK_LABELS[name].toLowerCase());
  const doses = totalsBy(value.treatmentPlans, ({ productId, batchId }) => productId + batchId).map(
    ({ productName, quantity, unit, batchId, batchNumber }) => {
      const wasted = value.wastage.find((waste) => waste.batchId === batchId);
      return `${formatQuantity(quantity, unit)} of ${productName}${batchNumber && `, batch ${batchNumber}`}${wasted ? `, and ${formatQuantity(wasted.quantity, unit)} wasted` : ''}`;
    },
  );
  return (
    <FormDialog
      form={form}
      title={`Complete ${patientName}'s treatment`}
      submitText="Complete treatment"
      onClose={onClose}
    >
      {missing.length > 0 && !isEarlier && !form.isSaving && (
        <FormGroup>
          <Callout intent="warning" compact>
            Still missing: {[...new Set(missing)].join(', ')}.
          </Callout>
        </FormGroup>
      )}
      <div className="flush-facts">
        <Facts
          facts={{
            'Into the drug book, in your name': doses.join('\n'),
            Aftercare: describeAftercare(patient.email, hasMailServer),
            Afterwards: 'The chart changes only by a signed amendment.',
          }}
        />
      </div>
      <Tick
        label="It was given earlier, not just now"
        checked={isEarlier}
        onChange={(checked) => form.methods.setValue('treatedAt', checked ? new Date().toISOString() : null)}
      />
      {isEarlier && (
        <InstantField
          name="treatedAt"
          label="Given at"
          timeZone={timeZone}
          help="On the clinic's clock. The checklist is applied as it stood then."
        />
      )}
    </FormDialog>
  );
}
