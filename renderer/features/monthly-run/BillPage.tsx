import { Button } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  type Bill,
  type Charge,
  getBill,
  issueBills,
  reopenBill,
  sendBill,
} from '#shared/monthly-run/contract.ts';
import { formatShortDate, monthOf, nameOfMonth } from '#shared/values/dates.ts';
import { formatMoney } from '#shared/values/money.ts';
import { useCall } from '../../app/calls.ts';
import { useRegion } from '../../app/session.ts';
import { useLinks, useParameter } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton, DialogButton } from '../../ui/buttons.tsx';
import { type Column, DataTable, TwoLines } from '../../ui/list/DataTable.tsx';
import { EditButton } from '../../ui/list/row-actions.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Facts, Panel, WithAside } from '../../ui/Panel.tsx';
import { Sums } from '../../ui/Sums.tsx';
import { InvoiceLink } from '../invoices/InvoiceWidgets.tsx';
import { useMailToast } from '../mail/mail-toast.ts';
import { BillBadge } from './bill-columns.tsx';
import { AddChargeDialog, EditChargeDialog, VoidDialog } from './BillDialogs.tsx';
import { bill as billScreen } from './screens.ts';

function Amount({ amount, isWaived, isTaxFree }: Charge): ReactElement {
  const { taxFreeName } = useRegion();
  if (isWaived) return <Badge>Waived</Badge>;
  if (amount === null) return <Badge tone="warning">No rate: held back</Badge>;
  return <TwoLines below={isTaxFree && taxFreeName}>{formatMoney(amount)}</TwoLines>;
}

function Lines({ bill }: { bill: Bill }): ReactElement {
  const isEditable = bill.actions.includes('edit');
  const editing: Column<Charge> = {
    title: 'Actions',
    isFigure: true,
    isTitleHidden: true,
    cell: (charge) => (
      <EditButton
        name={charge.description}
        dialog={(props) => <EditChargeDialog {...props} bill={bill} charge={charge} />}
      />
    ),
  };
  const add = (
    <DialogButton
      size="small"
      icon="plus"
      text="Add a line"
      dialog={(props) => <AddChargeDialog {...props} bill={bill} />}
    />
  );
  return (
    <Panel title="Lines" aside={isEditable && add}>
      {bill.charges.length === 0 ? (
        <p className="panel-body quiet">
          Its lines have been billed again. The void invoice still shows them.
        </p>
      ) : (
        <DataTable
          rows={bill.charges}
          columns={[
            { title: 'Date', cell: ({ earnedOn }) => formatShortDate(earnedOn) },
            {
              title: 'For',
              cell: ({ description, doctorName }) => <TwoLines below={doctorName}>{description}</TwoLines>,
            },
            { title: 'Before tax', isFigure: true, cell: (charge) => <Amount {...charge} /> },
            ...(isEditable ? [editing] : []),
          ]}
        />
      )}
    </Panel>
  );
}

function BillRecord({ bill }: { bill: Bill }): ReactElement {
  const sayMailed = useMailToast();
  const { id: invoiceId, clinicName, month, tax, total, invoice, sentAt, actions } = bill;
  const links = useLinks();
  const navigate = useNavigate();
  const { taxName } = useRegion();
  // Here and not in its button, which goes as soon as the bill is void.
  const [isVoiding, setIsVoiding] = useState(false);

  const buttons = (
    <>
      {actions.includes('void') && <Button text="Void" onClick={() => setIsVoiding(true)} />}
      {actions.includes('send') && (
        <CommandButton
          icon="envelope"
          text="Send update"
          call={sendBill}
          input={{ invoiceId }}
          done={({ recipients }) => sayMailed(`Sent to ${recipients.join(', ')}`)}
        />
      )}
      {actions.includes('issue') && (
        <CommandButton
          intent="primary"
          text="Issue invoice"
          call={issueBills}
          input={{ ...monthOf(`${month}-01`), invoiceId, expectedTotal: total }}
          warning={`An invoice for ${formatMoney(total)} is numbered and mailed to ${clinicName}. It can be voided, but not changed.`}
          done="Invoice issued"
        />
      )}
      {actions.includes('reopen') && (
        <CommandButton
          intent="primary"
          text="Bill again"
          call={reopenBill}
          input={{ invoiceId }}
          warning="Its lines go on an upcoming invoice in full. If one was credited before it was voided, lower or waive it there before you issue it."
          done={({ id }) => navigate(links.to(billScreen, { id }), { replace: true })}
        />
      )}
    </>
  );
  const aside = (
    <Panel title="Summary">
      <div className="panel-body">
        <Sums rows={{ Fees: total - tax, [taxName]: tax }} total={['Total', total]} />
      </div>
      {(invoice ?? sentAt ?? bill.voidReason) && (
        <Facts
          facts={{
            Invoice: invoice && <InvoiceLink {...invoice} />,
            'Update sent': sentAt && formatLocal(sentAt),
            'Voided because': bill.voidReason,
          }}
        />
      )}
    </Panel>
  );
  return (
    <Page title={`${clinicName}, ${nameOfMonth(month)}`} status={<BillBadge {...bill} />} actions={buttons}>
      <WithAside aside={aside}>
        <Lines bill={bill} />
      </WithAside>
      {isVoiding && <VoidDialog bill={bill} onClose={() => setIsVoiding(false)} />}
    </Page>
  );
}

export default function BillPage(): ReactElement {
  return (
    <RecordPage query={useCall(getBill, { invoiceId: useParameter('id') })}>
      {(bill) => <BillRecord bill={bill} />}
    </RecordPage>
  );
}
