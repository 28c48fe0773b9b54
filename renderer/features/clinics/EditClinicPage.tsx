import type { ReactElement } from 'react';
import { listLevels } from '#shared/account-levels/contract.ts';
import { type Clinic, getClinic, updateClinic } from '#shared/clinics/contract.ts';
import { LISTS } from '#shared/constants.ts';
import { useCall } from '../../app/calls.ts';
import { useApp } from '../../app/session.ts';
import { useHolds, useLinks, useParameter } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { SelectField } from '../../ui/form/choice-fields.tsx';
import { useFinish } from '../../ui/form/finish.ts';
import { FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { RateField } from '../../ui/form/number-fields.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { ClinicFields } from './ClinicFields.tsx';
import { ClinicSwitches } from './ClinicSwitches.tsx';
import { clinic as clinicScreen } from './screens.ts';
import { useSuburbs } from './suburbs.ts';

function PricingSection(): ReactElement {
  const { region } = useApp().installation;
  const levels = useCall(listLevels, { limit: LISTS.maxPageSize }).data?.items ?? [];
  return (
    <FormSection title="Pricing" lead="A level's discount applies to every product in the shop.">
      <SelectField
        name="accountLevelId"
        label="Account level"
        none="None: list prices"
        options={levels.map(({ id, name }) => ({ value: id, label: name }))}
      />
      {region === 'US' && (
        <RateField
          name="ownSalesTaxRate"
          label="Sales tax at this address"
          isOptional
          help="Left empty, it comes from TaxJar or the state's rate. Enter 0 for an exempt clinic."
        />
      )}
    </FormSection>
  );
}

function ClinicForm({ clinic }: { clinic: Clinic }): ReactElement {
  const back = useLinks().to(clinicScreen, { clinicId: clinic.id });
  const form = useCallForm(updateClinic, { values: clinic, onSaved: useFinish('Clinic saved', back) });
  return (
    <Page title={`Edit ${clinic.name}`} lead={clinic.organizationName}>
      <FormFrame form={form} submitText="Save clinic" cancelTo={back}>
        <FormSection
          title="Clinic"
          lead="Orders are delivered to this address. The time zone decides which day an entry belongs to."
        >
          <ClinicFields
            suburbs={useSuburbs()}
            region={useApp().installation.region}
            isPlaceFixed={!useHolds('Business')}
          />
        </FormSection>
        <ClinicSwitches isFixed={!useHolds('Business')} />
        {useHolds('Network') && <PricingSection />}
      </FormFrame>
    </Page>
  );
}

export default function EditClinicPage(): ReactElement {
  return (
    <RecordPage query={useCall(getClinic, { id: useParameter('clinicId') })}>
      {(clinic) => <ClinicForm clinic={clinic} />}
    </RecordPage>
  );
}
