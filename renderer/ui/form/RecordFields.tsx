/** Fields whose value is a related record, or several, each kept with its name. */
import { Button, Tag } from '@blueprintjs/core';
import { Suggest } from '@blueprintjs/select';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Named } from '#shared/api/fields.ts';
import type { Page } from '#shared/api/lists.ts';
import { api, type Callable, type Fields } from '../../app/api.ts';
import { Sortable } from '../Sortable.tsx';
import { type BoundField, type FieldProps, inputProps, Labelled, useField } from './Field.tsx';
import { useListField } from './list-field.ts';
import { type Choice, menuOfMatches } from './suggesting.tsx';

const MOST_CHOICES = 30;

/** Where a field finds its choices. */
export interface Source<Found extends Choice = Choice> {
  key: unknown[];
  find: (search: string, signal: AbortSignal) => Promise<Found[]>;
}

export function sourceOf<Row, Found extends Choice>(
  call: Callable<'query', Fields, Page<Row>>,
  describe: (row: Row) => Found,
  fixed: Fields = {},
): Source<Found> {
  return {
    key: [call.path, 'choices', fixed],
    find: async (search, signal) =>
      (await api(call, { ...fixed, search, limit: MOST_CHOICES }, { signal })).items.map(describe),
  };
}

interface SearchProps<Found extends Choice> {
  field: BoundField;
  source: Source<Found>;
  placeholder: string;
  selected?: Found;
  /** Ids that are not offered. */
  taken?: string[];
  onPick: (choice: Found) => void;
  rightElement?: ReactElement;
}

function RecordSearch<Found extends Choice>({
  field,
  source,
  placeholder,
  selected,
  taken = [],
  onPick,
  rightElement,
}: SearchProps<Found>): ReactElement {
  const [search, setSearch] = useState('');
  const matches = useQuery({
    queryKey: [...source.key, search],
    queryFn: ({ signal }) => source.find(search, signal),
    placeholderData: keepPreviousData,
  });
  return (
    <Suggest<Found>
      {...menuOfMatches<Found>(matches)}
      items={matches.data?.filter(({ id }) => !taken.includes(id)) ?? []}
      itemsEqual={(one, other) => one.id === other.id}
      selectedItem={selected ?? null}
      onQueryChange={setSearch}
      onItemSelect={onPick}
      inputProps={{
        ...inputProps(field),
        leftIcon: 'search',
        placeholder,
        maxLength: 200,
        rightElement,
        // Enter picks a record here. It must not also submit the form.
        onKeyDown: (event) => (event.key === 'Enter' ? event.preventDefault() : undefined),
      }}
      resetOnSelect
    />
  );
}

/** Its value is `{ id, name }`, or null. */
export function RecordField({ name, source, ...labels }: FieldProps & { source: Source }): ReactElement {
  const field = useField(name);
  const selected = Named.safeParse(field.value).data;
  const clear = (
    <Button
      variant="minimal"
      icon="cross"
      aria-label={`Clear ${labels.label.toLowerCase()}`}
      onClick={(event) => {
        event.stopPropagation();
        field.onChange(null);
      }}
    />
  );
  return (
    <Labelled field={field} {...labels}>
      <RecordSearch
        field={field}
        source={source}
        placeholder="Type to search"
        selected={selected}
        onPick={field.onChange}
        rightElement={selected && labels.isOptional ? clear : undefined}
      />
    </Labelled>
  );
}

interface ListProps<Found extends Choice> extends FieldProps {
  source: Source<Found>;
  /** What else a new row starts with. */
  extras?: (choice: Found) => Fields;
  /** The fields beside a row, given its dotted path. With it or `isOrdered`, each record has a line of its own. */
  rowFields?: (path: string, record: Named) => ReactNode;
  isOrdered?: boolean;
}

/** Its value is a list of `{ id, name }`. */
export function RecordsField<Found extends Choice>({
  name,
  source,
  extras,
  rowFields,
  isOrdered,
  ...labels
}: ListProps<Found>): ReactElement {
  const { field, rows, append, remove, move } = useListField(name, Named);
  const removeButton = (record: Named, index: number): ReactElement => (
    <Button
      variant="minimal"
      size="small"
      icon="cross"
      aria-label={`Remove ${record.name}`}
      onClick={() => remove(index)}
    />
  );

  function chosen(): ReactElement {
    if (isOrdered)
      return (
        <Sortable
          onMove={move}
          items={rows.map(({ key, value }, index) => ({
            id: key,
            name: value.name,
            content: value.name,
            actions: removeButton(value, index),
          }))}
        />
      );
    if (!rowFields) {
      return (
        <div className="wrapping">
          {rows.map(({ key, value }, index) => (
            <Tag key={key} minimal size="large" className="chosen-tag">
              {value.name} {removeButton(value, index)}
            </Tag>
          ))}
        </div>
      );
    }
    return (
      <ul className="chosen-rows">
        {rows.map(({ key, value }, index) => (
          <li key={key}>
            <span>{value.name}</span>
            {rowFields(`${name}.${index}`, value)}
            {removeButton(value, index)}
          </li>
        ))}
      </ul>
    );
  }

  return (
    <Labelled field={field} {...labels}>
      <RecordSearch
        field={field}
        source={source}
        placeholder="Search to add"
        taken={rows.map(({ value }) => value.id)}
        onPick={(choice) => append({ id: choice.id, name: choice.name, ...extras?.(choice) })}
      />
      {rows.length > 0 && <div className="chosen">{chosen()}</div>}
    </Labelled>
  );
}
