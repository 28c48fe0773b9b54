import type { ReactElement } from 'react';
import { ROLES } from '#shared/access/roles.ts';
import { RECORDINGS, SESSION_RECORDING } from '#shared/constants.ts';
import { deleteAllRecordings, deleteRecording, listRecordings } from '#shared/recordings/contract.ts';
import { getFlag } from '#shared/settings/contract.ts';
import { useCall } from '../../app/calls.ts';
import { Badge } from '../../ui/Badge.tsx';
import { CommandButton } from '../../ui/buttons.tsx';
import { ListFrame } from '../../ui/list/ListFrame.tsx';
import { DeleteButton } from '../../ui/list/row-actions.tsx';
import { useList } from '../../ui/list/use-list.ts';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { ScreenButton, ScreenLink } from '../../ui/ScreenLink.tsx';
import { featureFlags } from '../settings/screens.ts';
import { heatMap, recording } from './screens.ts';
import { formatLength, namePages } from './wording.ts';

export default function RecordingsPage(): ReactElement {
  const list = useList(listRecordings);
  const isOn = useCall(getFlag, { key: 'web-session-replay-heatmap' }).data?.value;
  const actions = Boolean(list.query.data?.total) && (
    <>
      <CommandButton
        text="Delete all"
        call={deleteAllRecordings}
        input={{}}
        warning="Every recording is deleted for good, and the heat map with them."
        done="Recordings deleted"
      />
      <ScreenButton screen={heatMap} intent="primary" icon="heatmap" />
    </>
  );
  return (
    <Page
      status={isOn !== undefined && <Badge tone={isOn ? 'good' : 'neutral'}>{isOn ? 'On' : 'Off'}</Badge>}
      lead={`How the shop is used, with every word and picture masked. Each stays on this server for ${RECORDINGS.keptDays} days.`}
      actions={actions}
    >
      <ListFrame
        {...list}
        columns={[
          {
            title: 'When',
            sort: 'createdAt',
            cell: ({ id, createdAt }) => (
              <ScreenLink screen={recording} values={{ recordingId: id }}>
                {formatLocal(createdAt)}
              </ScreenLink>
            ),
          },
          { title: 'Role', cell: ({ role }) => ROLES[role].label },
          { title: 'Pages', cell: namePages },
          {
            title: 'Length',
            sort: 'durationMs',
            isFigure: true,
            cell: ({ durationMs }) => formatLength(durationMs),
          },
          { title: 'Clicks', isFigure: true, cell: ({ clickCount }) => clickCount },
        ]}
        actions={({ id, createdAt }) => (
          <DeleteButton
            call={deleteRecording}
            record={{ id, name: `The recording of ${formatLocal(createdAt)}` }}
          />
        )}
        empty={{
          icon: 'video',
          title: isOn ? 'No recordings yet' : 'Nothing is being recorded',
          description: `While it is on, ${SESSION_RECORDING.samplePercent}% of sign-ins are recorded in the shop, and never on a page that can show a patient.`,
          action: isOn ? undefined : <ScreenButton screen={featureFlags} text="Switch it on in Features" />,
        }}
      />
    </Page>
  );
}
