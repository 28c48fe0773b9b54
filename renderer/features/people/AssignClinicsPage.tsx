import type { ReactElement } from 'react';
import { mayManage, type Role, ROLES } from '#shared/access/roles.ts';
import { listPeople, peopleCsv } from '#shared/people/contract.ts';
import type { Person } from '#shared/people/person.ts';
import { fullName } from '#shared/values/text.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { DialogButton } from '../../ui/buttons.tsx';
import { Filter } from '../../ui/list/Filter.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { useUrlState } from '../../ui/url-state.ts';
import { NameCell } from './PeoplePage.tsx';
import { ClinicsDialog } from './PersonDialogs.tsx';

const clinicsOf = ({ posts }: Person, userType: Role): string =>
  posts.flatMap(({ role, clinics }) => (role === userType ? clinics.map(({ name }) => name) : [])).join(', ');

export default function AssignClinicsPage(): ReactElement {
  const held = useWorkspace().user.permissions;
  const [{ userType: chosen }] = useUrlState(listPeople.input);
  const roles = Object.entries(ROLES).filter(
    ([, { reach, managedWith }]) => reach === 'clinics' && managedWith.every((each) => held.includes(each)),
  );
  const userType = chosen && ROLES[chosen].reach === 'clinics' && mayManage(held, chosen) ? chosen : 'nurse';
  const list = useList(listPeople, { userType });
  const others = roles.filter(([role]) => role !== 'nurse').map(([role, { label }]) => [role, label]);
  return (
    <Page lead="Choose where each person works. A change applies at once.">
      <ListFrame
        {...list}
        noun="people"
        csv={peopleCsv}
        filters={
          <Filter
            name="userType"
            label="Role"
            all={ROLES.nurse.label}
            options={Object.fromEntries(others)}
            value={userType === 'nurse' ? undefined : userType}
            onChange={list.onChange}
          />
        }
        columns={[
          { title: 'Name', sort: 'name', cell: (person) => <NameCell person={person} /> },
          { title: 'Works at', cell: (person) => clinicsOf(person, userType) || 'No clinic yet' },
          {
            title: 'Change',
            isFigure: true,
            isTitleHidden: true,
            cell: (person) => (
              <DialogButton
                size="small"
                text="Choose clinics"
                aria-label={`Choose clinics for ${fullName(person)}`}
                dialog={(props) => <ClinicsDialog {...props} person={person} userType={userType} />}
              />
            ),
          },
        ]}
        empty={{ icon: 'people', title: 'Nobody holds this role', description: 'Add a person first.' }}
      />
    </Page>
  );
}
