import type { ReactElement } from 'react';
import { contactManager, getMyManager } from '#shared/account-managers/contract.ts';
import { useCall } from '../../app/calls.ts';
import { DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { ParagraphField, TextField } from '../../ui/form/text-fields.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Facts, Panel } from '../../ui/Panel.tsx';

function MessageDialog({ name, onClose }: DialogProps & { name: string }): ReactElement {
  const form = useCallForm(contactManager, {
    values: { subject: '', message: '' },
    onSaved: closing('Message sent', onClose),
  });
  return (
    <FormDialog form={form} title={`Write to ${name}`} submitText="Send message" onClose={onClose}>
      <TextField name="subject" label="Subject" isFirst />
      <ParagraphField name="message" label="Message" rows={6} help="It goes by email, so name no patient." />
    </FormDialog>
  );
}

export function MyManagerPanel(): ReactElement {
  return (
    <Panel title="Your account manager">
      <Loaded query={useCall(getMyManager, {})}>
        {({ manager }) =>
          manager ? (
            <>
              <Facts facts={{ Name: manager.name, Email: manager.email, Phone: manager.phone }} />
              <div className="panel-footer">
                <DialogButton
                  icon="envelope"
                  text="Send a message"
                  dialog={(props) => <MessageDialog {...props} name={manager.name} />}
                />
              </div>
            </>
          ) : (
            <p className="panel-body quiet">The network has not named one for you.</p>
          )
        }
      </Loaded>
    </Panel>
  );
}
