import { Button, FormGroup, InputGroup } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { ApiError } from '../../app/api-error.ts';
import { isFramed } from '../../app/framing.ts';
import { useApp } from '../../app/session.ts';
import { LinkButton } from '../../ui/LinkButton.tsx';
import { NoticePage } from '../../ui/NoticePage.tsx';
import { Splash } from '../../ui/Splash.tsx';
import { enterFrame } from './entering.ts';

interface CodeProps {
  problem: string | undefined;
  onEnter: (code: string) => void;
}

function CodeStep({ problem, onEnter }: CodeProps): ReactElement {
  const [code, setCode] = useState('');
  return (
    <NoticePage title="Two-step sign-in" text="Enter the code from your authenticator app.">
      <form
        className="frame-code"
        onSubmit={(event) => {
          event.preventDefault();
          onEnter(code);
        }}
      >
        <FormGroup
          label="Code"
          labelFor="code"
          intent={problem ? 'danger' : undefined}
          helperText={problem && <span role="alert">{problem}</span>}
        >
          <InputGroup
            id="code"
            autoComplete="one-time-code"
            autoFocus
            maxLength={60}
            onValueChange={setCode}
          />
        </FormGroup>
        <Button type="submit" intent="primary" text="Sign in" fill />
      </form>
    </NoticePage>
  );
}

function Entering(): ReactElement {
  const [search] = useSearchParams();
  const { user } = useApp();
  const {
    mutate,
    data: destination,
    error,
  } = useMutation({ mutationFn: (code: string) => enterFrame(search, code) });
  // The secret works once, and an effect may run twice.
  const hasTried = useRef(false);
  useEffect(() => {
    if (!hasTried.current) mutate('');
    hasTried.current = true;
  }, [mutate]);

  if (destination && user) return <Navigate to={destination} replace />;
  if (!error) return <Splash />;
  if (error instanceof ApiError && (error.code === 'two_step_needed' || error.fields.code))
    return <CodeStep problem={error.fields.code} onEnter={mutate} />;
  return (
    <NoticePage title="You could not be signed in" text={error.message}>
      {null}
    </NoticePage>
  );
}

export default function EnterFramePage(): ReactElement {
  return isFramed ? (
    <Entering />
  ) : (
    <NoticePage title="This link belongs in a frame" text="It works only inside the site that made it.">
      <LinkButton to="/" intent="primary" text="Go to my home page" />
    </NoticePage>
  );
}
