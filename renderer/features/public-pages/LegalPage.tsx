import type { ReactElement } from 'react';
import { useParameter } from '../../app/workspace.ts';
import { PageText, PublicFrame } from './PublicFrame.tsx';

export default function LegalPage(): ReactElement {
  return (
    <PublicFrame>
      <PageText slug={useParameter('slug')} />
    </PublicFrame>
  );
}
