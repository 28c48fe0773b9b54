import { NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { acceptAgreement, type Agreement, getAgreement } from '#shared/profile/contract.ts';
import { useCall } from '../../app/calls.ts';
import { useApp } from '../../app/session.ts';
import { useCallForm } from '../../ui/form/call-form.ts';
import { useFinish } from '../../ui/form/finish.ts';
import { Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { formatLocal } from '../../ui/local-time.ts';
import { Page } from '../../ui/Page.tsx';
import { AgreementText } from './AgreementText.tsx';

function AcceptForm({ agreement }: { agreement: Agreement }): ReactElement {
  const form = useCallForm(acceptAgreement, {
    values: { agreementId: agreement.id, signedName: '' },
    onSaved: useFinish('Agreement accepted', '/'),
  });
  return (
    <Form form={form}>
      <TextField name="signedName" label="Type your full name to sign" />
      <FormProblem />
      <SubmitButton text="Accept the agreement" />
    </Form>
  );
}

export default function AgreementPage(): ReactElement {
  const { name } = useApp().installation;
  return (
    <Page lead={`The terms on which you work with ${name}.`}>
      <div className="panel panel-body narrow">
        <Loaded query={useCall(getAgreement, {})}>
          {({ agreement, acceptance }) =>
            agreement ? (
              <>
                <AgreementText text={agreement.text} />
                {acceptance ? (
                  <p>
                    Accepted by {acceptance.signedName} on {formatLocal(acceptance.createdAt)}.
                  </p>
                ) : (
                  <AcceptForm key={agreement.id} agreement={agreement} />
                )}
              </>
            ) : (
              <NonIdealState
                icon="document"
                title="There is nothing to sign"
                description="This network asks for no agreement."
              />
            )
          }
        </Loaded>
      </div>
    </Page>
  );
}
