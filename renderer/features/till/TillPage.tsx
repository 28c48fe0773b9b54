import './till.css';
import { NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { DURATION } from '#shared/constants.ts';
import { getPriceList, getTill, listTillClinics } from '#shared/till/contract.ts';
import type { Till } from '#shared/till/settings.ts';
import { nameSome } from '#shared/values/text.ts';
import { useCall } from '../../app/calls.ts';
import { useClinic, useHolds } from '../../app/workspace.ts';
import { DialogButton } from '../../ui/buttons.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Counter } from './Counter.tsx';
import { SettingsDialog } from './SettingsDialog.tsx';

function SwitchedOff({ till }: { till: Till }): ReactElement {
  const elsewhere = useCall(listTillClinics, {}).data?.clinics ?? [];
  const maySwitch = useHolds('Business');
  const description = [
    'It takes payment for treatments and retail goods, prints receipts, and cashes up the day.',
    elsewhere.length > 0 && `It is on at ${nameSome(elsewhere)}.`,
    !maySwitch && "The clinic's owner can switch it on here.",
  ];
  return (
    <Panel>
      <NonIdealState
        icon="calculator"
        title={`Point of sale is off at ${useClinic().name}`}
        description={description.filter(Boolean).join(' ')}
        action={
          maySwitch ? (
            <DialogButton
              intent="primary"
              text="Switch on"
              dialog={(props) => <SettingsDialog {...props} till={till} />}
            />
          ) : undefined
        }
      />
    </Panel>
  );
}

export default function TillPage(): ReactElement {
  const clinicId = useClinic().id;
  const settings = useCall(getTill, { clinicId });
  const prices = useCall(getPriceList, { clinicId }, { everyMs: DURATION.minute });
  const maySet = useHolds('Business');
  return (
    <RecordPage query={settings}>
      {(till) => (
        <Page
          actions={
            till.isOn &&
            maySet && (
              <DialogButton
                size="small"
                icon="cog"
                text="Till settings"
                dialog={(props) => <SettingsDialog {...props} till={till} />}
              />
            )
          }
        >
          {till.isOn ? (
            <Loaded query={prices}>{({ items }) => <Counter till={till} items={items} />}</Loaded>
          ) : (
            <SwitchedOff till={till} />
          )}
        </Page>
      )}
    </RecordPage>
  );
}
