import { Button, FormGroup, InputGroup } from '@blueprintjs/core';
import { type ReactElement, type SyntheticEvent, useId, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { pathOfPastedLink } from '#shared/links/links.ts';
import { EntrancePage } from '../../ui/EntrancePage.tsx';
import { BackToSignIn } from '../auth/entrance-links.tsx';

/** The desktop app has no address bar, so a link is pasted here. */
export default function OpenLinkPage(): ReactElement {
  const id = useId();
  const navigate = useNavigate();
  const [pasted, setPasted] = useState('');
  const [isWrong, setIsWrong] = useState(false);
  function open(event: SyntheticEvent): void {
    event.preventDefault();
    const path = pathOfPastedLink(pasted);
    setIsWrong(path === undefined);
    if (path) void navigate(path);
  }
  return (
    <EntrancePage
      title="Open your link"
      lead="Paste the link from your invitation, or from the email about your password."
    >
      <form onSubmit={open}>
        <FormGroup
          label="Link"
          labelFor={id}
          intent={isWrong ? 'danger' : 'none'}
          helperText={
            isWrong && (
              <span role="alert">
                This is not one of our links. Copy the whole of it, and paste it again.
              </span>
            )
          }
        >
          <InputGroup id={id} value={pasted} onValueChange={setPasted} autoComplete="off" />
        </FormGroup>
        <Button type="submit" intent="primary" text="Open link" fill />
      </form>
      <BackToSignIn>
        <Link to="/forgot-password">Ask for a password link</Link>
      </BackToSignIn>
    </EntrancePage>
  );
}
