import type { ReactElement } from 'react';
import {
  type AbaDetails,
  type BillingSettings,
  getBillingSettings,
  savePayer,
  switchMonthlyBilling,
} from '#shared/payouts/contract.ts';
import { useCall, useCommand } from '../../app/calls.ts';
import { useApp } from '../../app/session.ts';
import { DialogButton, type DialogProps } from '../../ui/buttons.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { Tick, TickField } from '../../ui/form/choice-fields.tsx';
import { closing } from '../../ui/form/finish.ts';
import { FieldRow } from '../../ui/form/Form.tsx';
import { FormDialog } from '../../ui/form/FormDialog.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Facts, Panel } from '../../ui/Panel.tsx';
import { toast } from '../../ui/toast.ts';
import { BLANK_ACCOUNT } from '../banking/BankPanel.tsx';
import { AccountFields } from './AccountFields.tsx';

/** The bank file's two names begin as the business's own, cut to the widths of their fields. */
function newPayer(business: string): AbaDetails {
  const cutTo = (width: number): string => business.slice(0, width).trim();
  return { bankCode: '', userName: cutTo(26), userNumber: '', remitter: cutTo(16), isSelfBalancing: false };
}

function PayerDialog({
  settings: { payer, version },
  onClose,
}: DialogProps & { settings: BillingSettings }): ReactElement {
  const business = useApp().installation.name;
  const form = useCallForm(savePayer, {
    values: { ...(payer ?? newPayer(business)), version, account: payer ? null : BLANK_ACCOUNT },
    onSaved: closing('Account saved', onClose),
  });
  return (
    <FormDialog form={form} title="The account that pays doctors" submitText="Save account" onClose={onClose}>
      <p className="dialog-lead">Your bank gives you these when it sets you up to upload ABA files.</p>
      <AccountFields saved={payer} />
      <FieldRow>
        <TextField name="bankCode" label="Bank" help="Three letters, such as CBA." />
        <TextField name="userNumber" label="User number" help="Six digits. Also called the APCA ID." />
      </FieldRow>
      <FieldRow>
        <TextField name="userName" label="User name" help="As the bank has it." />
        <TextField name="remitter" label="Name on statements" help="At most 16 characters." />
      </FieldRow>
      <TickField
        name="isSelfBalancing"
        label="End the file with a debit of the total"
        help="Some banks need this, and others refuse it."
      />
    </FormDialog>
  );
}

function PayerPanel({ settings }: { settings: BillingSettings }): ReactElement {
  const { payer } = settings;
  const title = 'The account that pays doctors';
  if (useApp().installation.region !== 'AU')
    return (
      <Panel title={title}>
        <p className="panel-body quiet">Payouts are a CSV for your bank, which needs no details here.</p>
      </Panel>
    );
  return (
    <Panel
      title={title}
      aside={
        <DialogButton
          size="small"
          text={payer ? 'Change' : 'Add account'}
          dialog={(props) => <PayerDialog {...props} settings={settings} />}
        />
      }
    >
      {payer ? (
        <Facts
          facts={{
            Account: `${payer.accountName}, ending in ${payer.ending}`,
            Bank: payer.bankCode,
            User: `${payer.userName}, ${payer.userNumber}`,
            'Name on statements': payer.remitter,
          }}
        />
      ) : (
        <p className="panel-body quiet">None yet. A payout's ABA file needs it.</p>
      )}
    </Panel>
  );
}

export default function BillingSettingsPage(): ReactElement {
  const switching = useCommand(switchMonthlyBilling);
  return (
    <Page lead="How the network bills its clinics and pays its doctors.">
      <Loaded query={useCall(getBillingSettings, {})}>
        {(settings) => (
          <div className="stack narrow">
            <Panel title="Monthly billing">
              <div className="panel-body">
                <Tick
                  label="Bill clinics each month for scripts, dispensing and their account level"
                  help="A single practice that pays no fees to a network can switch this off. Orders are still invoiced."
                  checked={switching.isPending ? switching.variables.isOn : settings.isMonthlyBillingOn}
                  onChange={(isOn) =>
                    switching.mutate(
                      { isOn },
                      { onSuccess: () => toast.success(`Monthly billing is ${isOn ? 'on' : 'off'}`) },
                    )
                  }
                />
              </div>
            </Panel>
            <PayerPanel settings={settings} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
