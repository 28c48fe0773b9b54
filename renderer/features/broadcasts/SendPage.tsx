import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import {
  Audience,
  AUDIENCE_AREAS,
  type AudienceKind,
  countAudience,
  listAudienceChoices,
  type NamedKind,
  sendBroadcast,
} from '#shared/broadcasts/contract.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useLinks } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { optionsOf, SelectField, TickListField } from '../../ui/form/choice-fields.tsx';
import { FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { RecordsField, sourceOf } from '../../ui/form/RecordFields.tsx';
import { ParagraphField, TextField } from '../../ui/form/text-fields.tsx';
import { Page } from '../../ui/Page.tsx';
import { toast } from '../../ui/toast.ts';
import { broadcasts } from './screens.ts';

const KINDS: Record<AudienceKind, string> = {
  everyone: 'Everyone',
  areas: 'Roles',
  organizations: 'Organisations',
  clinics: 'Clinics',
  people: 'People',
};

const WHO_COUNTS: Partial<Record<NamedKind, string>> = {
  organizations: 'Everyone with a role in them.',
  clinics: 'Everyone who works at them, and their owners.',
};

const countPeople = (count: number): string => countOf(count, 'person', 'people');

function AudienceList({ kind }: { kind: AudienceKind }): ReactElement | null {
  if (kind === 'everyone') return null;
  const field = { name: `audience.${kind}`, label: KINDS[kind] };
  if (kind === 'areas') return <TickListField {...field} options={optionsOf(AUDIENCE_AREAS)} />;
  return (
    <RecordsField
      {...field}
      help={WHO_COUNTS[kind]}
      source={sourceOf(listAudienceChoices, (choice) => choice, { kind })}
    />
  );
}

function RecipientCount({ audience }: { audience: Audience }): ReactElement {
  const { data, error } = useCall(countAudience, { audience });
  const counted =
    data && (data.count > 0 ? `It will go to ${countPeople(data.count)}.` : 'Nobody is chosen yet.');
  return <output>{error?.message ?? counted ?? 'Counting'}</output>;
}

export default function SendPage(): ReactElement {
  const back = useLinks().to(broadcasts);
  const navigate = useNavigate();
  const form = useCallForm(sendBroadcast, {
    // Not everyone, so that the widest audience is always someone's choice.
    values: { title: '', body: '', audience: Audience.parse({ kind: 'areas' }) },
    async onSaved({ recipientCount }) {
      toast.success(`Sent to ${countPeople(recipientCount)}`);
      await navigate(back);
    },
  });
  const typed = useWatch({ control: form.methods.control, name: 'audience' });
  const { data: audience } = Audience.safeParse(typed);
  return (
    <Page>
      <FormFrame
        form={form}
        submitText="Send notification"
        cancelTo={back}
        otherActions={audience && <RecipientCount audience={audience} />}
      >
        <FormSection
          title="What it says"
          lead="Do not name a patient. The title also appears on people's desktops, where others may see it."
        >
          <TextField name="title" label="Title" isFirst />
          <ParagraphField name="body" label="Message" rows={4} />
        </FormSection>
        <FormSection title="Who gets it" lead="Each person gets it once, however many roles they hold.">
          <SelectField name="audience.kind" label="Send to" options={optionsOf(KINDS)} />
          <AudienceList key={typed.kind} kind={typed.kind} />
        </FormSection>
      </FormFrame>
    </Page>
  );
}
