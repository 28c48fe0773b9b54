import type { ReactElement } from 'react';
import {
  getPushTemplate,
  resetPushTemplate,
  savePushTemplate,
  testPushTemplate,
} from '#shared/messages/contract.ts';
import { fillTemplate } from '#shared/messages/templates.ts';
import { wordsForSystem } from '#shared/messages/wording.ts';
import { type Editing, type PreviewProps, TemplateEditor } from './TemplateEditor.tsx';

function Preview({ words, variables, samples }: PreviewProps): ReactElement {
  const places = {
    'Under the bell': fillTemplate(words, samples),
    'On the desktop, where free text is left out': wordsForSystem(words, variables, samples),
  };
  return (
    <>
      {Object.entries(places).map(([place, { subject, body }]) => (
        <div key={place} className="message-preview">
          <small>{place}</small>
          <strong>{subject}</strong>
          <p className="prose">{body}</p>
        </div>
      ))}
    </>
  );
}

const PUSH: Editing = {
  get: getPushTemplate,
  save: savePushTemplate,
  reset: resetPushTemplate,
  test: testPushTemplate,
  subjectLabel: 'Title',
  rows: 3,
  Preview,
};

export default function PushTemplatePage(): ReactElement {
  return <TemplateEditor editing={PUSH} />;
}
