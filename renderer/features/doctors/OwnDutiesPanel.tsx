import { type ReactElement, type ReactNode } from 'react';
import { listDutyClinics } from '#shared/doctors/contract.ts';
import type { Duty } from '#shared/people/person.ts';
import { useCall } from '../../app/calls.ts';
import { Facts, Panel } from '../../ui/Panel.tsx';

function DutyClinics({ doctorId, duty }: { doctorId: string; duty: Duty }): ReactNode {
  const clinics = useCall(listDutyClinics, { doctorId, duty }).data?.clinics;
  return clinics && (clinics.map(({ name }) => name).join('\n') || 'No clinic');
}

/** What a doctor answers for, as they see it themselves. */
export function OwnDutiesPanel({ doctorId }: { doctorId: string }): ReactElement {
  return (
    <Panel title="Your duties">
      <Facts
        facts={{
          'You oversee': <DutyClinics doctorId={doctorId} duty="oversight" />,
          'You direct': <DutyClinics doctorId={doctorId} duty="director" />,
          'You are on call for': <DutyClinics doctorId={doctorId} duty="emr" />,
        }}
      />
    </Panel>
  );
}
