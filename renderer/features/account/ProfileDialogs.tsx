import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { TOAST_MS } from '#shared/constants.ts';
import { claimEmail, type Profile, updateProfile } from '#shared/profile/contract.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { PasswordField, TextField } from '../../ui/form/text-fields.tsx';
import { toast } from '../../ui/toast.ts';
import { NameFields } from '../people/fields.tsx';

type Props = DialogProps & { profile: Profile };

export function DetailsDialog({ profile, onClose }: Props): ReactElement {
  const form = useCallForm(updateProfile, {
    values: profile,
    onSaved({ awaitsReview }) {
      toast.success(
        awaitsReview ? 'Saved. Your new name shows once it has been reviewed.' : 'Profile saved',
        TOAST_MS.profileUpdate,
      );
      onClose();
    },
  });
  return (
    <FormDialog form={form} title="My details" submitText="Save details" onClose={onClose}>
      {profile.isPractitioner && (
        <p className="dialog-lead">Your name is on clinical records, so a change to it is reviewed.</p>
      )}
      <NameFields />
      <TextField name="phone" label="Phone" type="tel" isOptional />
    </FormDialog>
  );
}

export function EmailDialog({ profile, onClose }: Props): ReactElement {
  const form = useCallForm(claimEmail, {
    values: { email: profile.email, password: '' },
    onSaved({ email, isMailed }) {
      const message = isMailed
        ? `Open the link that we have sent to ${email}.`
        : 'There is no mail server. Ask a super admin for the link in the outbox.';
      toast.notice(message, 'email');
      onClose();
    },
  });
  return (
    <FormDialog form={form} title="My email address" submitText="Send link" onClose={onClose}>
      <p className="dialog-lead">
        We send a link to the address. It becomes your sign-in once you{' '}
        <Link to="/open-link">open that link</Link>.
      </p>
      <TextField name="email" label="Email" type="email" isFirst />
      <PasswordField name="password" label="Your password" autoComplete="current-password" />
    </FormDialog>
  );
}
