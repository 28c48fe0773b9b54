import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { ROLES } from '#shared/access/roles.ts';
import { answerJoinRequest, getJoinRequest } from '#shared/invitations/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useParameter, useWorkspace } from '../../app/workspace.ts';
import { CommandButton } from '../../ui/buttons.tsx';
import { useFinish } from '../../ui/form/finish.ts';
import { formatLocalDate } from '../../ui/local-time.ts';
import { Page, RecordPage } from '../../ui/Page.tsx';
import { Facts, Panel } from '../../ui/Panel.tsx';
import { toast } from '../../ui/toast.ts';

export default function JoinRequestPage(): ReactElement {
  const requestId = useParameter('requestId');
  const navigate = useNavigate();
  const hadClinic = useWorkspace().clinic !== undefined;
  const declined = useFinish('Invitation declined', '/');
  async function accepted(): Promise<void> {
    toast.success('Invitation accepted');
    await navigate(hadClinic ? '/select-workspace' : '/');
  }
  return (
    <RecordPage query={useCall(getJoinRequest, { requestId })}>
      {({ place, role, clinics, invitedByName, status, expiresAt }) => (
        <Page
          title={`Join ${place}`}
          lead="If you accept, its managers can see your profile and credentials."
        >
          <div className="narrow">
            <Panel>
              <Facts
                facts={{
                  From: invitedByName,
                  'Your role': ROLES[role].label,
                  Clinics: clinics.map(({ name }) => name).join('\n'),
                  'Answer by': status === 'pending' && formatLocalDate(expiresAt),
                }}
              />
              <div className="panel-footer actions">
                {status === 'pending' ? (
                  <>
                    <CommandButton
                      intent="primary"
                      text="Accept"
                      call={answerJoinRequest}
                      input={{ requestId, action: 'accept' }}
                      done={accepted}
                    />
                    <CommandButton
                      text="Decline"
                      call={answerJoinRequest}
                      input={{ requestId, action: 'reject' }}
                      warning={`${invitedByName} is told that you declined.`}
                      done={declined}
                    />
                  </>
                ) : (
                  `This invitation was ${status}.`
                )}
              </div>
            </Panel>
          </div>
        </Page>
      )}
    </RecordPage>
  );
}
