import type { ReactElement } from 'react';
import { getMyListing, joinCommunity, leaveCommunity, type Listing } from '#shared/community/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { CommandButton, DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { TickField } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { ParagraphField, TextField } from '../../ui/form/text-fields.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';

function ListingDialog({ listing, onClose }: DialogProps & { listing: Listing | null }): ReactElement {
  const { clinic, user } = useWorkspace();
  const form = useCallForm(joinCommunity, {
    values: listing ?? { place: clinic?.name ?? '', about: '', showsEmail: false },
    onSaved: closing('Your listing is saved', onClose),
  });
  return (
    <FormDialog form={form} title="Your listing" submitText="Save listing" onClose={onClose}>
      <p className="dialog-lead">
        Everyone in the network sees your name, photo and role, with what you write here.
      </p>
      <TextField name="place" label="Where you work" isOptional isFirst />
      <ParagraphField name="about" label="About you" isOptional />
      <TickField name="showsEmail" label={`Show my email address, ${user.email}`} />
    </FormDialog>
  );
}

export function MyListingPanel(): ReactElement {
  return (
    <Panel title="Your listing">
      <Loaded query={useCall(getMyListing, {})}>
        {({ listing }) => (
          <div className="panel-body stack">
            <p>
              {listing
                ? 'You are listed under Members.'
                : 'Be listed under Members, so that people at other clinics can find you.'}
            </p>
            <div className="wrapping">
              <DialogButton
                intent={listing ? 'none' : 'primary'}
                text={listing ? 'Change listing' : 'Join the community'}
                dialog={(props) => <ListingDialog {...props} listing={listing} />}
              />
              {listing && (
                <CommandButton
                  text="Leave"
                  call={leaveCommunity}
                  input={{}}
                  warning="Your listing is deleted. You can still read the posts."
                  done="You are no longer listed"
                />
              )}
            </div>
          </div>
        )}
      </Loaded>
    </Panel>
  );
}
