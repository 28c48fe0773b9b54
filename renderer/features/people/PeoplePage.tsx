import type { ReactElement } from 'react';
import { ROLES } from '#shared/access/roles.ts';
import { countPeople, listPeople, peopleCsv } from '#shared/people/contract.ts';
import type { Person } from '#shared/people/person.ts';
import { countOf, fullName } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { TwoLines } from '../../ui/list/DataTable.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { AddButton, ScreenButton } from '../../ui/ScreenLink.tsx';
import { useDirectory } from './directory.ts';
import { PersonBadges, PersonLink } from './PersonLink.tsx';
import { assignClinic } from './screens.ts';

const MOST_CLINICS_NAMED = 2;
const CONCERNS = {
  lapsing: 'Credentials to chase',
  toReview: 'Changes to review',
  noPassword: 'No password yet',
};
const DOCTOR_KINDS = { medicalDirector: 'Medical directors', emrDoctor: 'EMR doctors' };

export function NameCell({ person }: { person: Person }): ReactElement {
  return (
    <div className="with-avatar">
      <Avatar person={person} />
      <TwoLines below={person.email}>
        <PersonLink id={person.id}>{fullName(person)}</PersonLink>
      </TwoLines>
    </div>
  );
}

function placesOf({ posts }: Person): string {
  const places = posts.flatMap(({ clinics, organization, supplier }) =>
    clinics.length > 0 ? clinics.map(({ name }) => name) : ((organization ?? supplier)?.name ?? []),
  );
  const distinct = [...new Set(places)];
  return distinct.length > MOST_CLINICS_NAMED ? countOf(distinct.length, 'clinic') : distinct.join(', ');
}

export default function PeoplePage(): ReactElement {
  const { role, noun, lead, add } = useDirectory();
  const { clinics } = useWorkspace().user;
  const list = useList(listPeople, role && { userType: role });
  const { input, onChange } = list;
  const roles = useCall(countPeople, {}, { enabled: !role }).data?.roles ?? [];
  const worksAtClinics = !role || ROLES[role].reach === 'clinics';

  return (
    <Page
      lead={lead}
      actions={
        <>
          {worksAtClinics && <ScreenButton screen={assignClinic} />}
          <AddButton screen={add} />
        </>
      }
    >
      <ListFrame
        {...list}
        noun={noun}
        csv={peopleCsv}
        filters={
          <>
            {!role && (
              <Filter
                name="userType"
                label="Role"
                all="All roles"
                value={input.userType}
                onChange={onChange}
                options={Object.fromEntries(roles.map((each) => [each.role, ROLES[each.role].label]))}
              />
            )}
            {worksAtClinics && clinics.length > 1 && (
              <Filter
                name="clinicId"
                label="Clinic"
                all="All clinics"
                value={input.clinicId}
                onChange={onChange}
                options={Object.fromEntries(clinics.map(({ id, name }) => [id, name]))}
              />
            )}
            <Filter
              name="filter"
              label="Show"
              all="Everyone"
              value={input.filter}
              onChange={onChange}
              options={{ ...CONCERNS, ...(role && ROLES[role].takesDuties && DOCTOR_KINDS) }}
            />
          </>
        }
        columns={[
          { title: 'Name', sort: 'name', cell: (person) => <NameCell person={person} /> },
          {
            title: 'Role',
            cell: (person) => (
              <TwoLines below={placesOf(person)}>
                {[...new Set(person.posts.map((post) => ROLES[post.role].label))].join(', ')}
              </TwoLines>
            ),
          },
          { title: 'Status', cell: (person) => <PersonBadges person={person} /> },
          {
            title: 'Added',
            sort: 'createdAt',
            cell: ({ createdAt }) => <span className="one-line">{formatLocalDate(createdAt)}</span>,
          },
        ]}
        empty={{
          icon: 'people',
          title: `No ${noun} yet`,
          description: 'Add the first, and they get a link to sign in with.',
        }}
      />
    </Page>
  );
}
