import { type ReactElement, useState } from 'react';
import { Panel } from '../../ui/Panel.tsx';
import { ManagerCard, MessageDialog } from './contacting.tsx';

export function MyManagerPanel(): ReactElement {
  const [writingTo, setWritingTo] = useState<string>();
  return (
    <Panel title="Your account manager">
      <ManagerCard onWrite={setWritingTo} />
      {writingTo && <MessageDialog name={writingTo} onClose={() => setWritingTo(undefined)} />}
    </Panel>
  );
}
