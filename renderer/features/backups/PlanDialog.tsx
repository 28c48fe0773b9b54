import { Button, Callout } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { type Backups, saveBackupPlan } from '#shared/backups/contract.ts';
import { BACKUPS } from '#shared/constants.ts';
import { platform } from '../../app/platform/index.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { TickField } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FieldRow } from '../../ui/form/Form.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { WholeNumberField } from '../../ui/form/number-fields.tsx';
import { PasswordField, TextField } from '../../ui/form/text-fields.tsx';
import { toast } from '../../ui/toast.ts';

/** Only where the server runs on this computer do its folders mean anything to the system's chooser. */
function FolderField(): ReactElement {
  const { servers } = platform;
  const { setValue } = useFormContext();
  const isHere = useQuery({
    queryKey: ['own-address'],
    queryFn: async () => (await servers?.ownAddress()) ?? null,
  }).data;
  async function browse(): Promise<void> {
    const folder = await servers?.chooseBackupFolder();
    if (folder) setValue('folder', folder, { shouldDirty: true, shouldValidate: true });
  }
  return (
    <TextField
      name="folder"
      label="Folder"
      isFirst
      help={`${isHere ? 'Choose' : "On the server's computer. Choose"} another disk, or a folder that is copied off site.`}
      rightElement={
        isHere ? (
          <Button variant="minimal" text="Browse" onClick={() => void browse().catch(toast.error)} />
        ) : undefined
      }
    />
  );
}

function PassphraseFields({ hasSaved }: { hasSaved: boolean }): ReactElement {
  if (!useWatch({ name: 'hasPassphrase' })) {
    return (
      <Callout intent="warning" compact>
        Whoever gets hold of a backup can read every patient's record and every bank account.
      </Callout>
    );
  }
  return (
    <>
      <FieldRow>
        <PasswordField
          name="passphrase"
          label="Passphrase"
          autoComplete="new-password"
          help={hasSaved && 'Leave it empty to keep the saved one.'}
        />
        <PasswordField name="confirmPassphrase" label="Confirm passphrase" autoComplete="new-password" />
      </FieldRow>
      <Callout compact>
        Write it down, away from this computer. Without it, nobody can open these backups.
      </Callout>
    </>
  );
}

export function PlanDialog({ plan, onClose }: DialogProps & Pick<Backups, 'plan'>): ReactElement {
  const form = useCallForm(saveBackupPlan, {
    values: {
      folder: '',
      keep: BACKUPS.usuallyKept,
      hasPassphrase: true,
      ...plan,
      passphrase: '',
      confirmPassphrase: '',
    },
    onSaved: closing('Saved. A backup is starting.', onClose),
  });
  return (
    <FormDialog form={form} title="Daily backups" submitText="Save and back up" onClose={onClose}>
      <FolderField />
      <WholeNumberField name="keep" label="Keep the latest" suffix="backups" />
      <TickField name="hasPassphrase" label="Lock them with a passphrase" />
      <PassphraseFields hasSaved={plan?.hasPassphrase ?? false} />
    </FormDialog>
  );
}
