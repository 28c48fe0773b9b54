import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { type Role, ROLES } from '#shared/access/roles.ts';
import { Email } from '#shared/api/fields.ts';
import { LISTS } from '#shared/constants.ts';
import {
  assignClinics,
  checkEmailForEdit,
  resetPersonPassword,
  setSupplier,
  updatePerson,
} from '#shared/people/contract.ts';
import type { Person, Post } from '#shared/people/person.ts';
import { listRoles, savePermissions } from '#shared/permissions/contract.ts';
import { listSuppliers } from '#shared/suppliers/contract.ts';
import { fullName } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds } from '../../app/workspace.ts';
import type { DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { SelectField, TickField } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { PASSWORD_RULE, PasswordField, TextField } from '../../ui/form/text-fields.tsx';
import { ClinicsField, NameFields, PermissionsField } from './fields.tsx';

type Props = DialogProps & { person: Person };

function AddressTaken({ userId }: { userId: string }): ReactElement | null {
  const email = Email.safeParse(useWatch({ name: 'email' })).data;
  const { data } = useCall(
    checkEmailForEdit,
    { email: email ?? '', userId },
    { enabled: email !== undefined },
  );
  if (data?.isAvailable !== false) return null;
  return (
    <Callout className="form-problem" intent="warning" aria-live="polite" compact>
      Someone else signs in with this address.
    </Callout>
  );
}

export function DetailsDialog({ person, onClose }: Props): ReactElement {
  const [isNetwork, managesAdmins] = [useHolds('Network'), useHolds('Admins')];
  const form = useCallForm(updatePerson, {
    values: person,
    onSaved: ({ awaitsReview }) =>
      closing(awaitsReview ? 'Saved. The new name waits for review.' : 'Details saved', onClose)(),
  });
  return (
    <FormDialog form={form} title="Edit details" submitText="Save details" onClose={onClose}>
      <NameFields />
      {isNetwork && (
        <TextField
          name="email"
          label="Email"
          type="email"
          help="They sign in with this. The old address is told of a change."
        />
      )}
      {isNetwork && <AddressTaken userId={person.id} />}
      <TextField name="phone" label="Phone" type="tel" isOptional />
      {managesAdmins && person.posts.some(({ role }) => ROLES[role].needsMedicalMark) && (
        <TickField
          name="isMedicalPerson"
          label="Medical person"
          help="An admin sees medical records and drug books only with this, as well as the permission."
        />
      )}
    </FormDialog>
  );
}

export function PasswordDialog({ person, onClose }: Props): ReactElement {
  const form = useCallForm(resetPersonPassword, {
    values: { id: person.id, password: '' },
    onSaved: closing('Password set', onClose),
  });
  return (
    <FormDialog form={form} title="Set a password" submitText="Set password" onClose={onClose}>
      <p className="dialog-lead">
        {fullName(person)} is signed out everywhere. Ask them to change it once they are in.
      </p>
      <PasswordField name="password" label="New password" autoComplete="new-password" help={PASSWORD_RULE} />
    </FormDialog>
  );
}

export function ClinicsDialog({ person, userType, onClose }: Props & { userType: Role }): ReactElement {
  const clinicIds = person.posts
    .filter(({ role }) => role === userType)
    .flatMap(({ clinics }) => clinics.map(({ id }) => id));
  const form = useCallForm(assignClinics, {
    values: { userId: person.id, userType, clinicIds },
    onSaved: closing('Clinics saved', onClose),
  });
  return (
    <FormDialog
      form={form}
      title={`Clinics of ${fullName(person)}`}
      submitText="Save clinics"
      onClose={onClose}
    >
      <p className="dialog-lead">
        They see these clinics and their patients at once. Leaving a clinic ends any duty there.
      </p>
      <ClinicsField />
    </FormDialog>
  );
}

export function PermissionsDialog({ person, post, onClose }: Props & { post: Post }): ReactElement {
  const { role: userType, organization, permissions, customRole } = post;
  const { grantable = [], reach } = ROLES[userType];
  const organizationId = organization?.id;
  const roles =
    useCall(
      listRoles,
      { organizationId, filter: organizationId ? undefined : 'admins', limit: LISTS.maxPageSize },
      { enabled: organizationId !== undefined || reach === 'network' },
    ).data?.items ?? [];
  const form = useCallForm(savePermissions, {
    values: {
      userId: person.id,
      version: person.version,
      userType,
      organizationId,
      permissions,
      customRoleId: customRole?.id ?? null,
    },
    onSaved: closing('Permissions saved', onClose),
  });
  return (
    <FormDialog
      form={form}
      title={`Permissions of ${fullName(person)}`}
      submitText="Save permissions"
      onClose={onClose}
    >
      {roles.length > 0 && (
        <SelectField
          name="customRoleId"
          label="Custom role"
          none="None"
          help="Its permissions add to those ticked here."
          options={roles.map(({ id, name }) => ({ value: id, label: name }))}
        />
      )}
      <PermissionsField grantable={grantable} />
    </FormDialog>
  );
}

export function SupplierDialog({ person, onClose }: Props): ReactElement {
  const supplier = person.posts.find((post) => post.supplier)?.supplier;
  const suppliers = useCall(listSuppliers, { limit: LISTS.maxPageSize }).data?.items ?? [];
  const form = useCallForm(setSupplier, {
    values: { id: person.id, isSupplier: Boolean(supplier), supplierId: supplier?.id ?? null },
    onSaved: closing('Supplier access saved', onClose),
  });
  const isSupplier = useWatch({ control: form.methods.control, name: 'isSupplier' });
  return (
    <FormDialog form={form} title="Supplier access" submitText="Save" onClose={onClose}>
      <TickField
        name="isSupplier"
        label="Speaks for a supplier"
        help="Gives them a supplier's workspace, which shows no clinic and no patient."
      />
      {isSupplier && (
        <SelectField
          name="supplierId"
          label="Supplier"
          options={suppliers.map(({ id, name }) => ({ value: id, label: name }))}
        />
      )}
    </FormDialog>
  );
}
