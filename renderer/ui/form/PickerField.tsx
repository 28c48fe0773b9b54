import { Suggest } from '@blueprintjs/select';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactElement, useRef, useState } from 'react';
import type { Page } from '#shared/api/lists.ts';
import { type FieldProps, inputProps, Labelled, useField } from './Field.tsx';
import { type Choice, menuOfMatches } from './suggesting.tsx';

interface Props<Row> extends FieldProps {
  /** The records that match what has been typed. */
  matches: UseQueryResult<Page<Row>>;
  onSearch: (search: string) => void;
  describe: (row: Row) => Choice;
  onPicked?: (row: Row) => void;
  /** A record that the form's value may name without its having been picked here. */
  known?: Choice;
  /** Takes the focus when it appears. */
  isFirst?: boolean;
}

/** Picking takes the focus away, which would strand someone who is using the keyboard. */
function focusNextBlank(picker: EventTarget): void {
  if (!(picker instanceof HTMLInputElement) || !picker.form) return;
  const controls = [
    ...picker.form.querySelectorAll<HTMLInputElement>('input, select, textarea, [type=submit]'),
  ];
  controls
    .slice(controls.indexOf(picker) + 1)
    .find((control) => control.value === '' && !control.disabled && control.checkVisibility())
    ?.focus();
}

/** Chooses a related record by searching for it. The form's value is its id. */
export function PickerField<Row>({
  name,
  matches,
  onSearch,
  describe,
  onPicked,
  known,
  isFirst,
  ...labels
}: Props<Row>): ReactElement {
  const field = useField(name);
  const [picked, setPicked] = useState<Choice>();
  const suggest = useRef<Suggest<Choice>>(null);

  return (
    <Labelled field={field} {...labels}>
      <Suggest<Choice>
        ref={suggest}
        {...menuOfMatches<Choice>(matches)}
        items={matches.data?.items.map(describe) ?? []}
        itemsEqual="id"
        selectedItem={
          [picked, known].find((choice) => choice !== undefined && choice.id === field.value) ?? null
        }
        onQueryChange={onSearch}
        onItemSelect={(choice, event) => {
          if (event?.type.startsWith('key')) focusNextBlank(event.target);
          setPicked(choice);
          field.onChange(choice.id);
          const row = matches.data?.items.find((each) => describe(each).id === choice.id);
          if (row) onPicked?.(row);
        }}
        inputProps={{
          ...inputProps(field),
          autoFocus: isFirst,
          leftIcon: 'search',
          placeholder: 'Type to search',
          maxLength: 200,
          onBlur({ relatedTarget }) {
            // Blueprint closes the list on a click or Tab, and not when a scan moves the focus on.
            if (relatedTarget instanceof HTMLInputElement) suggest.current?.setState({ isOpen: false });
          },
          onKeyDown(event) {
            // Enter picks a record here. It must not also submit the form.
            if (event.key === 'Enter') event.preventDefault();
          },
        }}
      />
    </Labelled>
  );
}
