import { Icon } from '@blueprintjs/core';
import type { ReactElement } from 'react';

export function Steps({ titles, at }: { titles: string[]; at: number }): ReactElement {
  return (
    <ol className="setup-steps" aria-label="Steps">
      {titles.map((title, index) => (
        <li key={title} aria-current={index === at ? 'step' : undefined}>
          <span>{index < at ? <Icon icon="tick" /> : index + 1}</span> {title}
        </li>
      ))}
    </ol>
  );
}
