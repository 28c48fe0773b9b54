import type { ReactElement } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { type Role, ROLES } from '#shared/access/roles.ts';
import {
  getPerson,
  markEmailVerified,
  resetPersonPassword,
  resetPersonTwoStep,
} from '#shared/people/contract.ts';
import type { PersonRecord } from '#shared/people/person.ts';
import { fullName } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds } from '../../app/workspace.ts';
import { CommandButton, DialogButton } from '../../ui/buttons.tsx';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Facts, Panel, WithAside } from '../../ui/Panel.tsx';
import { ScreenButton } from '../../ui/ScreenLink.tsx';
import { useHandOver } from '../account/hand-over.ts';
import { newPracticeClinic } from '../clinics/screens.ts';
import { CredentialsPanel } from '../credentials/CredentialsPanel.tsx';
import { DutiesPanel } from '../doctors/DutiesPanel.tsx';
import { NurseDoctorsPanel } from '../doctors/NurseDoctorsPanel.tsx';
import { treatmentHistory } from '../treatment-history/screens.ts';
import { DetailsDialog, PasswordDialog, SupplierDialog } from './PersonDialogs.tsx';
import { PersonBadges } from './PersonLink.tsx';
import { PostPanel } from './PostPanel.tsx';
import { basicUsers, nurses, profileReview } from './screens.ts';

function SignInPanel({ person }: { person: PersonRecord }): ReactElement {
  const { id, email, phone, isEmailVerified, hasTwoStep, hasPassword, actions } = person;
  const handOver = useHandOver();
  const mayVouch = useHolds('Admins');
  const name = fullName(person);
  return (
    <Panel title="Sign-in">
      <Facts
        facts={{
          Email: isEmailVerified ? email : `${email} (not confirmed)`,
          Phone: phone,
          'Two-step sign-in': hasTwoStep ? 'On' : 'Off',
          'Medical person': person.isMedicalPerson && 'Yes',
          Added: formatLocalDate(person.createdAt),
        }}
      />
      {actions.includes('edit') && (
        <div className="panel-footer wrapping">
          <CommandButton
            size="small"
            text={hasPassword ? 'Send password link' : 'Send a new link'}
            call={resetPersonPassword}
            input={{ id }}
            done={(link) => handOver(link, { title: 'Password link made', name })}
          />
          {actions.includes('controlSignIn') && (
            <DialogButton
              size="small"
              text="Set a password"
              dialog={(props) => <PasswordDialog {...props} person={person} />}
            />
          )}
          {actions.includes('controlSignIn') && hasTwoStep && (
            <CommandButton
              size="small"
              text="Reset two-step"
              call={resetPersonTwoStep}
              input={{ id }}
              warning={`${name} is signed out, and can then sign in with their password alone. Be sure that it is really they who ask.`}
              done="Two-step sign-in reset"
            />
          )}
          {mayVouch && !isEmailVerified && hasPassword && (
            <CommandButton
              size="small"
              text="Vouch for address"
              call={markEmailVerified}
              input={{ id }}
              warning={`Whatever is sent to ${email} will then show in this account. Be sure that it is theirs.`}
              done="Address confirmed"
            />
          )}
        </div>
      )}
    </Panel>
  );
}

function PersonView({ person }: { person: PersonRecord }): ReactElement {
  const { id, posts, actions } = person;
  const [isNetwork, keepsCatalogue] = [useHolds('Network'), useHolds('Catalogue')];
  const has = (test: (role: Role) => unknown): boolean => posts.some(({ role }) => test(role));
  const runsClinics = has(
    (role) => ROLES[role].reach === 'clinics' && ROLES[role].inherent.includes('Business'),
  );
  const isBasic = has((role) => role === basicUsers.role || ROLES[role].reach === 'none');
  const isEditPath = useLocation().pathname.endsWith('/edit');
  return (
    <Page
      title={fullName(person)}
      status={<PersonBadges person={person} />}
      actions={
        <>
          {person.hasChangesToReview && (
            <ScreenButton screen={profileReview} values={{ userId: id }} intent="primary" />
          )}
          {person.credentialState && (
            <ScreenButton
              screen={treatmentHistory}
              values={{ doctorId: id, person: fullName(person) }}
              icon="history"
              text="Treatments"
            />
          )}
          {runsClinics && (
            <ScreenButton
              screen={newPracticeClinic}
              values={{ doctorClinicId: id }}
              text="Add another clinic"
            />
          )}
          {isBasic && isNetwork && keepsCatalogue && (
            <DialogButton
              text="Supplier access"
              dialog={(props) => <SupplierDialog {...props} person={person} />}
            />
          )}
          {actions.includes('editDetails') && (
            <DialogButton
              icon="edit"
              text="Edit details"
              startsOpen={isEditPath}
              dialog={(props) => <DetailsDialog {...props} person={person} />}
            />
          )}
        </>
      }
    >
      <WithAside
        aside={
          <>
            <SignInPanel person={person} />
            {has((role) => ROLES[role].takesDuties) && <DutiesPanel doctor={person} />}
            {has((role) => role === nurses.role) && <NurseDoctorsPanel nurseId={id} />}
          </>
        }
      >
        {posts.map((post) => (
          <PostPanel key={post.id} person={person} post={post} />
        ))}
        {posts.length === 0 && (
          <Panel>
            <p className="panel-body quiet">
              They hold no role. To give them one, add a person with the same email address.
            </p>
          </Panel>
        )}
        {person.credentialState && <CredentialsPanel userId={id} mayEdit={actions.includes('editDetails')} />}
      </WithAside>
    </Page>
  );
}

export default function PersonPage(): ReactElement {
  // The specification names this one parameter differently for each role.
  const [id = ''] = Object.values(useParams());
  return (
    <RecordPage query={useCall(getPerson, { id })}>{(person) => <PersonView person={person} />}</RecordPage>
  );
}
