import { FormGroup, type Intent } from '@blueprintjs/core';
import { type ReactElement, type ReactNode, useEffect, useId } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { useFormStatus } from './call-form.ts';

export interface FieldProps {
  /** The dotted path of the value in the call's input. */
  name: string;
  label: string;
  help?: ReactNode;
  isOptional?: boolean;
}

export interface BoundField {
  value: unknown;
  onChange: (value: unknown) => void;
  /** Lets an error move the focus to the control. */
  receiveControl: (element: HTMLElement | null) => void;
  error: string | undefined;
  intent: Intent;
  /** Ties the control to its label and its message. */
  attributes: { id: string; name: string; 'aria-invalid': boolean; 'aria-describedby': string };
}

export function useField(name: string): BoundField {
  const id = useId();
  const { fields } = useFormStatus();
  const { setError, clearErrors } = useFormContext();
  const { field, fieldState } = useController({ name });

  useEffect(() => {
    fields.set(name, (message, shouldFocus) => setError(name, { message }, { shouldFocus }));
    return () => void fields.delete(name);
  }, [fields, name, setError]);

  const error = fieldState.error?.message;
  return {
    value: field.value,
    onChange(value) {
      // A message about what was there before must not stand beside what is there now.
      clearErrors(name);
      field.onChange(value);
    },
    receiveControl: field.ref,
    error,
    intent: error ? 'danger' : 'none',
    attributes: { id, name, 'aria-invalid': error !== undefined, 'aria-describedby': `${id}-message` },
  };
}

export function Labelled({
  field,
  label,
  help,
  isOptional,
  children,
}: Omit<FieldProps, 'name'> & { field: BoundField; children: ReactNode }): ReactElement {
  const { error, intent, attributes } = field;
  const message = error ?? help;
  return (
    <FormGroup
      label={label}
      labelFor={attributes.id}
      labelInfo={isOptional && '(optional)'}
      intent={intent}
      helperText={
        message && (
          <span id={attributes['aria-describedby']} role={error && 'alert'}>
            {message}
          </span>
        )
      }
    >
      {children}
    </FormGroup>
  );
}

/** What every Blueprint text control takes from its field. */
export function inputProps(
  field: BoundField,
): BoundField['attributes'] & { inputRef: BoundField['receiveControl']; intent: Intent } {
  return { ...field.attributes, inputRef: field.receiveControl, intent: field.intent };
}
