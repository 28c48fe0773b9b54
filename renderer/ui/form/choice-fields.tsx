import { Checkbox, HTMLSelect } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import type { Named } from '#shared/api/fields.ts';
import { foldForSearch } from '#shared/values/text.ts';
import { SearchBox } from '../list/SearchBox.tsx';
import { type FieldProps, Labelled, useField } from './Field.tsx';

export interface Option {
  value: string;
  label: string;
  disabled?: boolean;
}

export function optionsOf(labels: Record<string, string>): Option[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

export function namedOptions(records: Named[] = []): Option[] {
  return records.map(({ id, name }) => ({ value: id, label: name }));
}

/** For a short, fixed list. Records are chosen with a `PickerField`. */
export function SelectField({
  name,
  options,
  onChosen,
  none,
  disabled,
  isFirst,
  ...labels
}: FieldProps & {
  options: Option[];
  onChosen?: (value: string) => void;
  /** The label of a choice that makes the value null. */
  none?: string;
  disabled?: boolean;
  isFirst?: boolean;
}): ReactElement {
  const field = useField(name);
  const chosen = options.find((option) => option.value === field.value);
  const blank = { value: '', label: none ?? 'Choose', disabled: none === undefined };
  return (
    <Labelled field={field} {...labels}>
      <HTMLSelect
        {...field.attributes}
        fill
        disabled={disabled}
        autoFocus={isFirst}
        iconName="caret-down"
        ref={field.receiveControl}
        value={chosen?.value ?? ''}
        options={chosen && !none ? options : [blank, ...options]}
        onChange={({ target: { value } }) => {
          field.onChange(value || null);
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
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Tick({ label, help, checked, disabled, onChange }: TickProps): ReactElement {
  return (
    <Checkbox
      className="tick"
      checked={checked}
      disabled={disabled}
      onChange={(event) => onChange(event.target.checked)}
    >
      {label}
      {help && <small>{help}</small>}
    </Checkbox>
  );
}

export function TickField({
  name,
  ...tick
}: { name: string } & Omit<TickProps, 'checked' | 'onChange'>): ReactElement {
  const field = useField(name);
  return (
    <>
      <Tick {...tick} checked={field.value === true} onChange={field.onChange} />
      {field.error && (
        <p className="field-error below-rows" role="alert">
          {field.error}
        </p>
      )}
    </>
  );
}

const MOST_WITHOUT_SEARCH = 11;

/** Several of a list. */
export function TickListField({
  name,
  label,
  options,
}: {
  name: string;
  label: string;
  /** A forced one shows as ticked, and cannot be changed. */
  options: (Option & { isForced?: boolean })[];
}): ReactElement {
  const field = useField(name);
  const chosen: unknown[] = Array.isArray(field.value) ? field.value : [];
  const [search, setSearch] = useState('');
  const shown = options.filter((option) => foldForSearch(option.label).includes(foldForSearch(search)));
  return (
    <fieldset className="tick-list">
      <legend>{label}</legend>
      {options.length > MOST_WITHOUT_SEARCH && (
        <SearchBox label="Narrow this list" value={search} onChange={(typed) => setSearch(typed.search)} />
      )}
      <div className="ticks">
        {shown.map(({ value, label: text, disabled, isForced = false }) => (
          <Tick
            key={value}
            label={text}
            disabled={isForced || disabled}
            checked={isForced || chosen.includes(value)}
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
