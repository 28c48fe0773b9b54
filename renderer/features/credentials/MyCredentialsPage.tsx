import type { ReactElement } from 'react';
import { CREDENTIAL_WARNING_DAYS } from '#shared/constants.ts';
import { useWorkspace } from '../../app/workspace.ts';
import { Page } from '../../ui/Page.tsx';
import { CredentialsPanel } from './CredentialsPanel.tsx';

export default function MyCredentialsPage(): ReactElement {
  return (
    <Page
      lead={`You and your clinic's owner are warned from ${CREDENTIAL_WARNING_DAYS[0]} days before one lapses. Changes are reviewed before they count.`}
    >
      <div className="stack narrow">
        <CredentialsPanel userId={useWorkspace().user.id} mayEdit />
      </div>
    </Page>
  );
}
