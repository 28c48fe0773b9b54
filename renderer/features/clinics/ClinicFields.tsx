import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import type { ClinicDetails } from '#shared/clinics/contract.ts';
import { type Region, REGIONS } from '#shared/values/regions.ts';
import { SelectField } from '../../ui/form/choice-fields.tsx';
import { FieldRow } from '../../ui/form/Form.tsx';
import { RateField } from '../../ui/form/number-fields.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';

export const BLANK_CLINIC: ClinicDetails = {
  name: '',
  street: '',
  suburb: '',
  state: '',
  postcode: '',
  timeZone: '',
  phone: '',
  salesTaxRate: 0,
  requiresWitness: true,
  doctorApprovalFlowEnabled: false,
};

/** The zones that a region's clinics can be in. Each state's usual one is among them. */
function timeZonesOf(region: Region): string[] {
  const usual = REGIONS[region].states.map((state) => state.timeZone);
  return region === 'AU'
    ? Intl.supportedValuesOf('timeZone').filter((zone) => zone.startsWith('Australia/'))
    : [...new Set(usual)];
}

interface Props {
  region: Region;
  /** The path of the clinic inside a larger form, with its dot. */
  within?: string;
  /** For staff, who may not change the state or the time zone. */
  isPlaceFixed?: boolean;
  /** For the network alone, since a buyer does not choose its own tax. */
  asksTaxRate?: boolean;
  /** Offered as the suburb is typed. */
  suburbs?: string[];
}

export function ClinicFields({
  region,
  within = '',
  isPlaceFixed,
  asksTaxRate,
  suburbs,
}: Props): ReactElement {
  const { setValue } = useFormContext();
  const { states, suburbName, postcodeName } = REGIONS[region];
  const suggestTimeZone = (chosen: string): void =>
    setValue(`${within}timeZone`, states.find(({ code }) => code === chosen)?.timeZone, {
      shouldValidate: true,
    });

  return (
    <>
      <TextField name={`${within}name`} label="Clinic name" />
      <TextField name={`${within}street`} label="Street address" />
      <FieldRow>
        <TextField name={`${within}suburb`} label={suburbName} suggestions={suburbs} />
        <TextField name={`${within}postcode`} label={postcodeName} />
      </FieldRow>
      <FieldRow>
        <SelectField
          name={`${within}state`}
          label="State"
          disabled={isPlaceFixed}
          options={states.map(({ code, name }) => ({ value: code, label: name }))}
          onChosen={suggestTimeZone}
        />
        <SelectField
          name={`${within}timeZone`}
          label="Time zone"
          disabled={isPlaceFixed}
          options={timeZonesOf(region).map((zone) => ({
            value: zone,
            label: zone.replace(/.*\//, '').replaceAll('_', ' '),
          }))}
        />
      </FieldRow>
      <FieldRow>
        <TextField name={`${within}phone`} label="Phone" type="tel" isOptional />
        {region === 'US' && asksTaxRate && (
          <RateField
            name={`${within}salesTaxRate`}
            label="Sales tax at this address"
            help="Left empty, it is looked up."
            whenEmpty={0}
            isOptional
          />
        )}
      </FieldRow>
    </>
  );
}
