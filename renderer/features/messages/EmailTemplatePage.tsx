import type { ReactElement } from 'react';
import {
  getEmailTemplate,
  resetEmailTemplate,
  saveEmailTemplate,
  testEmailTemplate,
} from '#shared/messages/contract.ts';
import { fillTemplate } from '#shared/messages/templates.ts';
import { type Editing, type PreviewProps, TemplateEditor } from './TemplateEditor.tsx';

function Preview({ words, samples }: PreviewProps): ReactElement {
  const { subject, body } = fillTemplate(words, samples);
  return (
    <div className="message-preview">
      <strong>{subject}</strong>
      <p className="prose">{body}</p>
    </div>
  );
}

const EMAIL: Editing = {
  get: getEmailTemplate,
  save: saveEmailTemplate,
  reset: resetEmailTemplate,
  test: testEmailTemplate,
  subjectLabel: 'Subject',
  rows: 9,
  Preview,
};

export default function EmailTemplatePage(): ReactElement {
  return <TemplateEditor editing={EMAIL} />;
}
