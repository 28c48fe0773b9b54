import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { Acknowledged } from '#shared/links/contract.ts';
import { resendOnboardingMail } from '#shared/onboarding/contract.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { useCallForm } from '../../ui/form/call-form.ts';
import { Form, FormProblem, SubmitButton } from '../../ui/form/Form.tsx';
import { TextField } from '../../ui/form/text-fields.tsx';
import { toast } from '../../ui/toast.ts';
import { BackToSignIn } from '../auth/entrance-links.tsx';
import { NO_MAIL } from './after-applying.ts';

/** Follows an application, and is where its link is asked for again. */
export default function CheckMailPage(): ReactElement {
  const answer = Acknowledged.safeParse(useLocation().state).data;
  const form = useCallForm(resendOnboardingMail, {
    values: { email: answer?.email ?? '' },
    onSaved: () => toast.success('If an application is unfinished, its link is on its way'),
  });
  if (answer && !answer.isMailed) {
    return (
      <EntrancePage title="We have your application" lead={NO_MAIL}>
        <BackToSignIn />
      </EntrancePage>
    );
  }
  return (
    <EntrancePage
      title="Check your email"
      lead={`Open the link that we have sent to ${answer?.email ?? 'you'}. If it has not come, look in your junk folder, or ask again.`}
    >
      <Form form={form}>
        <TextField name="email" label="Email" type="email" />
        <FormProblem />
        <SubmitButton text="Send it again" intent="none" fill />
      </Form>
      <BackToSignIn />
    </EntrancePage>
  );
}
