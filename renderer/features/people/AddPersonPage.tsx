import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useParams, useSearchParams } from 'react-router-dom';
import { mayAppoint, Role, ROLES, startingPermissions } from '#shared/access/roles.ts';
import type { User } from '#shared/auth/contract.ts';
import { listClinics } from '#shared/clinics/contract.ts';
import { LISTS } from '#shared/constants.ts';
import { addPerson, type NewPerson } from '#shared/people/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds, useLinks, useWorkspace } from '../../app/workspace.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { SelectField, Tick } from '../../ui/form/choice-fields.tsx';
import { FormFrame, FormSection } from '../../ui/form/Form.tsx';
import { PASSWORD_RULE, PasswordField } from '../../ui/form/text-fields.tsx';
import { Page } from '../../ui/Page.tsx';
import { OwningOrganizationPicker } from '../organizations/fields.tsx';
import { useAdded } from './added.ts';
import { useDirectory } from './directory.ts';
import { BLANK_IDENTITY, ClinicsField, IdentityFields, PermissionsField } from './fields.tsx';
import { invitations } from './screens.ts';

function rolesToOffer({ permissions, userType }: User, listed: Role | undefined): Role[] {
  const own = ROLES[userType];
  const candidates = listed ? [listed, ...(ROLES[listed].listedWith ?? [])] : Role.options;
  return candidates.filter((role) => {
    const { reach, organizationKind } = ROLES[role];
    const suitsOrganization =
      reach !== 'organization' || own.reach === 'network' || own.organizationKind === organizationKind;
    return reach !== 'none' && suitsOrganization && mayAppoint(permissions, role);
  });
}

function AccessFields({ role }: { role: Role }): ReactElement {
  const { franchiseId } = useParams();
  const { reach, grantable, organizationKind } = ROLES[role];
  const ofFranchise = useCall(
    listClinics,
    { franchiseId, limit: LISTS.maxPageSize },
    { enabled: franchiseId !== undefined },
  );
  const isNetwork = useHolds('Network');
  return (
    <>
      {reach === 'organization' && isNetwork && (
        <OwningOrganizationPicker key={role} kind={organizationKind} />
      )}
      {reach === 'clinics' && (
        <ClinicsField clinics={franchiseId ? (ofFranchise.data?.items ?? []) : undefined} />
      )}
      {grantable && <PermissionsField grantable={grantable} />}
    </>
  );
}

export default function AddPersonPage(): ReactElement {
  const directory = useDirectory();
  const { user } = useWorkspace();
  const links = useLinks();
  const added = useAdded();
  const [isNetwork, seesPatients] = [useHolds('Network'), useHolds('Patients')];
  const roles = rolesToOffer(user, directory.role);
  const clinicId =
    useSearchParams()[0].get('clinicId') ?? (user.clinics.length === 1 ? user.clinics[0]?.id : undefined);

  const placementOf = (
    userType: Role,
  ): Pick<NewPerson, 'userType' | 'clinicIds' | 'permissions' | 'organizationId'> => ({
    userType,
    organizationId: undefined,
    clinicIds: clinicId && ROLES[userType].reach === 'clinics' ? [clinicId] : [],
    permissions: startingPermissions(userType, user.permissions),
  });
  const form = useCallForm(addPerson, {
    values: {
      ...BLANK_IDENTITY,
      ...placementOf(directory.role ?? (roles.includes('nurse') ? 'nurse' : 'basic')),
    },
    async onSaved(result, person) {
      return added(result, person, links.to(result.outcome === 'invited' ? invitations : directory.list));
    },
  });
  const { control, reset, getValues, setValue } = form.methods;
  const [role, password] = useWatch({ control, name: ['userType', 'password'] });
  const changeRole = (chosen: string): void =>
    reset({ ...getValues(), ...placementOf(Role.parse(chosen)) }, { keepDefaultValues: true });

  return (
    <Page>
      <FormFrame
        form={form}
        submitText={isNetwork ? 'Add person' : 'Send invitation'}
        cancelTo={links.to(directory.list)}
      >
        <FormSection
          title="Person"
          lead={
            isNetwork
              ? 'They get a link to choose a password. Someone who has an account gains this role.'
              : `${user.hasMailServer ? 'They get a link' : 'With no mail server, a super admin has to pass on their link'}. They see nothing of yours until they accept.`
          }
        >
          <IdentityFields />
          {isNetwork && seesPatients && (
            <Tick
              label="Give them a first password instead of a link"
              checked={password !== undefined}
              onChange={(isOn) => setValue('password', isOn ? '' : undefined)}
            />
          )}
          {password !== undefined && (
            <PasswordField
              name="password"
              label="First password"
              autoComplete="new-password"
              help={PASSWORD_RULE}
            />
          )}
        </FormSection>
        {(roles.length > 1 || ROLES[role].reach === 'clinics') && (
          <FormSection title="Access" lead="You can give only what you hold yourself.">
            {roles.length > 1 && (
              <SelectField
                name="userType"
                label="Role"
                options={roles.map((value) => ({ value, label: ROLES[value].label }))}
                onChosen={changeRole}
              />
            )}
            <AccessFields role={role} />
          </FormSection>
        )}
      </FormFrame>
    </Page>
  );
}
