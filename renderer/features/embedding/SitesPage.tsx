import { Button, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { DURATION, EMBED_SECRET_MS } from '#shared/constants.ts';
import {
  addEmbedSite,
  listEmbedSites,
  mintEmbedSecret,
  removeEmbedSite,
  replaceEmbedKey,
  type WithKey,
} from '#shared/embedding/contract.ts';
import { listOrganizations } from '#shared/organizations/contract.ts';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { RecordField, sourceOf } from '../../ui/form/RecordFields.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { Facts, Panel } from '../../ui/Panel.tsx';

const BUSINESSES = sourceOf(listOrganizations, ({ id, name }) => ({ id, name }), { kind: 'business' });

const STEPS = {
  '1. On the site’s server': `Once an owner has signed in there, post its siteKey and their email to ${mintEmbedSecret.path}.`,
  '2. On its page': `Show the answer’s url in a frame. It works once, within ${EMBED_SECRET_MS / DURATION.minute} minutes.`,
  '3. To start somewhere other than the shop':
    'Add &page=checkout, &page=compliance, &page=resources, &productId= or &orderId= to that url.',
};

function AddSiteDialog({
  onAdded,
  onClose,
}: DialogProps & { onAdded: (site: WithKey) => void }): ReactElement {
  const form = useCallForm(addEmbedSite, {
    values: { name: '', origin: '', organization: null },
    onSaved(site) {
      onClose();
      onAdded(site);
    },
  });
  return (
    <FormDialog form={form} title="Add a site" submitText="Add site" onClose={onClose}>
      <p className="dialog-lead">
        It will sign owners in with no password, to order for their clinics and do their compliance. It
        reaches no patient. Add only a site that you trust with that.
      </p>
      <TextField name="name" label="Name" isFirst />
      <TextField name="origin" label="Address" type="url" placeholder="https://portal.example.com" />
      <RecordField
        name="organization"
        label="Only for the owners of"
        source={BUSINESSES}
        help="Left empty, it can sign in the owner of any organisation."
        isOptional
      />
    </FormDialog>
  );
}

function KeyDialog({ site: { name, siteKey }, onClose }: DialogProps & { site: WithKey }): ReactElement {
  return (
    <Dialog isOpen title={`The key of ${name}`} onClose={onClose} canOutsideClickClose={false}>
      <DialogBody>
        <p className="dialog-lead">
          It is shown only now. It belongs on the site’s server, and never in a page.
        </p>
        <div className="copyable">
          <code>{siteKey}</code>
          <CopyButton text={siteKey} />
        </div>
      </DialogBody>
      <DialogFooter actions={<Button intent="primary" text="I have kept it" onClick={onClose} />} />
    </Dialog>
  );
}

export default function SitesPage(): ReactElement {
  const [keyed, setKeyed] = useState<WithKey>();
  return (
    <Page
      lead="Sites that may show owners the shop, compliance and resources in a frame."
      actions={
        <DialogButton
          intent="primary"
          icon="plus"
          text="Add site"
          dialog={(props) => <AddSiteDialog {...props} onAdded={setKeyed} />}
        />
      }
    >
      <div className="stack">
        <ListFrame
          {...useList(listEmbedSites)}
          columns={[
            {
              title: 'Site',
              sort: 'name',
              cell: ({ name, origin }) => <TwoLines below={origin}>{name}</TwoLines>,
            },
            {
              title: 'Signs in owners of',
              cell: ({ organization }) => organization?.name ?? 'Any organisation',
            },
            {
              title: 'Last used',
              cell: ({ lastUsedAt }) => (lastUsedAt ? formatLocal(lastUsedAt) : 'Never'),
            },
          ]}
          actions={({ id, name }) => (
            <>
              <CommandButton
                size="small"
                text="Replace key"
                aria-label={`Replace key of ${name}`}
                call={replaceEmbedKey}
                input={{ id }}
                warning={`Everyone inside ${name} is signed out, and it signs nobody in until it has the new key.`}
                done={setKeyed}
              />
              <CommandButton
                size="small"
                text="Remove"
                aria-label={`Remove ${name}`}
                call={removeEmbedSite}
                input={{ id }}
                warning={`${name} can no longer show the shop, and everyone inside it is signed out.`}
                done={`${name} removed`}
              />
            </>
          )}
          empty={{
            icon: 'application',
            title: 'No site may embed the shop',
            description: 'Add one, and give its key to whoever runs it.',
          }}
        />
        <Panel title="For the site’s developer">
          <Facts facts={STEPS} />
        </Panel>
      </div>
      {keyed && <KeyDialog site={keyed} onClose={() => setKeyed(undefined)} />}
    </Page>
  );
}
