import { Button, InputGroup, TextArea } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { PlainDate } from '#shared/api/fields.ts';
import { formatDate, fromWallClock, toWallClock } from '#shared/values/dates.ts';
import { type FieldProps, inputProps, Labelled, useField } from './Field.tsx';

const asText = (value: unknown): string => (typeof value === 'string' ? value : '');

interface TextProps extends FieldProps {
  type?: 'text' | 'email' | 'tel' | 'url' | 'time';
  placeholder?: string;
  autoComplete?: string;
  /** Takes the focus when it appears. */
  isFirst?: boolean;
  suggestions?: string[];
  rightElement?: ReactElement;
}

export function TextField({
  name,
  type = 'text',
  placeholder,
  autoComplete = 'off',
  isFirst,
  suggestions,
  rightElement,
  ...labels
}: TextProps): ReactElement {
  const field = useField(name);
  const list = suggestions && `${field.attributes.id}-suggestions`;
  return (
    <Labelled field={field} {...labels}>
      <InputGroup
        {...inputProps(field)}
        {...{ type, placeholder, autoComplete, list, rightElement }}
        autoFocus={isFirst}
        value={asText(field.value)}
        onValueChange={field.onChange}
      />
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((suggestion) => (
            <option key={suggestion}>{suggestion}</option>
          ))}
        </datalist>
      )}
    </Labelled>
  );
}

export const PASSWORD_RULE = 'At least 10 characters, with a capital, a small letter, a digit and a symbol.';

export function PasswordField({
  name,
  autoComplete,
  isFirst,
  ...labels
}: FieldProps & {
  autoComplete: 'current-password' | 'new-password' | 'off';
  isFirst?: boolean;
}): ReactElement {
  const field = useField(name);
  const [isShown, setIsShown] = useState(false);
  return (
    <Labelled field={field} {...labels}>
      <InputGroup
        {...inputProps(field)}
        type={isShown ? 'text' : 'password'}
        autoComplete={autoComplete}
        autoFocus={isFirst}
        value={asText(field.value)}
        onValueChange={field.onChange}
        rightElement={
          <Button
            variant="minimal"
            icon={isShown ? 'eye-off' : 'eye-open'}
            aria-label={isShown ? 'Hide' : 'Show'}
            onClick={() => setIsShown(!isShown)}
          />
        }
      />
    </Labelled>
  );
}

/** A new password, typed twice. */
export function NewPasswordFields({ label = 'Password' }: { label?: string }): ReactElement {
  return (
    <>
      <PasswordField name="password" label={label} autoComplete="new-password" help={PASSWORD_RULE} />
      <PasswordField name="confirmPassword" label="Confirm password" autoComplete="new-password" />
    </>
  );
}

export function ParagraphField({
  name,
  rows = 3,
  isFirst,
  ...labels
}: FieldProps & { rows?: number; isFirst?: boolean }): ReactElement {
  const field = useField(name);
  return (
    <Labelled field={field} {...labels}>
      <TextArea
        {...inputProps(field)}
        fill
        rows={rows}
        autoFocus={isFirst}
        value={asText(field.value)}
        onChange={(event) => field.onChange(event.target.value)}
      />
    </Labelled>
  );
}

/** A plain date. Empty is null. The box follows the computer's date order, so the date is repeated in words. */
export function DateField({ name, ...labels }: FieldProps): ReactElement {
  const field = useField(name);
  const { data: date } = PlainDate.safeParse(field.value);
  return (
    <Labelled field={field} help={date && formatDate(date)} {...labels}>
      <InputGroup
        {...inputProps(field)}
        type="date"
        max="9999-12-31"
        value={asText(field.value)}
        onValueChange={(typed) => field.onChange(typed || null)}
      />
    </Labelled>
  );
}

/** An instant, shown and typed on a clinic's own clock. */
export function InstantField({
  name,
  timeZone,
  whenEmpty,
  ...labels
}: FieldProps & { timeZone: string; whenEmpty?: null }): ReactElement {
  const field = useField(name);
  const [initial] = useState(() => asText(field.value) && toWallClock(asText(field.value), timeZone));
  return (
    <Labelled field={field} {...labels}>
      <InputGroup
        {...inputProps(field)}
        type="datetime-local"
        max="9999-12-31T23:59"
        defaultValue={initial}
        onValueChange={(typed) =>
          field.onChange(
            fromWallClock(typed, timeZone) ?? (labels.isOptional || whenEmpty === null ? null : ''),
          )
        }
      />
    </Labelled>
  );
}
