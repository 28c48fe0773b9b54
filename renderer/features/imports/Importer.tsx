/** From an uploaded file to its import: the columns, any doubt about the notation, and the preview. */
import './imports.css';
import { Button, Callout, HTMLSelect, RadioGroup } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import type { Named } from '#shared/api/fields.ts';
import { type ImportKind, IMPORTS } from '#shared/imports/columns.ts';
import {
  Notation,
  type Preview,
  previewImport,
  type Question,
  type Reading,
  runImport,
} from '#shared/imports/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall, useCommand } from '../../app/calls.ts';
import { Badge } from '../../ui/Badge.tsx';
import { optionsOf } from '../../ui/form/choice-fields.tsx';
import { DataTable, TwoLines } from '../../ui/list/DataTable.tsx';
import { Pending } from '../../ui/Loaded.tsx';
import { Panel, WithAside } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Rows.tsx';
import { toast } from '../../ui/toast.ts';
import { UnknownSuppliers, WholeFileSupplier } from './SuppliersPanel.tsx';

type OnChange = (changes: Partial<Reading>) => void;

const ANSWERS: Record<keyof Notation, Record<string, string>> = {
  decimalMark: { point: 'Decimals follow a point: 1,234.50', comma: 'Decimals follow a comma: 1.234,50' },
  dateOrder: { dayFirst: 'The day comes first: 31/03/2027', monthFirst: 'The month comes first: 03/31/2027' },
};

function Doubt({
  question: { about, row, column, value },
  reading,
  onChange,
}: {
  question: Question;
  reading: Reading;
  onChange: OnChange;
}): ReactElement {
  return (
    <Panel
      title={`How is “${value}” meant?`}
      aside={
        <small>
          Row {row}, {column}
        </small>
      }
    >
      <RadioGroup
        className="panel-body"
        aria-label={`How ${value} is meant`}
        options={optionsOf(ANSWERS[about])}
        selectedValue={reading[about] ?? ''}
        onChange={({ currentTarget }) => onChange(Notation.parse({ [about]: currentTarget.value }))}
      />
    </Panel>
  );
}

function Columns({
  preview: { columns, sheets, sheet },
  kind,
  onChange,
}: {
  preview: Preview;
  kind: ImportKind;
  onChange: OnChange;
}): ReactElement {
  const options = [
    { value: '', label: 'Skip' },
    ...Object.entries(IMPORTS[kind].columns).map(([value, { name }]) => ({ value, label: name })),
  ];
  const sheetChooser = sheets.length > 1 && (
    <HTMLSelect
      aria-label="Sheet"
      iconName="caret-down"
      options={sheets}
      value={sheet}
      onChange={({ target }) => onChange({ sheet: target.value, mapping: undefined })}
    />
  );
  return (
    <Panel title="Columns" aside={sheetChooser}>
      <ul className="rows import-columns">
        {Array.from(columns.entries(), ([index, { heading, example, holds }]) => (
          <Row
            key={index}
            below={example}
            aside={
              <HTMLSelect
                aria-label={`${heading} holds`}
                iconName="caret-down"
                options={options}
                value={holds ?? ''}
                onChange={({ target }) =>
                  onChange({
                    sheet,
                    mapping: columns.map((column) => column.holds).with(index, target.value || null),
                  })
                }
              />
            }
          >
            {heading}
          </Row>
        ))}
      </ul>
    </Panel>
  );
}

function Findings({
  preview: { problems, problemCount, changes, added, changed, unchanged, alsoAdded, columns },
}: {
  preview: Preview;
}): ReactElement {
  if (problemCount > 0) {
    return (
      <Panel
        title={`${countOf(problemCount, 'problem')} to correct first`}
        aside={problemCount > problems.length && <small>The first {problems.length}</small>}
      >
        <DataTable
          rows={problems.map((problem, index) => ({ ...problem, id: String(index) }))}
          columns={[
            { title: 'Row', cell: ({ row }) => row },
            { title: 'Column', cell: ({ column }) => column },
            { title: 'Problem', cell: ({ message }) => message },
          ]}
        />
      </Panel>
    );
  }
  const skipped = columns
    .filter(({ holds, example }) => holds === null && example !== '')
    .map(({ heading }) => heading);
  return (
    <Panel
      title={`${added} to add, ${changed} to change, ${unchanged} the same`}
      aside={added + changed > changes.length && <small>The first {changes.length}</small>}
    >
      {changes.length === 0 ? (
        <p className="panel-body quiet">Everything in this file is already so.</p>
      ) : (
        <DataTable
          rows={changes.map((change) => ({ ...change, id: String(change.row) }))}
          columns={[
            { title: 'Row', cell: ({ row }) => row },
            {
              title: 'Name',
              cell: ({ name, details }) => <TwoLines below={details.join(' · ')}>{name}</TwoLines>,
            },
            {
              title: 'Action',
              cell: ({ action }) =>
                action === 'added' ? <Badge tone="good">Add</Badge> : <Badge tone="warning">Change</Badge>,
            },
          ]}
        />
      )}
      {alsoAdded.length > 0 && (
        <p className="panel-footer">New brands, families and categories: {alsoAdded.join(', ')}.</p>
      )}
      {skipped.length > 0 && <p className="panel-footer">Columns that are skipped: {skipped.join(', ')}.</p>}
    </Panel>
  );
}

export function Importer({
  kind: firstKind,
  clinicId,
  file,
  onClose,
}: {
  kind: ImportKind;
  clinicId?: string;
  file: Named;
  onClose: () => void;
}): ReactElement {
  const [reading, setReading] = useState<Reading>({ kind: firstKind, clinicId, fileId: file.id });
  const { kind } = reading;
  // An answered question stays, so that the answer can be changed.
  const [answered, setAnswered] = useState<Question[]>([]);
  const query = useCall(previewImport, reading, { keepPrevious: true });
  const run = useCommand(runImport, { showsOwnErrors: true });
  const { data: preview } = query;
  const questions = [
    ...new Map(
      [...answered, ...(preview?.questions ?? [])].map((question) => [question.about, question]),
    ).values(),
  ];
  const isAsking = Boolean(preview?.questions.length);
  const isReady =
    preview &&
    !query.isFetching &&
    !isAsking &&
    preview.problemCount === 0 &&
    preview.added + preview.changed > 0;

  const onChange: OnChange = (changes) => {
    setAnswered(questions);
    setReading({ ...reading, ...changes });
  };
  function finish({ added, changed }: { added: number; changed: number }): void {
    toast.success(`Imported: ${added} added, ${changed} changed`);
    onClose();
  }
  const failure = run.error ?? query.error;

  return (
    <div className="stack">
      <div className="toolbar">
        <h2>
          {file.name}, as the {IMPORTS[kind].title}
        </h2>
        <span className="spacer" />
        <Button text="Choose another file" disabled={run.isPending} onClick={onClose} />
        <Button
          intent="primary"
          text="Import"
          disabled={!isReady && !run.isPending}
          loading={run.isPending}
          onClick={() => run.mutate(reading, { onSuccess: finish })}
        />
      </div>
      {failure && (
        <Callout intent="danger" role="alert" compact>
          {failure.message}
        </Callout>
      )}
      {!preview && !failure && <Pending query={query} />}
      {preview && (
        <WithAside aside={<Columns preview={preview} kind={kind} onChange={onChange} />}>
          {questions.map((question) => (
            <Doubt key={question.about} question={question} reading={reading} onChange={onChange} />
          ))}
          {kind === 'prices' && preview.problemCount > 0 && preview.changed + preview.unchanged === 0 && (
            <Callout compact>
              <div className="actions">
                A price list changes only products that the catalogue has. Are these new?
                <span className="spacer" />
                <Button
                  text="Read it as the catalogue"
                  onClick={() => onChange({ kind: 'catalogue', mapping: undefined })}
                />
              </div>
            </Callout>
          )}
          {kind === 'catalogue' && !preview.columns.some(({ holds }) => holds === 'supplier') && (
            <WholeFileSupplier
              supplierId={reading.supplierId}
              onChoose={(supplierId) => onChange({ supplierId })}
            />
          )}
          {preview.unknownSuppliers.length > 0 && <UnknownSuppliers {...preview} />}
          {!isAsking && <Findings preview={preview} />}
        </WithAside>
      )}
    </div>
  );
}
