import type { ReactElement } from 'react';
import { isFinished, VENDORS } from '#shared/accounting/books.ts';
import { getInvoicePushes, type InvoicePushes } from '#shared/accounting/contract.ts';
import { formatDate } from '#shared/values/dates.ts';
import { formatMoney } from '#shared/values/money.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds, useWorkspace } from '../../app/workspace.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { ScreenLink } from '../../ui/ScreenLink.tsx';
import { ByHandButton, PushBadge, PushProblem, READ_AGAIN, ResubmitButton, titleOf } from './push-parts.tsx';
import { accounting } from './screens.ts';
import './accounting.css';

interface Props {
  invoiceId: string;
  orderId?: string;
}

function LedgerPushes({
  invoiceId,
  orderId,
  ledger,
}: Props & { ledger: InvoicePushes['ledgers'][number] }): ReactElement {
  const { vendor, problem, startsOn, pushes } = ledger;
  const stuck = pushes.find((push) => !isFinished(push));
  return (
    <Panel
      title={VENDORS[vendor].name}
      aside={
        stuck &&
        !problem && (
          <ResubmitButton vendor={vendor} invoiceId={invoiceId} orderId={orderId} what="this invoice" />
        )
      }
    >
      <Rows empty={`Not sent. Only invoices of more than $0.00 from ${formatDate(startsOn)} on are.`}>
        {pushes.map((push) => (
          <Row key={push.transactionId} below={formatMoney(push.amount)} aside={<PushBadge push={push} />}>
            {titleOf(push)}
          </Row>
        ))}
      </Rows>
      {stuck && (problem || stuck.problem) && (
        <div className="panel-body push-trouble">
          {problem ? <ScreenLink screen={accounting}>{problem}</ScreenLink> : <PushProblem push={stuck} />}
          {stuck.status === 'failed' && <ByHandButton push={stuck} />}
        </div>
      )}
    </Panel>
  );
}

/** A panel for each of the connected books. Nothing where there are none, or for someone without Billing. */
export function AccountingPanel({ invoiceId, orderId }: Props): ReactElement {
  const { user } = useWorkspace();
  const isSending = user.xeroConnectionStatus || user.sageConnectionStatus;
  const { data } = useCall(
    getInvoicePushes,
    { invoiceId },
    { ...(isSending && READ_AGAIN), enabled: useHolds('Billing') },
  );
  return (
    <>
      {data?.ledgers.map((ledger) => (
        <LedgerPushes key={ledger.vendor} invoiceId={invoiceId} orderId={orderId} ledger={ledger} />
      ))}
    </>
  );
}
