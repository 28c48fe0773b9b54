import { type ReactElement, useEffect } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate, useSearchParams } from 'react-router-dom';
import {
  createDispenseRequest,
  type Dispensable,
  getDispenseFee,
  listDispensable,
} from '#shared/dispensing/contract.ts';
import { getPatient } from '#shared/patients/contract.ts';
import { formatShortDate } from '#shared/values/dates.ts';
import { formatMoney } from '#shared/values/money.ts';
import { formatQuantity } from '#shared/values/quantity.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic, useLinks } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { QuantityField } from '../../ui/form/number-fields.tsx';
import type { Choice } from '../../ui/form/suggesting.tsx';
import { ParagraphField } from '../../ui/form/text-fields.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { asChoice, PatientPicker } from '../patients/PatientPicker.tsx';
import { dispenseRequest, dispenseRequests } from './screens.ts';

/** One treatment's worth, or what is left. */
const usualLine = ({
  scriptItemId,
  perTreatment,
  available,
}: Dispensable): { scriptItemId: string; quantity: number } => ({
  scriptItemId,
  quantity: Math.min(perTreatment, available),
});

function RequestForm({ initial }: { initial?: Choice }): ReactElement {
  const links = useLinks();
  const navigate = useNavigate();
  const fee = useCall(getDispenseFee, {}).data?.fee;
  const form = useCallForm(createDispenseRequest, {
    values: { patientId: initial?.id ?? '', lines: [], note: '' },
    current: { expectedFee: fee },
    onSaved: ({ id }) => navigate(links.to(dispenseRequest, { id })),
  });
  const { control, setValue, getValues } = form.methods;
  const [patientId, lines] = useWatch({ control, name: ['patientId', 'lines'] });
  const query = useCall(listDispensable, { patientId }, { enabled: patientId !== '' });
  const items = query.data?.items;

  useEffect(() => {
    const typed = getValues('lines');
    setValue(
      'lines',
      (items ?? []).map(
        (item) => typed.find(({ scriptItemId }) => scriptItemId === item.scriptItemId) ?? usualLine(item),
      ),
    );
  }, [items, getValues, setValue]);

  const quantities = (all: Dispensable[]): ReactElement =>
    all.length === 0 ? (
      <p className="quiet">
        This patient has no current script with a treatment left. A doctor signs one during a visit.
      </p>
    ) : (
      <>
        {lines.map(({ scriptItemId }, index) => {
          const item = all.find((each) => each.scriptItemId === scriptItemId);
          const help =
            item &&
            `${item.scriptNumber}, by ${item.prescriberName}, until ${formatShortDate(item.expiresOn)}. ${formatQuantity(item.available, item.unit)} left to dispense.`;
          return (
            item && (
              <QuantityField
                key={scriptItemId}
                name={`lines.${index}.quantity`}
                label={item.productName}
                unit={item.unit}
                whenEmpty={0}
                help={help}
              />
            )
          );
        })}
      </>
    );
  return (
    <FormFrame form={form} submitText="Send request" cancelTo={links.to(dispenseRequests)}>
      <FormSection title="Patient">
        <PatientPicker initial={initial} />
      </FormSection>
      <FormSection
        title="From their scripts"
        lead="Leave empty what is not needed. The pharmacy may round up to whole packs."
      >
        {patientId ? (
          <Loaded query={query}>{(data) => quantities(data.items)}</Loaded>
        ) : (
          <p className="quiet">Choose the patient first.</p>
        )}
      </FormSection>
      <FormSection
        title="Request"
        lead={
          fee === undefined
            ? undefined
            : `The fee is ${formatMoney(fee)} before tax, owed once it is dispensed.`
        }
      >
        <ParagraphField name="note" label="Note to the pharmacy" rows={2} isOptional />
      </FormSection>
    </FormFrame>
  );
}

export default function NewRequestPage(): ReactElement {
  const id = useSearchParams()[0].get('patientId') ?? '';
  const query = useCall(getPatient, { id }, { enabled: id !== '' });
  const clinic = useClinic();
  return (
    <Page lead={`For a patient of ${clinic.name}.`}>
      {id ? (
        <Loaded query={query}>
          {(patient) => (
            <RequestForm initial={patient.clinicId === clinic.id ? asChoice(patient) : undefined} />
          )}
        </Loaded>
      ) : (
        <RequestForm />
      )}
    </Page>
  );
}
