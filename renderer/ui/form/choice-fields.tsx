import { Checkbox, HTMLSelect } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { type FieldProps, Labelled, useField } from './Field.tsx';

export interface Option {
  value: string;
  label: string;
  disabled?: boolean;
}

export function optionsOf(labels: Record<string, string>): Option[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** For a short, fixed list. Records are chosen with a `PickerField`. */
export function SelectField({
  name,
  options,
  onChosen,
  ...labels
}: FieldProps & { options: Option[]; onChosen?: (value: string) => void }): ReactElement {
  const field = useField(name);
  const chosen = options.find((option) => option.value === field.value);
  return (
    <Labelled field={field} {...labels}>
      <HTMLSelect
        {...field.attributes}
        fill
        iconName="caret-down"
        ref={field.receiveControl}
        value={chosen?.value ?? ''}
        options={chosen ? options : [{ value: '', label: 'Choose', disabled: true }, ...options]}
        onChange={({ target: { value } }) => {
          field.onChange(value);
          onChosen?.(value);
        }}
      />
    </Labelled>
  );
}

interface TickProps {
  label: string;
  help?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Tick({ label, help, checked, onChange }: TickProps): ReactElement {
  return (
    <Checkbox className="tick" checked={checked} onChange={(event) => onChange(event.target.checked)}>
      {label}
      {help && <small>{help}</small>}
    </Checkbox>
  );
}

export function TickField({
  name,
  label,
  help,
}: {
  name: string;
  label: string;
  help?: string;
}): ReactElement {
  const field = useField(name);
  return <Tick label={label} help={help} checked={field.value === true} onChange={field.onChange} />;
}

/** Several of a list. */
export function TickListField({
  name,
  label,
  options,
}: {
  name: string;
  label: string;
  options: Option[];
}): ReactElement {
  const field = useField(name);
  const chosen: unknown[] = Array.isArray(field.value) ? field.value : [];
  return (
    <fieldset className="tick-list">
      <legend>{label}</legend>
      <div>
        {options.map(({ value, label: text }) => (
          <Tick
            key={value}
            label={text}
            checked={chosen.includes(value)}
            onChange={(checked) =>
              field.onChange(checked ? [...chosen, value] : chosen.filter((each) => each !== value))
            }
          />
        ))}
      </div>
      {field.error && (
        <p className="field-error" role="alert">
          {field.error}
        </p>
      )}
    </fieldset>
  );
}
