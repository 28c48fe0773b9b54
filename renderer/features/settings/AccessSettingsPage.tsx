import type { ReactElement } from 'react';
import type { Registration } from '#shared/settings/contract.ts';
import { useHolds } from '../../app/workspace.ts';
import { optionsOf, SelectField, TickField } from '../../ui/form/choice-fields.tsx';
import { FormSection } from '../../ui/form/Form.tsx';
import { ParagraphField } from '../../ui/form/text-fields.tsx';
import { SettingsFrame } from './SettingsFrame.tsx';

const REGISTRATIONS: Record<Registration, string> = {
  reviewed: 'Anyone may apply, and we approve each',
  open: 'Anyone may join, with no approval',
  closed: 'By invitation only',
};

export default function AccessSettingsPage(): ReactElement {
  return (
    <SettingsFrame lead="Who may join the network, and on what terms.">
      <FormSection title="Joining">
        <SelectField
          name="registration"
          label="New members"
          options={optionsOf(REGISTRATIONS)}
          help="A member clinic can order prescription stock, so think twice before you drop approval."
        />
        <TickField
          name="adminsNeedTwoStep"
          label="Require two-step sign-in of admins"
          help="Super admins too. Each organisation chooses for its own people."
          disabled={!useHolds('Admins')}
        />
      </FormSection>
      <FormSection
        title="Agreement"
        lead="Owners and nurses accept it before they start. After any change, they are all asked again."
      >
        <ParagraphField
          name="agreement"
          label="Text"
          rows={12}
          help="Leave it empty to ask nobody."
          isOptional
        />
      </FormSection>
    </SettingsFrame>
  );
}
