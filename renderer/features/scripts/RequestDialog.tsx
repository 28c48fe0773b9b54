import { Button, Callout, FormGroup, type Intent } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Named } from '#shared/api/fields.ts';
import { findCover } from '#shared/scripts/coverage.ts';
import { listDoctorsToAsk, requestScript } from '#shared/scripts/contract.ts';
import { type Point, totalsByProduct } from '#shared/visits/chart.ts';
import { getOffering, type Offering, type VisitRecord } from '#shared/visits/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useTodayIn } from '../../app/today.ts';
import { useLinks, useWorkspace } from '../../app/workspace.ts';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { namedOptions, SelectField } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { ParagraphField } from '../../ui/form/text-fields.tsx';
import { ScreenButton } from '../../ui/ScreenLink.tsx';
import { EditPatientDialog } from '../patients/PatientDialogs.tsx';
import { ItemsField, itemsFor } from './ItemsField.tsx';
import { OutsideScriptButton } from './OutsideScriptDialog.tsx';
import { script as scriptScreen } from './screens.ts';

interface Props extends DialogProps {
  visit: VisitRecord;
  offering: Offering;
  doctors: Named[];
  points: Point[];
}

function RequestDialog({ visit: { id, patient }, offering, doctors, points, onClose }: Props): ReactElement {
  const myId = useWorkspace().user.id;
  const form = useCallForm(requestScript, {
    values: {
      appointmentId: id,
      doctorId: (doctors.find((doctor) => doctor.id === myId) ?? doctors[0])?.id,
      items: itemsFor(points, offering),
      message: '',
    },
    onSaved: closing('Script requested', onClose),
  });
  return (
    <FormDialog form={form} title="Request a script" submitText="Send request" onClose={onClose}>
      {!(patient.street && patient.suburb) && (
        <FormGroup>
          <Callout intent="warning" compact>
            <div className="actions">
              A script must have the patient's address.
              <span className="spacer" />
              <DialogButton
                size="small"
                text="Add address"
                dialog={(props) => <EditPatientDialog {...props} patient={patient} />}
              />
            </div>
          </Callout>
        </FormGroup>
      )}
      <ItemsField offering={offering} />
      <SelectField
        name="doctorId"
        label="Doctor"
        options={namedOptions(doctors)}
        help="If they do not answer in time, the next is asked."
      />
      <ParagraphField name="message" label="Message" rows={2} isOptional />
    </FormDialog>
  );
}

/** The way to a script from a visit: ask for one, write one's own, or follow the request that is waiting. */
export function RequestButton({
  visit,
  intent,
  isHidden,
}: {
  visit: VisitRecord;
  intent?: Intent;
  /** It gives way to another on the page, unless its dialog is open. */
  isHidden?: boolean;
}): ReactElement | null {
  const { id, patient, clinicId, scripts, chart, timeZone } = visit;
  const myId = useWorkspace().user.id;
  const links = useLinks();
  const navigate = useNavigate();
  const day = useTodayIn(timeZone);
  const [isOpen, setIsOpen] = useState(false);
  const offering = useCall(getOffering, { patientId: patient.id }).data;
  const doctors = useCall(listDoctorsToAsk, { clinicId }).data?.doctors;

  if (isHidden && !isOpen) return null;
  const request = scripts.find(({ status }) => status === 'requested');
  if (request)
    return <ScreenButton screen={scriptScreen} values={{ scriptId: request.id }} size="small" text="Open" />;
  if (!offering || !doctors) return null;
  const uncovered = totalsByProduct(chart.treatmentPlans).filter(
    (total) => findCover(scripts, { ...total, visitId: id, day }).problem,
  );
  const points = chart.treatmentPlans.filter((point) =>
    uncovered.some(({ productId }) => productId === point.productId),
  );
  if (doctors.length === 0)
    return intent ? (
      <OutsideScriptButton patient={patient} timeZone={timeZone} points={points} text="Record" />
    ) : null;

  const items = itemsFor(points, offering);
  if (doctors.some((doctor) => doctor.id === myId) && items.every(({ productId }) => productId)) {
    return (
      <CommandButton
        size="small"
        intent={intent}
        text="Write"
        aria-label="Write a script"
        call={requestScript}
        input={{ appointmentId: id, doctorId: myId, items }}
        done={({ id: scriptId }) => navigate(links.to(scriptScreen, { scriptId }))}
      />
    );
  }
  return (
    <>
      <Button
        size="small"
        intent={intent}
        text="Request"
        aria-label="Request a script"
        onClick={() => setIsOpen(true)}
      />
      {isOpen && (
        <RequestDialog
          visit={visit}
          offering={offering}
          doctors={doctors}
          points={points}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
