import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { listNurses } from '#shared/nurses/contract.ts';
import { fullName } from '#shared/values/text.ts';
import { useLinks } from '../../app/workspace.ts';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { Page } from '../../ui/Page.tsx';
import { editNurse, newNurse } from './screens.ts';

export default function NursesPage(): ReactElement {
  const links = useLinks();
  return (
    <Page
      lead="Nurses order stock, receive it and record doses at their clinics."
      actions={
        links.canOpen(newNurse) && (
          <LinkButton to={links.to(newNurse)} intent="primary" icon="plus" text="Add nurse" />
        )
      }
    >
      <ListFrame
        {...useList(listNurses)}
        noun="nurses"
        columns={[
          {
            title: 'Nurse',
            sort: 'name',
            cell: (nurse) =>
              links.canOpen(editNurse) ? (
                <Link to={links.to(editNurse, { nurseId: nurse.id })}>{fullName(nurse)}</Link>
              ) : (
                fullName(nurse)
              ),
          },
          { title: 'Email', sort: 'email', cell: ({ email }) => email },
          { title: 'Clinics', cell: ({ clinics }) => clinics.map(({ name }) => name).join(', ') },
        ]}
        empty={{
          icon: 'people',
          title: 'No nurses yet',
          description: 'A super admin adds each nurse with a first password, and they can sign in at once.',
        }}
      />
    </Page>
  );
}
