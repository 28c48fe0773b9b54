import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { contactManager, getMyManager } from '#shared/account-managers/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useOwnOrganizationId } from '../../app/workspace.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { ParagraphField, TextField } from '../../ui/form/text-fields.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Facts } from '../../ui/Panel.tsx';

export function MessageDialog({ name, onClose }: DialogProps & { name: string }): ReactElement {
  const form = useCallForm(contactManager, {
    values: { subject: '', message: '' },
    onSaved: closing('Message sent. The reply will come by email.', onClose),
  });
  return (
    <FormDialog form={form} title={`Write to ${name}`} submitText="Send message" onClose={onClose}>
      <TextField name="subject" label="Subject" isFirst />
      <ParagraphField name="message" label="Message" rows={6} help="It goes by email, so name no patient." />
    </FormDialog>
  );
}

/** Who looks after this person's organisation: its account manager, or else the network itself. */
export function ManagerCard({ onWrite }: { onWrite: (name: string) => void }): ReactElement {
  const isMember = useOwnOrganizationId() !== undefined;
  return (
    <Loaded query={useCall(getMyManager, {})}>
      {({ manager, network }) => {
        const { name, email } = manager ?? network;
        return (
          <>
            <Facts
              facts={{
                [manager ? 'Name' : 'You have none yet. Until then, ask']: name,
                Email: email,
                Phone: manager?.phone,
              }}
            />
            {isMember && (
              <div className="panel-footer">
                <Button icon="envelope" text="Send a message" onClick={() => onWrite(name)} />
              </div>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
