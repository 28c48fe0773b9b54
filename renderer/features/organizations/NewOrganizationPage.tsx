import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { createOrganization } from '#shared/organizations/contract.ts';
import { useLinks, useScreen } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { Tick } from '../../ui/form/choice-fields.tsx';
import { useFinish } from '../../ui/form/finish.ts';
import { FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { Page } from '../../ui/Page.tsx';
import { useAdded } from '../people/added.ts';
import { BLANK_IDENTITY, IdentityFields } from '../people/fields.tsx';
import { OrganizationFields } from './fields.tsx';
import { franchises, newFranchise, organizations } from './screens.ts';

export default function NewOrganizationPage(): ReactElement {
  const isFranchise = useScreen() === newFranchise;
  const back = useLinks().to(isFranchise ? franchises : organizations);
  const [added, finish] = [useAdded(), useFinish('Saved', back)];
  const form = useCallForm(createOrganization, {
    values: {
      kind: isFranchise ? 'franchise' : 'business',
      name: '',
      taxNumber: '',
      phone: '',
      address: '',
      owner: BLANK_IDENTITY,
    },
    onSaved: (result, { owner }) => (result.owner && owner ? added(result.owner, owner, back) : finish()),
  });
  const hasOwner = Boolean(useWatch({ control: form.methods.control, name: 'owner' }));
  return (
    <Page>
      <FormFrame
        form={form}
        submitText={isFranchise ? 'Save franchise' : 'Save organisation'}
        cancelTo={back}
      >
        <FormSection title="Business" lead="Only the name is needed now. Its owner can fill in the rest.">
          <OrganizationFields />
        </FormSection>
        <FormSection title="Owner" lead="They get a link to choose a password.">
          <Tick
            label="Name the owner now"
            checked={hasOwner}
            onChange={(isOn) => form.methods.setValue('owner', isOn ? BLANK_IDENTITY : null)}
          />
          {hasOwner && <IdentityFields within="owner." />}
        </FormSection>
      </FormFrame>
    </Page>
  );
}
