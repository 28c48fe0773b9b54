import type { ReactElement } from 'react';
import { createBasicClinic } from '#shared/clinics/contract.ts';
import { useRegion } from '../../app/session.ts';
import { useLinks, useOwnOrganizationId } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { SelectField } from '../../ui/form/choice-fields.tsx';
import { FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { Page } from '../../ui/Page.tsx';
import { OwningOrganizationPicker } from '../organizations/fields.tsx';
import { useAdded } from '../people/added.ts';
import { BLANK_IDENTITY, IdentityFields } from '../people/fields.tsx';
import { clinics } from './screens.ts';

export default function OnboardClinicPage(): ReactElement {
  const own = useOwnOrganizationId();
  const back = useLinks().to(clinics);
  const added = useAdded();
  const form = useCallForm(createBasicClinic, {
    values: { organizationId: own ?? '', name: '', state: '', accountHolder: BLANK_IDENTITY },
    onSaved: (result, { accountHolder }) => added(result.accountHolder, accountHolder, back),
  });
  return (
    <Page lead="Name the clinic and who runs it. They complete its address and bank details at their first sign-in.">
      <FormFrame form={form} submitText="Onboard clinic" cancelTo={back}>
        <FormSection title="Clinic">
          {!own && <OwningOrganizationPicker />}
          <TextField name="name" label="Clinic name" />
          <SelectField
            name="state"
            label="State"
            options={useRegion().states.map(({ code, name }) => ({ value: code, label: name }))}
          />
        </FormSection>
        <FormSection title="Account holder" lead="They get a link to sign in with.">
          <IdentityFields within="accountHolder." />
        </FormSection>
      </FormFrame>
    </Page>
  );
}
