import type { ReactElement } from 'react';

interface Props {
  person: { firstName: string; lastName: string; profileImage: string | null };
  isLarge?: boolean;
}

export function Avatar({ person: { firstName, lastName, profileImage }, isLarge }: Props): ReactElement {
  const className = isLarge ? 'avatar avatar-large' : 'avatar';
  if (profileImage) return <img className={className} src={profileImage} alt="" />;
  return (
    <span className={className} aria-hidden>
      {[firstName, lastName].map((name) => Array.from(name)[0]).join('')}
    </span>
  );
}
