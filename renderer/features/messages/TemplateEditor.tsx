import './messages.css';
import { Button, Callout } from '@blueprintjs/core';
import { type ComponentType, type FocusEvent, type ReactElement, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useWatch } from 'react-hook-form';
import { type MessageVariable, samplesOf } from '#shared/messages/catalogue.ts';
import type {
  getEmailTemplate,
  MessageTemplate,
  resetEmailTemplate,
  saveEmailTemplate,
  testEmailTemplate,
} from '#shared/messages/contract.ts';
import { placeholderOf, type Template } from '#shared/messages/templates.ts';
import { wordingProblems } from '#shared/messages/wording.ts';
import { ApiError } from '../../app/api-error.ts';
import { useCall, useCommand } from '../../app/calls.ts';
import { useHolds, useParameter, useParentPath } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { useFinish } from '../../ui/form/finish.ts';
import { FormFrame } from '../../ui/form/Form.tsx';
import { ParagraphField, TextField } from '../../ui/form/text-fields.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Facts, Panel } from '../../ui/Panel.tsx';
import { toast } from '../../ui/toast.ts';
import { VariableList } from './VariableList.tsx';

export interface PreviewProps {
  words: Template;
  variables: MessageVariable[];
  samples: Record<string, string>;
}

/** What differs between editing an email and a notification. */
export interface Editing {
  get: typeof getEmailTemplate;
  save: typeof saveEmailTemplate;
  reset: typeof resetEmailTemplate;
  test: typeof testEmailTemplate;
  subjectLabel: string;
  rows: number;
  Preview: ComponentType<PreviewProps>;
}

interface Props {
  editing: Editing;
  template: MessageTemplate;
}

function PreviewPanel({
  editing: { Preview },
  template: { variables, standard },
  words,
}: Props & { words: Template }): ReactElement {
  const [problem] = Object.values(wordingProblems(words, { variables, standard }));
  return (
    <div className="template-aside">
      <Panel title="Preview" aside={<small>With sample values</small>}>
        <Preview words={words} variables={variables} samples={samplesOf(variables)} />
        {problem && <p className="panel-footer field-error">Not ready to save. {problem}</p>}
      </Panel>
    </div>
  );
}

function reportTest({ isDelivered }: { isDelivered: boolean }): void {
  if (isDelivered) toast.success('Test sent to you');
  else toast.warning('There is no mail server, so the test is kept in the outbox.');
}

function WordsForm({ editing, template }: Props): ReactElement {
  const { id, version, variables } = template;
  const back = useParentPath();
  const form = useCallForm(editing.save, {
    values: { id, version, subject: template.subject, body: template.body },
    onSaved: useFinish('Template saved', back),
  });
  const { control, setValue, setFocus, clearErrors } = form.methods;
  const [subject, body] = useWatch({ control, name: ['subject', 'body'] });
  const words = { subject, body };
  const test = useCommand(editing.test, { showsOwnErrors: true });
  const lastBox = useRef<HTMLInputElement | HTMLTextAreaElement>(null);

  function noteBox({ target }: FocusEvent): void {
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) lastBox.current = target;
  }

  /** At the cursor, or else at the end of the message. */
  function insert({ name, kind }: MessageVariable): void {
    const field = lastBox.current?.name === 'subject' && kind !== 'link' ? 'subject' : 'body';
    const box = lastBox.current?.name === field ? lastBox.current : undefined;
    const text = words[field];
    const before = text.slice(0, box?.selectionStart ?? text.length);
    const after = text.slice(box?.selectionEnd ?? text.length);
    const gap = (beside: string | undefined): string =>
      kind === 'link' && beside && beside !== '\n' ? '\n' : '';
    const start = before + gap(before.at(-1)) + placeholderOf(name);
    clearErrors(field);
    flushSync(() => setValue(field, start + gap(after[0]) + after, { shouldDirty: true }));
    if (!box) return setFocus(field);
    box.focus();
    return box.setSelectionRange(start.length, start.length);
  }

  function showRefusal(error: Error): void {
    const problems = Object.entries(error instanceof ApiError ? error.fields : {});
    if (problems.length === 0) toast.error(error);
    for (const [name, problem] of problems) form.fields.get(name)?.(problem, true);
  }

  const testButton = (
    <Button
      text="Send me a test"
      loading={test.isPending}
      onClick={() => test.mutate({ id, ...words }, { onSuccess: reportTest, onError: showRefusal })}
    />
  );
  return (
    <div className="template-editor">
      <FormFrame form={form} submitText="Save template" cancelTo={back} otherActions={testButton}>
        <div className="template-fields" onFocus={noteBox}>
          <TextField name="subject" label={editing.subjectLabel} />
          <ParagraphField name="body" label="Message" rows={editing.rows} />
          <h2>Variables</h2>
          <p className="quiet">Each is filled in when the message is sent. Choose one to insert it.</p>
          <VariableList variables={variables} onInsert={insert} />
        </div>
      </FormFrame>
      <PreviewPanel editing={editing} template={template} words={words} />
    </div>
  );
}

function GuardedWords({ editing, template }: Props): ReactElement {
  return (
    <div className="template-editor">
      <div className="stack">
        <Callout icon="lock">
          Only a super admin can change this message, because it carries a private link or warns of a change
          to an account.
        </Callout>
        <Panel>
          <Facts
            facts={{
              [editing.subjectLabel]: template.subject,
              Message: template.body,
              Variables: <VariableList variables={template.variables} />,
            }}
          />
        </Panel>
      </div>
      <PreviewPanel editing={editing} template={template} words={template} />
    </div>
  );
}

function TemplatePage({ editing, template }: Props): ReactElement {
  const { id, version, title, to, change, isGuarded } = template;
  const mayEdit = useHolds('Mail') || !isGuarded;
  // A reset starts the form afresh. Someone else's change does not, so that what was typed is never lost to it.
  const [afterReset, setAfterReset] = useState<MessageTemplate>();
  const reset = (
    <CommandButton
      icon="reset"
      text="Reset to default"
      call={editing.reset}
      input={{ id, version }}
      warning="Your own words for this message are lost, and the default is sent from now on."
      done={(standard) => {
        setAfterReset(standard);
        toast.success('Reset to the default');
      }}
    />
  );
  return (
    <Page
      title={title}
      status={change ? <Badge tone="good">Changed</Badge> : <Badge>Default</Badge>}
      lead={`Who gets it: ${to}.${change ? ` Changed by ${change.byName} on ${formatLocal(change.at)}.` : ''}`}
      actions={change && mayEdit && reset}
    >
      {mayEdit ? (
        <WordsForm key={afterReset?.version} editing={editing} template={afterReset ?? template} />
      ) : (
        <GuardedWords editing={editing} template={template} />
      )}
    </Page>
  );
}

export function TemplateEditor({ editing }: { editing: Editing }): ReactElement {
  return (
    <RecordPage query={useCall(editing.get, { id: useParameter('id') })}>
      {(template) => <TemplatePage editing={editing} template={template} />}
    </RecordPage>
  );
}
