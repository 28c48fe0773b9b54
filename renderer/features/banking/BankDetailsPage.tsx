import { type ReactElement, useState } from 'react';
import { useWorkspace } from '../../app/workspace.ts';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { Page } from '../../ui/Page.tsx';
import { BankPanel } from './BankPanel.tsx';

export default function BankDetailsPage(): ReactElement {
  const { clinics, hasBankAccount } = useWorkspace().user;
  const [arrivedWithout] = useState(!hasBankAccount);
  return (
    <Page
      lead={
        hasBankAccount
          ? 'The account that the network holds for each clinic.'
          : 'Add a bank account for each clinic to continue.'
      }
      actions={arrivedWithout && hasBankAccount && <LinkButton to="/" intent="primary" text="Continue" />}
    >
      <div className="stack narrow">
        {clinics.map(({ id, name }) => (
          <BankPanel key={id} clinicId={id} title={name} />
        ))}
      </div>
    </Page>
  );
}
