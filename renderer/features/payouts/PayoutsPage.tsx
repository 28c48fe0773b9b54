import { Button, Callout } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';
import { useWatch } from 'react-hook-form';
import {
  clearReports,
  confirmPaid,
  gatherReports,
  type Payout,
  payoutFile,
  type PayoutPreview,
  previewPayout,
  type ReportSummary,
  sendReports,
  startPayout,
  takeBackReports,
} from '#shared/payouts/contract.ts';
import { formatDate, formatShortDate, nameOfMonth } from '#shared/values/dates.ts';
import { sum } from '#shared/values/decimal.ts';
import { formatMoney } from '#shared/values/money.ts';
import { countOf } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { CommandButton, type DialogProps, DownloadButton } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { TickListField } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { DateField } from '../../ui/form/text-fields.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { ScreenButton } from '../../ui/ScreenLink.tsx';
import { useMailToast } from '../mail/mail-toast.ts';
import { PayeeButton } from './PayeeDialog.tsx';
import { ReportLink } from './ReportWidgets.tsx';
import { billingSettings } from './screens.ts';

const idsOf = (reports: ReportSummary[]): string[] => reports.map(({ id }) => id);
const totalOf = (reports: ReportSummary[]): number => sum(reports.map(({ total }) => total));
const payableOf = ({ drafts }: PayoutPreview): ReportSummary[] =>
  drafts.filter(({ problem }) => problem === '');

function ReportRow({ report, children }: { report: ReportSummary; children: ReactElement }): ReactElement {
  const { id, doctorName, month, total, problem } = report;
  return (
    <Row
      below={
        problem ? (
          <span className="overdue">Held back. {problem}.</span>
        ) : (
          `Fees to the end of ${nameOfMonth(month)}`
        )
      }
      aside={
        <>
          <strong className="figure">{formatMoney(total)}</strong>
          {children}
        </>
      }
    >
      <ReportLink id={id}>{doctorName}</ReportLink>
    </Row>
  );
}

function PayDialog({ preview, onClose }: DialogProps & { preview: PayoutPreview }): ReactElement {
  const [payable] = useState(() => payableOf(preview));
  const [chosenTotal, setChosenTotal] = useState(0);
  const form = useCallForm(startPayout, {
    values: { reportIds: idsOf(payable), payOn: preview.today, expectedTotal: 0 },
    current: { expectedTotal: chosenTotal },
    onSaved: ({ number }) => closing(`${number} is ready for the bank`, onClose)(),
  });
  const chosen = useWatch({ control: form.methods.control, name: 'reportIds' });
  const total = totalOf(preview.drafts.filter(({ id }) => chosen.includes(id)));
  if (total !== chosenTotal && !form.isSaving) setChosenTotal(total);
  return (
    <FormDialog
      form={form}
      title="Make the bank file"
      submitText={`Make file for ${formatMoney(chosenTotal)}`}
      onClose={onClose}
    >
      <p className="dialog-lead">No money moves until you upload the file to your bank.</p>
      <TickListField
        name="reportIds"
        label="Pay"
        options={payable.map((report) => ({
          value: report.id,
          label: `${report.doctorName}, ${formatMoney(report.total)}`,
        }))}
      />
      <DateField name="payOn" label="Pay on" />
    </FormDialog>
  );
}

function WithBank({ payout, today }: { payout: Payout; today: string }): ReactElement {
  const { id, number, payOn, hasFile, reports } = payout;
  const buttons = (
    <div className="actions">
      {hasFile && <DownloadButton size="small" text="Save bank file" call={payoutFile} input={{ id }} />}
      <CommandButton
        size="small"
        intent="primary"
        text={payOn > today ? `Mark as paid from ${formatShortDate(payOn)}` : 'Mark as paid'}
        disabled={payOn > today}
        call={confirmPaid}
        input={{ reportIds: idsOf(reports) }}
        warning={`Do this once the bank shows ${formatMoney(totalOf(reports))} as paid. Each doctor is mailed their statement, and the file is no longer kept.`}
        done="Marked as paid"
      />
    </div>
  );
  return (
    <Panel title={`${number}, to be paid on ${formatDate(payOn)}`} aside={buttons}>
      <Rows empty="">
        {reports.map((report) => (
          <ReportRow key={report.id} report={report}>
            <CommandButton
              size="small"
              text="Not paid"
              aria-label={`Not paid: ${report.doctorName}`}
              call={takeBackReports}
              input={{ reportIds: [report.id] }}
              warning={`The fees of ${report.doctorName} go in the next payout, and this file can no longer be saved. Do this only if the bank has refused the payment, or never had the file.`}
              done="Moved to the next payout"
            />
          </ReportRow>
        ))}
      </Rows>
    </Panel>
  );
}

function ToPay({ preview }: { preview: PayoutPreview }): ReactElement {
  const sayMailed = useMailToast();
  const { drafts, unreported } = preview;
  const buttons = (
    <div className="actions">
      {unreported > 0 && (
        <CommandButton
          size="small"
          text={`Gather ${countOf(unreported, 'fee')}`}
          call={gatherReports}
          input={{}}
          done="Reports made"
        />
      )}
      {drafts.length > 0 && (
        <>
          <CommandButton
            size="small"
            text="Start again"
            call={clearReports}
            input={{}}
            warning="These reports are dropped. No fee is lost: you can gather them again."
            done="Reports dropped"
          />
          <CommandButton
            size="small"
            icon="envelope"
            text="Mail reports"
            call={sendReports}
            input={{ reportIds: idsOf(drafts) }}
            done={() => sayMailed(`${countOf(drafts.length, 'report')} mailed`)}
          />
        </>
      )}
    </div>
  );
  return (
    <Panel title="To be paid" aside={buttons}>
      <Rows
        empty={
          unreported > 0
            ? 'Gather the fees to see who is owed.'
            : "Nobody is owed anything. Doctors' fees arrive here when a month is issued."
        }
      >
        {drafts.map((report) => (
          <ReportRow key={report.id} report={report}>
            <PayeeButton doctorId={report.doctorId} name={report.doctorName} />
          </ReportRow>
        ))}
      </Rows>
    </Panel>
  );
}

export default function PayoutsPage(): ReactElement {
  const query = useCall(previewPayout, {});
  const [isPaying, setIsPaying] = useState(false);
  const payable = query.data && !query.data.payerProblem ? payableOf(query.data) : [];
  return (
    <Page
      lead="Make one file for your bank, upload it there, then mark it as paid."
      actions={
        payable.length > 0 && (
          <Button
            intent="primary"
            text={`Pay ${countOf(payable.length, 'doctor')}`}
            onClick={() => setIsPaying(true)}
          />
        )
      }
    >
      <Loaded query={query}>
        {(preview) => (
          <div className="stack">
            {preview.payerProblem && (
              <Callout intent="warning">
                <p>{preview.payerProblem}</p>
                <ScreenButton screen={billingSettings} />
              </Callout>
            )}
            {preview.withBank.map((payout) => (
              <WithBank key={payout.id} payout={payout} today={preview.today} />
            ))}
            <ToPay preview={preview} />
            {isPaying && <PayDialog preview={preview} onClose={() => setIsPaying(false)} />}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
