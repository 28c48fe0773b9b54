import { type ReactElement, useState } from 'react';
import { createWebhook, getWebhook, updateWebhook, type Webhook } from '#shared/hubspot/contract.ts';
import { CRM_EVENT_LABELS, CrmEvent, SAMPLE_FIELDS } from '#shared/hubspot/events.ts';
import { useLinks } from '../../app/workspace.ts';
import { EditPage } from '../../ui/EditPage.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { optionsOf, SelectField, TickField } from '../../ui/form/choice-fields.tsx';
import { useFinish } from '../../ui/form/finish.ts';
import { FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { Page } from '../../ui/Page.tsx';
import { webhooks } from './screens.ts';

const BLANK = { name: '', event: 'application.received', isOn: true } as const;

function WebhookForm({ webhook }: { webhook?: Webhook }): ReactElement {
  const back = useLinks().to(webhooks);
  const values = { ...(webhook ?? BLANK), url: '' };
  const [event, setEvent] = useState<CrmEvent>(values.event);
  const form = useCallForm(webhook ? updateWebhook : createWebhook, {
    values,
    onSaved: useFinish('Webhook saved', back),
  });
  return (
    <Page title={webhook?.name}>
      <FormFrame form={form} submitText="Save webhook" cancelTo={back}>
        <FormSection
          title="Event"
          lead="Only what happens from now on is sent, and never anything about a patient."
        >
          <TextField name="name" label="Name" isFirst />
          <SelectField
            name="event"
            label="When"
            options={optionsOf(CRM_EVENT_LABELS)}
            onChosen={(chosen) => setEvent(CrmEvent.parse(chosen))}
            help={`HubSpot gets ${Object.keys(SAMPLE_FIELDS[event]).join(', ')}.`}
          />
          <TickField
            name="isOn"
            label="Send this event"
            help="While it is off, events are not kept for later."
          />
        </FormSection>
        <FormSection
          title="Workflow"
          lead="In HubSpot, start a workflow with “When a webhook is received”. Save its address here, then send a test, so that HubSpot learns the fields."
        >
          <TextField
            name="url"
            label="Webhook address"
            type="url"
            placeholder="https://"
            isOptional={Boolean(webhook?.host)}
            help={
              webhook?.host
                ? `Leave empty to keep the saved one, at ${webhook.host}.`
                : 'It is stored encrypted and never shown again.'
            }
          />
        </FormSection>
      </FormFrame>
    </Page>
  );
}

export default function EditWebhookPage(): ReactElement {
  return (
    <EditPage read={getWebhook} parameter="webhookId">
      {(webhook) => <WebhookForm webhook={webhook} />}
    </EditPage>
  );
}
