import { FormGroup, HTMLSelect } from '@blueprintjs/core';
import { type ReactElement, useId } from 'react';
import { useFormContext } from 'react-hook-form';
import { REGISTERS } from '#shared/credentials/rules.ts';
import {
  createCustomPrescriber,
  type CustomPrescriber,
  getCustomPrescriber,
  listPrescribers,
  PrescriberDetails,
  removeCustomPrescriber,
  updateCustomPrescriber,
} from '#shared/prescribers/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useApp } from '../../app/session.ts';
import { useClinic } from '../../app/workspace.ts';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FieldRow } from '../../ui/form/Form.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { Fresh } from '../../ui/form/Fresh.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { EditButton } from '../../ui/list/row-actions.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';

function PrescriberFields(): ReactElement {
  return (
    <>
      <TextField name="name" label="Name" help="As it should read in the register, with any title." isFirst />
      <FieldRow>
        <TextField
          name="registrationNumber"
          label={REGISTERS[useApp().installation.region].numberName}
          isOptional
        />
        <TextField name="phone" label="Phone" type="tel" isOptional />
      </FieldRow>
      <TextField name="address" label="Address" isOptional />
    </>
  );
}

const detailsOf = ({ registrationNumber, phone, address }: PrescriberDetails): string[] =>
  [registrationNumber, phone, address].filter(Boolean);

function CopyField({ clinicId }: { clinicId: string }): ReactElement | null {
  const id = useId();
  const { setValue } = useFormContext();
  const elsewhere = useCall(listPrescribers, { clinicId }).data?.elsewhere ?? [];
  if (elsewhere.length === 0) return null;

  function copy(prescriber: PrescriberDetails | undefined): void {
    if (!prescriber) return;
    for (const name of PrescriberDetails.keyof().options)
      setValue(name, prescriber[name], { shouldDirty: true, shouldValidate: true });
  }
  return (
    <FormGroup label="Copy from your other clinics" labelFor={id}>
      <HTMLSelect
        id={id}
        fill
        iconName="caret-down"
        options={['Choose…', ...elsewhere.map((each) => [each.name, ...detailsOf(each)].join(' · '))]}
        onChange={({ target }) => copy(elsewhere[target.selectedIndex - 1])}
      />
    </FormGroup>
  );
}

function NewDialog({ clinicId, onClose }: DialogProps & { clinicId: string }): ReactElement {
  const form = useCallForm(createCustomPrescriber, {
    values: { clinicId, name: '', registrationNumber: '', address: '', phone: '' },
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title="New outside prescriber" submitText="Add prescriber" onClose={onClose}>
      <CopyField clinicId={clinicId} />
      <PrescriberFields />
    </FormDialog>
  );
}

function EditDialog({ prescriber, onClose }: DialogProps & { prescriber: CustomPrescriber }): ReactElement {
  const form = useCallForm(updateCustomPrescriber, { values: prescriber, onSaved: onClose });
  return (
    <FormDialog form={form} title={`Edit ${prescriber.name}`} submitText="Save prescriber" onClose={onClose}>
      <PrescriberFields />
    </FormDialog>
  );
}

export function AddPrescriberButton({ clinicId }: { clinicId: string }): ReactElement {
  return (
    <DialogButton
      icon="plus"
      text="Add outside prescriber"
      dialog={(props) => <NewDialog {...props} clinicId={clinicId} />}
    />
  );
}

function OutsideRow({ prescriber }: { prescriber: CustomPrescriber }): ReactElement {
  const { id, name } = prescriber;
  const actions = (
    <>
      <EditButton
        name={name}
        dialog={(props) => (
          <Fresh read={getCustomPrescriber} id={id} {...props}>
            {(fresh) => <EditDialog {...props} prescriber={fresh} />}
          </Fresh>
        )}
      />
      <CommandButton
        size="small"
        text="Remove"
        aria-label={`Remove ${name}`}
        call={removeCustomPrescriber}
        input={{ id }}
        warning={`${name} leaves this list. Entries that name them stay as they are.`}
        done={`${name} removed`}
      />
    </>
  );
  return (
    <Row below={['Outside prescriber', ...detailsOf(prescriber)].join(' · ')} aside={actions}>
      {name}
    </Row>
  );
}

export function PrescriberRows(): ReactElement {
  return (
    <Loaded query={useCall(listPrescribers, { clinicId: useClinic().id })}>
      {({ doctors, custom }) => (
        <Rows empty="No doctor works at this clinic. Add the outside prescribers whose scripts you work from.">
          {[
            ...doctors.map((name) => (
              <Row key={name} below="Works at this clinic">
                {name}
              </Row>
            )),
            ...custom.map((prescriber) => <OutsideRow key={prescriber.id} prescriber={prescriber} />),
          ]}
        </Rows>
      )}
    </Loaded>
  );
}
