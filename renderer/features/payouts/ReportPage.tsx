import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { getReport, type Report, reportPdf, sendReports } from '#shared/payouts/contract.ts';
import { formatDate, formatShortDate, nameOfMonth } from '#shared/values/dates.ts';
import { sum } from '#shared/values/decimal.ts';
import { formatMoney } from '#shared/values/money.ts';
import { useCall } from '../../app/calls.ts';
import { useRegion } from '../../app/session.ts';
import { useHolds, useParameter } from '../../app/workspace.ts';
import { CommandButton, DownloadButton } from '../../ui/buttons.tsx';
import { DataTable } from '../../ui/list/DataTable.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Facts, Panel, WithAside } from '../../ui/Panel.tsx';
import { Sums } from '../../ui/Sums.tsx';
import { InvoiceLink } from '../invoices/InvoiceWidgets.tsx';
import { useMailToast } from '../mail/mail-toast.ts';
import { PayeeButton } from './PayeeDialog.tsx';
import { ReportBadge } from './ReportWidgets.tsx';

function ReportRecord({ report }: { report: Report }): ReactElement {
  const { id, doctorId, doctorName, month, status, earnings, account, paidOn, sentAt, problem } = report;
  const isBilling = useHolds('Billing');
  const sayMailed = useMailToast();
  const { taxName } = useRegion();
  const byClinic = Map.groupBy(earnings, ({ clinicName }) => clinicName);

  const aside = (
    <>
      <Panel title="Summary">
        <div className="panel-body">
          <Sums
            rows={{ Fees: report.fees, [taxName]: report.tax > 0 && report.tax }}
            total={['Total', report.total]}
          />
        </div>
      </Panel>
      <Panel
        title="Payment"
        aside={status === 'draft' && <PayeeButton doctorId={doctorId} name={doctorName} />}
      >
        <Facts
          facts={{
            Account: account ? `${account.accountName}, ending in ${account.ending}` : 'None yet',
            Reference: report.number,
            Paid: paidOn && formatDate(paidOn),
            'Last mailed': sentAt && formatLocal(sentAt),
          }}
        />
      </Panel>
    </>
  );
  return (
    <Page
      title={`${doctorName}, ${nameOfMonth(month)}`}
      status={<ReportBadge {...report} />}
      actions={
        <>
          {isBilling && (
            <CommandButton
              icon="envelope"
              text="Mail to the doctor"
              call={sendReports}
              input={{ reportIds: [id] }}
              done={() => sayMailed('Report mailed')}
            />
          )}
          <DownloadButton text="Save PDF" call={reportPdf} input={{ id }} />
        </>
      }
    >
      <WithAside aside={aside}>
        {problem && (
          <Callout intent="warning" compact>
            {problem}.
          </Callout>
        )}
        {Array.from(byClinic, ([clinicName, rows]) => (
          <Panel
            key={clinicName}
            title={clinicName}
            aside={<strong className="figure">{formatMoney(sum(rows.map(({ amount }) => amount)))}</strong>}
          >
            <DataTable
              rows={rows}
              columns={[
                { title: 'Date', cell: ({ earnedOn }) => formatShortDate(earnedOn) },
                {
                  title: 'For',
                  cell: ({ description }) => description,
                },
                {
                  title: 'Billed on',
                  cell: ({ invoiceId, documentNumber }) =>
                    isBilling ? <InvoiceLink id={invoiceId} number={documentNumber} /> : documentNumber,
                },
                { title: 'Before tax', isFigure: true, cell: ({ amount }) => formatMoney(amount) },
              ]}
            />
          </Panel>
        ))}
      </WithAside>
    </Page>
  );
}

export default function ReportPage(): ReactElement {
  return (
    <RecordPage query={useCall(getReport, { id: useParameter('invoiceId') })}>
      {(report) => <ReportRecord report={report} />}
    </RecordPage>
  );
}
