import { Button, Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { ContentSource, SOURCE_NAMES } from '#shared/articles/article.ts';
import {
  listContentSources,
  refreshContentSource,
  removeContentSource,
  saveContentSource,
  type SourceStatus,
  testContentSource,
} from '#shared/content-sources/contract.ts';
import { DURATION } from '#shared/constants.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall, useCommand } from '../../app/calls.ts';
import { useHolds } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { PasswordField, TextField } from '../../ui/form/text-fields.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { Facts, Panel } from '../../ui/Panel.tsx';
import { toast } from '../../ui/toast.ts';

const WORDS: Record<ContentSource, { brings: string; noun: string; token: string }> = {
  prismic: {
    brings: 'Notices, supplier training, resources and protocols that are written in Prismic.',
    noun: 'document',
    token: 'Access token, if the repository is private',
  },
  eventbrite: {
    brings: 'The live events of your Eventbrite account. People register there.',
    noun: 'event',
    token: 'Private token',
  },
};

interface Props {
  source: ContentSource;
  status: SourceStatus | undefined;
}

function SourceDialog({ source, status, onClose }: Props & DialogProps): ReactElement {
  const name = SOURCE_NAMES[source];
  const test = useCommand(testContentSource);
  const form = useCallForm(saveContentSource, {
    values: { source, repository: status?.repository ?? '', address: status?.address ?? '', token: '' },
    onSaved: closing(`${name} is on. It is read within a minute.`, onClose),
  });
  const tryIt = (): void =>
    test.mutate(form.methods.getValues(), {
      onSuccess: ({ count }) =>
        toast.success(`${name} answered, with ${countOf(count, WORDS[source].noun)}.`),
    });
  return (
    <FormDialog form={form} title={`Connect ${name}`} submitText="Save" onClose={onClose}>
      {source === 'prismic' && (
        <TextField name="repository" label="Repository name" placeholder="my-network" isFirst />
      )}
      <PasswordField
        name="token"
        label={WORDS[source].token}
        autoComplete="off"
        help={status && 'Leave it empty to keep the saved one.'}
      />
      <TextField name="address" label="Address of a stand-in" help={`Empty for ${name} itself.`} isOptional />
      <Button text="Test connection" loading={test.isPending} onClick={tryIt} />
    </FormDialog>
  );
}

function SourcePanel({ source, status }: Props): ReactElement {
  const name = SOURCE_NAMES[source];
  const mayConnect = useHolds('Admins');
  return (
    <Panel title={name} aside={<Badge tone={status ? 'good' : 'neutral'}>{status ? 'On' : 'Off'}</Badge>}>
      <div className="panel-body stack">
        <p>{WORDS[source].brings}</p>
        {status?.problem && (
          <Callout intent="warning" compact>
            {status.problem} What was last copied still shows.
          </Callout>
        )}
        {status && (
          <div className="flush-facts">
            <Facts
              facts={{
                Repository: status.repository,
                'Last answered': status.lastReadAt ? formatLocal(status.lastReadAt) : 'Not yet',
                Copied: countOf(status.articleCount, WORDS[source].noun),
              }}
            />
          </div>
        )}
        <div className="wrapping">
          {status && (
            <CommandButton
              text="Read it now"
              aria-label={`Read ${name} now`}
              call={refreshContentSource}
              input={{ source }}
              done={({ sources }) =>
                sources.some((each) => each.source === source && each.problem)
                  ? toast.warning(`${name} could not be read in full.`)
                  : toast.success('Up to date')
              }
            />
          )}
          {mayConnect ? (
            <DialogButton
              text={status ? 'Change' : `Connect ${name}`}
              dialog={(props) => <SourceDialog {...props} source={source} status={status} />}
            />
          ) : (
            <small>Only a super admin connects it.</small>
          )}
          {mayConnect && status && (
            <CommandButton
              text="Switch off"
              call={removeContentSource}
              input={{ source }}
              warning={`What came from ${name} stays, and is then edited here. Switching on again replaces those edits.`}
              done={`${name} is off`}
            />
          )}
        </div>
      </div>
    </Panel>
  );
}

export default function SourcesPage(): ReactElement {
  const query = useCall(listContentSources, {}, { everyMs: 15 * DURATION.second });
  return (
    <Page lead="Optional. Each is copied every ten minutes, and shows beside what is written here.">
      <Loaded query={query}>
        {({ sources }) => (
          <div className="halves">
            {ContentSource.options.map((source) => (
              <SourcePanel
                key={source}
                source={source}
                status={sources.find((each) => each.source === source)}
              />
            ))}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
