import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { CREDENTIAL_STATE_LABELS } from '#shared/credentials/rules.ts';
import type { CredentialState, Person } from '#shared/people/person.ts';
import { useLinks } from '../../app/workspace.ts';
import { Badge, type Tone } from '../../ui/Badge.tsx';
import { pathOfPerson, useDirectory } from './directory.ts';

export function PersonLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const links = useLinks();
  const directory = useDirectory();
  return links.canOpen(directory.person) ? (
    <Link to={pathOfPerson(links, directory, id)}>{children}</Link>
  ) : (
    children
  );
}

const TONES: Record<CredentialState, Tone> = {
  current: 'good',
  expiring: 'warning',
  missing: 'warning',
  expired: 'danger',
};

export function CredentialBadge({ state }: { state: CredentialState }): ReactElement {
  return <Badge tone={TONES[state]}>{CREDENTIAL_STATE_LABELS[state]}</Badge>;
}

export function PersonBadges({ person }: { person: Person }): ReactElement {
  const { posts, hasPassword, credentialState, hasChangesToReview, isMedicalDirector, isEmrDoctor } = person;
  return (
    <span className="wrapping">
      {posts.length === 0 && <Badge tone="danger">No access</Badge>}
      {!hasPassword && <Badge tone="warning">No password yet</Badge>}
      {credentialState === 'current' && <Badge tone="good">Registered</Badge>}
      {credentialState && credentialState !== 'current' && <CredentialBadge state={credentialState} />}
      {hasChangesToReview && <Badge tone="warning">To review</Badge>}
      {isMedicalDirector && <Badge>Medical director</Badge>}
      {isEmrDoctor && <Badge>EMR doctor</Badge>}
    </span>
  );
}
