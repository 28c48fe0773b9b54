import './clinics.css';
import { Fragment, type ReactElement } from 'react';
import { useFieldArray } from 'react-hook-form';
import { type ClinicRecord, saveOpeningHours } from '#shared/clinics/contract.ts';
import { WEEKDAYS } from '#shared/clinics/hours.ts';
import { DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { Tick } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { Panel } from '../../ui/Panel.tsx';

const USUAL_DAY = { opens: '09:00', closes: '17:00' };

function HoursDialog({ clinic, onClose }: DialogProps & { clinic: ClinicRecord }): ReactElement {
  const form = useCallForm(saveOpeningHours, {
    values: { clinicId: clinic.id, hours: clinic.hours },
    onSaved: closing('Opening hours saved', onClose),
  });
  const { fields, append, remove } = useFieldArray({ control: form.methods.control, name: 'hours' });
  const open = (weekday: number): void =>
    append({ ...(form.methods.getValues('hours').at(-1) ?? USUAL_DAY), weekday }, { shouldFocus: false });
  return (
    <FormDialog form={form} title="Opening hours" submitText="Save hours" onClose={onClose}>
      {WEEKDAYS.map((day, index) => {
        const at = fields.findIndex(({ weekday }) => weekday === index + 1);
        return (
          <div key={day} className="opening-day">
            <Tick
              label={day}
              checked={at >= 0}
              onChange={(isOpen) => (isOpen ? open(index + 1) : remove(at))}
            />
            {at >= 0 && (
              <Fragment key={at}>
                <TextField name={`hours.${at}.opens`} label={`${day} opens`} type="time" />
                <TextField name={`hours.${at}.closes`} label={`${day} closes`} type="time" />
              </Fragment>
            )}
          </div>
        );
      })}
    </FormDialog>
  );
}

export function HoursPanel({ clinic }: { clinic: ClinicRecord }): ReactElement {
  return (
    <Panel
      title="Opening hours"
      aside={
        !clinic.closedAt && (
          <DialogButton
            size="small"
            text="Edit hours"
            dialog={(props) => <HoursDialog {...props} clinic={clinic} />}
          />
        )
      }
    >
      {clinic.hours.length === 0 ? (
        <p className="panel-body quiet">No hours are set.</p>
      ) : (
        <dl className="panel-body hours">
          {WEEKDAYS.map((day, index) => {
            const hours = clinic.hours.find(({ weekday }) => weekday === index + 1);
            return (
              <Fragment key={day}>
                <dt>{day}</dt>
                <dd>{hours ? `${hours.opens} to ${hours.closes}` : 'Closed'}</dd>
              </Fragment>
            );
          })}
        </dl>
      )}
    </Panel>
  );
}
