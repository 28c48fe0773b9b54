import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { formatAddress } from '#shared/clinics/address.ts';
import { type ClinicRecord, getClinic } from '#shared/clinics/contract.ts';
import { listAuthorizingDoctors } from '#shared/doctors/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useHolds, useWorkspace } from '../../app/workspace.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Facts, Panel, WithAside } from '../../ui/Panel.tsx';
import { ScreenButton } from '../../ui/ScreenLink.tsx';
import { BankPanel } from '../banking/BankPanel.tsx';
import { ClinicDoctorsPanel } from '../doctors/ClinicDoctorsPanel.tsx';
import { useDirectory } from '../people/directory.ts';
import { AgreedPricesPanel } from '../price-adjustments/AgreedPricesPanel.tsx';
import { treatmentHistory } from '../treatment-history/screens.ts';
import { HoursPanel } from './HoursPanel.tsx';
import { OwnershipPanel } from './OwnershipPanel.tsx';
import { PhotosPanel } from './PhotosPanel.tsx';
import { editClinic } from './screens.ts';

function Approvers({ clinicId }: { clinicId: string }): string {
  const doctors = useCall(listAuthorizingDoctors, { clinicId }).data?.doctors;
  if (!doctors) return 'On';
  if (doctors.length === 0) return 'On, but no doctor here has a current registration';
  return `On: ${doctors.map(({ name }) => name).join(' or ')}`;
}

function ClinicView({ clinic }: { clinic: ClinicRecord }): ReactElement {
  const { id: clinicId, name, street, phone, timeZone, closedAt, isOwn } = clinic;
  const { list } = useDirectory();
  const seesBank = useHolds('Business') && isOwn && !closedAt;
  return (
    <Page
      title={name}
      status={closedAt && <Badge tone="danger">Closed</Badge>}
      actions={
        !closedAt && (
          <>
            <ScreenButton screen={list} values={{ clinicId }} icon="people" text="Its staff" />
            <ScreenButton screen={treatmentHistory} values={{ clinicId }} icon="history" text="Treatments" />
            <ScreenButton screen={editClinic} values={{ clinicId }} icon="edit" />
          </>
        )
      }
    >
      <WithAside
        aside={
          <>
            <OwnershipPanel clinic={clinic} />
            <HoursPanel clinic={clinic} />
          </>
        }
      >
        <Panel title="Details">
          <div className="two-column-facts">
            <Facts
              facts={{
                Address: street ? formatAddress(clinic) : 'Not completed yet',
                Phone: phone,
                'Time zone': timeZone.replace(/.*\//, '').replaceAll('_', ' '),
                Discards: clinic.requiresWitness ? 'Need a witness' : 'Need no witness',
                'Doctor approval of orders': clinic.doctorApprovalFlowEnabled ? (
                  <Approvers clinicId={clinicId} />
                ) : (
                  'Off'
                ),
              }}
            />
          </div>
        </Panel>
        <ClinicDoctorsPanel clinic={clinic} />
        {seesBank && <BankPanel clinicId={clinicId} title="Bank account" />}
        {!closedAt && <AgreedPricesPanel clinicId={clinicId} />}
        <PhotosPanel clinic={clinic} />
      </WithAside>
    </Page>
  );
}

export default function ClinicPage(): ReactElement {
  const selected = useWorkspace().clinic?.id;
  const id = useParams().clinicId ?? selected ?? '';
  return (
    <RecordPage query={useCall(getClinic, { id })}>{(clinic) => <ClinicView clinic={clinic} />}</RecordPage>
  );
}
