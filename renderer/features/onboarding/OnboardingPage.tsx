import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { getOnboarding, type Onboarding, submitOnboarding } from '#shared/onboarding/contract.ts';
import { api } from '../../app/api.ts';
import { useCall } from '../../app/calls.ts';
import { useParameter } from '../../app/workspace.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { Steps } from '../../ui/Steps.tsx';
import { toast } from '../../ui/toast.ts';
import { LinkGate } from '../links/LinkGate.tsx';
import { BusinessStep, ClinicStep, SignInStep } from './steps.tsx';

const STEPS = [
  {
    title: 'You and your business',
    lead: 'Each step is saved as you go. Your link brings you back to where you stopped.',
    Step: BusinessStep,
  },
  {
    title: 'Your first clinic',
    lead: 'Orders are delivered here. You can add more clinics later.',
    Step: ClinicStep,
  },
  { title: 'Your sign-in', lead: 'Choose the password that goes with your email address.', Step: SignInStep },
] as const;

function Wizard({ token, onboarding }: { token: string; onboarding: Onboarding }): ReactElement {
  const last = STEPS.length - 1;
  const [at, setAt] = useState(Math.min(onboarding.stepsDone, last));
  const navigate = useNavigate();
  const { title, lead, Step } = STEPS[at] ?? STEPS[0];

  async function finish(): Promise<void> {
    const { awaitsApproval } = await api(submitOnboarding, { token, userId: onboarding.id });
    if (awaitsApproval)
      toast.notice('Thank you. We will email you once your application is decided.', 'application');
    else toast.success('Your business is ready. Sign in to begin.');
    await navigate('/login', { replace: true });
  }
  return (
    <EntrancePage
      title={title}
      lead={lead}
      aside={<Steps titles={STEPS.map((step) => step.title)} at={at} />}
    >
      <Step
        token={token}
        onboarding={onboarding}
        onSaved={at === last ? finish : () => setAt(at + 1)}
        onBack={() => setAt(at - 1)}
      />
    </EntrancePage>
  );
}

export default function OnboardingPage(): ReactElement {
  const token = useParameter('token');
  const query = useCall(getOnboarding, { token });
  return (
    <LinkGate query={query}>{(first) => <Wizard token={token} onboarding={query.data ?? first} />}</LinkGate>
  );
}
