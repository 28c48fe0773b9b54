import type { ReactElement } from 'react';
import { SESSION_RECORDING } from '#shared/constants.ts';
import { TickField } from '../../ui/form/choice-fields.tsx';
import { FormSection } from '../../ui/form/Form.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { SettingsFrame } from './SettingsFrame.tsx';
import { StateRules } from './StateRules.tsx';

export default function FeaturesPage(): ReactElement {
  return (
    <SettingsFrame lead="Switches for the whole network.">
      <FormSection title="Shop">
        <TickField
          name="isShopOpen"
          label="The shop takes orders"
          help="While it is off, clinics see a notice. Their carts and orders stay."
        />
      </FormSection>
      <FormSection
        title="Prescription stock"
        lead="In these states, an order of it needs a doctor's approval unless a doctor places it. This is a reading of public summaries, not advice: check it, and keep it current."
      >
        <StateRules name="prescriberRules" />
      </FormSection>
      <FormSection title="Feature flags" lead="Programs can read these through the API too.">
        <TickField name="flags.drugbook-batch-optional" label="Batch numbers are optional in a treatment" />
        <TickField name="flags.web-patient-documents" label="Patients have a files tab" />
        <TickField
          name="flags.web-session-replay-heatmap"
          label="Record how the shop is used"
          help={`For replays and heat maps, from ${SESSION_RECORDING.samplePercent}% of sign-ins. Words and pictures are masked, and no page that can show a patient is recorded. Tell your members first.`}
        />
        <TextField
          name="flags.fresh-health-form-url"
          label="Outside intake form"
          type="url"
          placeholder="https://"
          help="Staff can copy this address from each patient's record."
          isOptional
        />
      </FormSection>
    </SettingsFrame>
  );
}
