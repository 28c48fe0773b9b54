import type { ReactElement } from 'react';
import { listNurseDoctors } from '#shared/doctors/contract.ts';
import { DUTY_LABELS } from '#shared/people/person.ts';
import { useCall } from '../../app/calls.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { PersonLink } from '../people/PersonLink.tsx';

export function NurseDoctorsPanel({ nurseId }: { nurseId: string }): ReactElement {
  return (
    <Panel title="Works with">
      <Loaded query={useCall(listNurseDoctors, { nurseId })}>
        {({ doctors }) => (
          <Rows empty="No doctor works at this nurse's clinics.">
            {doctors.map(({ id, name, duties, isRegistered }) => (
              <Row key={id} below={duties.map((duty) => DUTY_LABELS[duty]).join(', ')}>
                <PersonLink id={id}>{name}</PersonLink>{' '}
                {!isRegistered && <Badge tone="danger">No current registration</Badge>}
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Panel>
  );
}
